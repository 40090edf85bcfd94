# How to tell a room's type where none is stated.
#   words     phrases in a name or a description. The type's own name counts too.
#   anywhere  a phrase decides wherever it stands: wc_pharmacy is a restroom. Otherwise the last one does.
#   contents  sets of catalogue kinds, any of which gives the type. The first type in this file wins.

bathroom: {purpose: break, anywhere: true, words: [bath, ensuite, en suite, shower], contents: [[bathtub], [shower]]}
restroom:
  purpose: break
  anywhere: true
  words: [wc, toilet, lavatory, washroom, rest room, loo, gents, ladies, powder room, water closet]
  contents: [[toilet], [urinal]]
hallway: {purpose: transit, anywhere: true, words: [corridor, passage, passageway, walkway, junction, aisle]}
stairwell: {purpose: transit, words: [stair, staircase, stairway]}
elevator: {purpose: transit, words: [elev, lift]}
entrance: {purpose: transit, words: [entry, entryway, vestibule, porch, exit]}
lobby: {purpose: transit, words: [foyer, atrium, concourse, entrance hall, landing, departure hall, arrival hall, ticket hall]}

operating_room: {purpose: work, words: [operating, operating theatre, surgery], contents: [[operating_table]]}
exam_room:
  purpose: work
  words: [exam, examination, consult, consultation, consulting, treatment, procedure]
  contents: [[exam_table]]
icu: {purpose: work, words: [intensive care]}
triage: {purpose: work}
emergency_room: {purpose: work, words: [emergency department]}
radiology: {purpose: work, words: [x ray, xray, imaging, mri]}
patient_room: {purpose: work, words: [patient, sickroom], contents: [[hospital_bed]]}
ward: {purpose: work}
nurse_station: {purpose: work, words: [nursing station]}
pharmacy: {purpose: work, words: [dispensary]}
lab: {purpose: work, words: [laboratory], contents: [[lab_bench], [fume_hood]]}

bedroom: {purpose: private, words: [bed room, master bed, dorm, dormitory, nursery], contents: [[bed], [single_bed]]}
guest_room: {purpose: private, words: [hotel room]}
kitchen: {purpose: break, words: [kitchenette, galley], contents: [[stove], [fridge, sink], [kitchen_counter]]}
laundry: {purpose: work, contents: [[washing_machine]]}
server_room: {purpose: work, words: [server, comms room, data centre, data center], contents: [[server_rack]]}
sales_floor: {purpose: work, words: [shop, shop floor, showroom, checkout], contents: [[checkout_counter], [store_shelf]]}
storage:
  purpose: work
  words: [storeroom, store room, stockroom, stock room, supply, closet, pantry, warehouse, archive, file room]
  contents: [[pallet_rack]]
loading_bay: {purpose: work, words: [loading, dock]}
workshop: {purpose: work, words: [machine shop, makerspace], contents: [[workbench]]}
utility_room: {purpose: work, words: [utility, janitor, plant room, boiler, mechanical, electrical]}
garage: {purpose: work, words: [parking, car park]}
reception: {purpose: work, words: [front desk, check in], contents: [[reception_desk]]}
meeting_room: {purpose: work, words: [meeting, conference, boardroom, board room, huddle room], contents: [[meeting_table]]}
classroom: {purpose: work, words: [class room, lecture, seminar], contents: [[whiteboard, desk, chair]]}
library: {purpose: work, words: [reading room]}
study: {purpose: work}
office: {purpose: work, words: [workspace, work area, workroom, cubicle, open plan], contents: [[desk], [cubicle]]}

living_room: {purpose: break, words: [living, sitting room, family room], contents: [[sofa, tv_stand]]}
dining_room: {purpose: break, words: [dining, restaurant], contents: [[table, chair]]}
cafeteria: {purpose: break, words: [canteen, cafe, food court]}
waiting_room: {purpose: break, words: [waiting]}
break_room: {purpose: break, words: [break, breakroom, resting, rest area, staff room, staffroom, on call, common room]}
lounge: {purpose: break, words: [day room]}
locker_room: {purpose: break, words: [locker, changing, dressing room, cloakroom], contents: [[locker]]}
phone_booth: {purpose: break}
balcony: {purpose: break, words: [terrace, patio]}
gym: {purpose: break, words: [fitness, gymnasium]}
