# Types of room. A type that is not here takes after the one that ends its name, or else after `room`.
#
#   names       what else people call it
#   area        its usual size in square metres; `narrowest` is its least width in metres
#   traits      front (near the entrance, on the ground floor), entry (has the entrance), ground, upper, hub
#               (other rooms may open off it), open (needs no door), private (never a way through), quiet,
#               annex (may belong to another room), pair (usually two), delivery (has a gate to the outside),
#               airside (lies behind a checkpoint, if the building has one)
#   essentials  how many of its first sets it grows to hold
#   near        the types that it had better be close to
#   serves      the types that it stands beside with a door between them, unless the brief gives either a place
#   max_speed   for robots, in metres a second
#   furniture   in order of importance: a set of furniture.yaml or a catalogue kind, where it goes, and how
#               many: `wall`, `corner 2`, `line 3` (side by side), `rows per 4` (one for every 4 square metres),
#               `aisles` (all that fit), `centre`, `front` (what rows face), `across` (from the largest piece), `entry` (by
#               the way in), `greeting` (facing it)
room: {about: A room., area: 20, purpose: unknown, furniture: {cabinet: wall, shelf: line per 12, chair: line per 12, plant: corner 2}}
hallway:
  about: The corridor that the rooms open onto.
  names: corridor, passage, passageway, hall way, central hall, walkway
  area: 30
  purpose: transit
  furniture: {fire_extinguisher: wall, notice_board: wall}
  in:
    house apartment: {furniture: {painting: wall}}
alcove: {about: An open recess., area: 10, narrowest: 1.5, purpose: transit, traits: open, essentials: 0, furniture: {bench: wall, plant: corner}}

# Any building
lobby:
  about: Where people arrive and wait.
  names: entrance hall, entry hall, entrance lobby, entrance area, atrium, main hall, vestibule
  area: 40
  purpose: transit
  floor: stone
  traits: front entry hub open
  narrowest: 4.5
  furniture: {reception_desk: greeting, sofa: wall per 22, round_table: rows per 45, plant: corner 3}
foyer:
  about: An open space off the hallway.
  names: entryway, mudroom
  area: 14
  purpose: transit
  floor: stone
  traits: front entry hub open
  furniture: {sofa: wall per 25, round_table: rows per 30, plant: corner 2}
reception:
  about: Where visitors are received.
  names: reception area, reception room, front desk, admissions
  area: 22
  purpose: work
  floor: stone
  traits: front entry open
  narrowest: 4
  furniture: {reception_desk: greeting, bench: wall, filing_cabinet: wall, plant: corner 2}
waiting_room:
  about: Where visitors wait.
  names: waiting area, waiting hall, waiting lounge
  area: 26
  purpose: break
  traits: front hub open
  near: [reception]
  serves: [reception]
  max_speed: 0.8
  furniture: {chair_row: wall per 7, coffee_table: centre, water_dispenser: wall, magazine_rack: wall, plant: corner}
  in:
    terminal: {area: 80, narrowest: 6, furniture: {chair_row: rows per 9, kiosk: line 2, vending_machine: wall, plant: corner 2}}
restroom:
  about: Toilets and washbasins.
  names: rest room, toilet, wc, washroom, lavatory, loo, toilet room, powder room, half bath
  area: 13
  narrowest: 2.9
  purpose: private
  floor: tile
  traits: private annex pair
  furniture: {cubicle_toilet: line per 5, washbasin: line per 6, hand_dryer: wall, trash_can: corner}
  in:
    house apartment: {area: 4.5, narrowest: 1.7, furniture: {toilet: wall, washbasin: wall, towel_rail: wall}}
    terminal mall: {area: 22}
    school: {area: 16}
storage_room:
  about: Where supplies are kept.
  names: storage, store, storeroom, store room, storage area, storage space
  area: 12
  narrowest: 2
  floor: concrete
  traits: annex
  near: [kitchen]
  furniture: {shelf: wall per 2.5, store_shelf: aisles, cardboard_box: corner 2}
  in:
    restaurant cafe: {serves: [kitchen]}
supply_room: {like: storage_room, near: [nurse_station], names: "supply closet, supplies room"}
archive: {like: storage_room, about: Where records are kept., names: archive room, area: 16, furniture: {filing_cabinet: wall per 3, shelf: wall 3}}
closet: {like: storage_room, names: "walk in closet, walk in wardrobe", area: 4.5, narrowest: 1.8, furniture: {shelf: wall 2}}
janitor_closet: {like: closet, about: Where cleaning things are kept., names: "janitor room, cleaning closet, cleaning room, broom closet", furniture: {cleaning_cart: wall, shelf: wall, mop_bucket: corner}}
utility_room: {like: storage_room, about: The building's services., names: "plant room, boiler room, mechanical room, electrical room", furniture: {sink: wall, tool_cabinet: wall, shelf: wall 2}}
locker_room: {about: Where people change., names: dressing room, area: 16, purpose: private, floor: tile, traits: private pair, furniture: {locker: line per 2, bench: wall}}
changing_room: {like: locker_room}
cloakroom: {like: locker_room, about: Where coats are left., names: "cloak room, coat room", area: 10, purpose: transit, traits: ground}
shower_room: {like: restroom, about: Showers., area: 9, narrowest: 2, furniture: {shower: line per 4, washbasin: wall}, in: {}}
lounge:
  about: Where people sit and relax.
  names: common room, day room, dayroom, lounge area, seating area
  area: 28
  purpose: break
  floor: carpet
  traits: hub
  furniture: {sofa: wall per 16, tv_stand: across, armchair: wall 2, round_table: rows per 30, bookshelf: wall, plant: corner 2}
gym:
  about: Where people exercise.
  names: gymnasium, fitness room, fitness centre, fitness center
  area: 55
  purpose: break
  floor: wood
  traits: hub
  furniture: {treadmill: line per 12, bench: rows per 25, locker: line 3, mirror: line 3, water_dispenser: wall}
  in:
    school: &sports {area: 160, narrowest: 9, traits: hub ground, furniture: {table_tennis_table: rows per 70, bench: line 4}}
sports_hall: {like: gym, <<: *sports}
game_room: {like: lounge, names: "games room, recreation room, rec room", furniture: {pool_table: centre, sofa: wall, plant: corner}}
studio: {about: A room for creative work., area: 34, purpose: work, floor: wood, furniture: {table: rows per 16, shelf: wall 3, sink: wall}}
rehearsal_room: {like: studio, about: Where people rehearse., names: practice room, furniture: {piano: wall, chair_row: wall 2, cabinet: wall}}
music_room: {like: rehearsal_room, about: Where music is played and taught.}
hall:
  about: A large room for gatherings.
  area: 90
  purpose: break
  floor: wood
  traits: hub
  furniture: {round_table: rows per 20, bench: wall 2, plant: corner 2}
  in:
    house apartment: {about: The entrance hall., area: 9, purpose: transit, narrowest: 1.8, traits: front entry hub, furniture: {console_table: wall, coat_rack: corner}}
ballroom: {like: hall, area: 140, in: {}}
gallery: {about: Where exhibits are shown., names: "exhibition hall, exhibition room, exhibition space", area: 60, purpose: break, floor: wood, furniture: {display_case: rows per 14, painting: wall per 10, bench: wall}}
chapel: {about: A quiet room for worship., traits: quiet, area: 36, purpose: break, floor: wood, furniture: {lectern: front, bench: rows per 8, plant: corner 2}}

# Offices
office:
  about: A room for desk work.
  names: office room
  area: 15
  purpose: work
  floor: carpet
  furniture: {desk: wall per 11, filing_cabinet: wall, bookshelf: wall, chair: wall, plant: corner, trash_can: corner}
open_plan_office:
  about: Desks for many in one room.
  names: open plan area, open plan, open office, open space, open plan space, open plan workspace, open workspace, open work area, bullpen, coworking area, workspace, work area, open area
  area: 75
  narrowest: 5.5
  purpose: work
  floor: carpet
  traits: hub
  furniture: {desk: rows per 8, printer: wall, filing_cabinet: wall 3, water_dispenser: wall, plant: corner 3}
meeting_room: {about: Where people meet around a table., names: "huddle room, meeting space, meeting area", area: 24, narrowest: 4.2, purpose: work, floor: carpet, furniture: {meeting_table: centre, whiteboard: wall, sideboard: wall, plant: corner}}
conference_room: {like: meeting_room, area: 32}
boardroom: {like: meeting_room, names: board room, area: 32}
phone_booth: {like: office, about: A place for calls., area: 5, narrowest: 1.9, furniture: {study_carrel: wall}}
break_room:
  about: Where staff eat and rest.
  names: breakroom, lunch room, lunchroom, tea room, coffee room, breakout room, breakout area, break area
  area: 22
  purpose: break
  furniture: {kitchen_run: wall, cafe_table: rows per 11, vending_machine: wall, trash_can: corner}
staff_room: {like: break_room, names: "staffroom, staff lounge, teacher lounge, teacher room, faculty room", area: 28}
server_room: {about: Racks of computers., names: "data room, it room, comms room", area: 16, floor: concrete, furniture: {server_rack: line per 3.5, fire_extinguisher: corner}}
copy_room: {about: Printers and paper., names: "print room, printer room", area: 10, narrowest: 2.2, furniture: {printer: wall 2, shelf: wall 2, shredder: corner}}
mail_room: {like: copy_room, about: Where post is sorted., names: "mailroom, post room", furniture: {packing_table: wall, shelf: wall 3}}
control_room: {like: office, about: Where the site is watched., area: 22}

# Hospitals and clinics
patient_room:
  about: Where patients stay.
  names: patient bedroom, hospital room, inpatient room, ward room
  area: 19
  narrowest: 3.6
  purpose: private
  traits: private quiet
  max_speed: 0.5
  furniture: {hospital_bed: wall, wardrobe: wall, armchair: wall, washbasin: wall, trash_can: corner}
isolation_room: {like: patient_room}
recovery_room: {like: patient_room, about: Where patients wake after surgery., names: recovery area, area: 30, furniture: {intensive_bed: wall per 14, medical_cabinet: wall, washbasin: wall}}
ward: {like: patient_room, about: Beds for several patients., area: 48, furniture: {hospital_bed: wall per 12, medical_cabinet: wall, washbasin: wall, supply_cart: wall}}
icu: {like: recovery_room, about: The intensive care unit., names: "intensive care unit, intensive care, intensive care room, icu room, critical care unit", area: 44}
emergency_room: {like: recovery_room, about: Where urgent cases are treated., names: "er, emergency department", area: 44, purpose: work, traits: ground}
exam_room:
  about: Where patients are examined.
  names: examination room, exam
  area: 15
  narrowest: 3.2
  furniture: {exam_table: wall, desk: wall, washbasin: wall, medical_cabinet: wall, chair: wall, biohazard_bin: corner}
consultation_room: {like: exam_room, names: "consulting room, consult room"}
treatment_room: {like: exam_room, about: Where patients are treated., names: procedure room, area: 18}
triage_room: {like: exam_room, names: "triage, triage area", traits: front}
dental_room: {like: exam_room, names: "dental surgery, operatory", furniture: {dental_chair: centre, medical_cabinet: wall, washbasin: wall, stool: corner}}
operating_room:
  about: Where surgery is done.
  names: operating theatre, operating theater, surgery room, surgical suite, operation room, ors
  area: 38
  narrowest: 5
  traits: private
  near: [recovery_room, icu]
  max_speed: 0.5
  furniture: {operating_table: centre, medical_cabinet: line 2, patient_monitor: wall, instrument_table: wall 2, sink: wall, biohazard_bin: corner}
radiology_room: {about: Where images are taken., names: "radiology, imaging room", area: 28, narrowest: 4.2, furniture: {xray_machine: wall, desk: wall, medical_cabinet: wall}}
x_ray_room: {like: radiology_room, names: "xray room, x ray"}
mri_room: {like: radiology_room, names: "mri, mri suite", area: 38, narrowest: 5, furniture: {ct_scanner: centre, desk: wall, medical_cabinet: wall}}
ct_room: {like: mri_room}
nurse_station: {about: Where nurses work and keep watch., names: "nursing station, nurse desk", area: 17, narrowest: 3.6, traits: open, near: [patient_room, ward, icu], furniture: {reception_desk: greeting, medical_cabinet: wall, supply_cart: wall, filing_cabinet: wall}}
pharmacy: {about: Where medicines are kept and handed out., names: dispensary, area: 19, narrowest: 3.4, furniture: {counter: greeting, medical_cabinet: line per 5, fridge: wall}}
lab:
  about: A laboratory.
  names: laboratory, lab room
  area: 38
  narrowest: 4.6
  floor: tile
  furniture: {lab_bench: rows per 13, fume_hood: wall, sink: wall, incubator: wall, medical_cabinet: wall, biohazard_bin: corner}
clean_room: {like: lab, names: cleanroom}

# Homes and hotels
bedroom:
  about: Where people sleep.
  names: bed room, br, bdrm
  area: 14
  narrowest: 3.2
  purpose: private
  floor: wood
  traits: private quiet upper
  furniture: {bed: wall, wardrobe: wall, dresser: wall, plant: corner}
guest_room: {like: bedroom, about: A bedroom for guests., names: "guestroom, hotel room", area: 20, narrowest: 3.6, floor: carpet, furniture: {bed: wall, wardrobe: wall, desk: across, armchair: wall, luggage_rack: wall}}
suite: {like: guest_room, area: 34, furniture: {bed: wall, sofa: wall, wardrobe: wall, desk: wall, minibar: wall, plant: corner}}
dorm_room: {like: bedroom, names: "dorm, dormitory", area: 18, furniture: {single_bed: wall 2, desk: wall, wardrobe: wall}}
nursery: {like: bedroom, about: A room for small children., area: 12, furniture: {crib: wall, dresser: wall, armchair: wall}}
playroom: {like: lounge, about: Where children play., names: "play room, play area", area: 20, traits: ground, furniture: {cafe_table: rows per 10, bookshelf: line 2, ottoman: wall 2, cabinet: wall}}
children_room:
  like: playroom
  in:
    house apartment: {about: Where children sleep., area: 13, purpose: private, traits: private quiet upper, furniture: {single_bed: wall, wardrobe: wall, desk: wall}}
bathroom:
  about: Where people wash.
  names: bath room, bath
  area: 6.5
  narrowest: 2.1
  purpose: private
  floor: tile
  traits: private annex pair
  near: [bedroom]
  essentials: 3
  furniture: {shower: wall, toilet: wall, washbasin: wall, towel_rail: wall}
living_room:
  about: Where the household sits together.
  names: livingroom, sitting room, family room, living area, living space, living
  area: 27
  narrowest: 3.8
  purpose: break
  floor: wood
  traits: front hub open
  furniture: {tv_corner: wall, armchair: wall, bookshelf: wall 2, table: rows per 36, floor_lamp: corner, plant: corner}
kitchen:
  about: Where food is made.
  area: 15
  narrowest: 2.8
  floor: tile
  traits: ground
  near: [dining_room, cafeteria, restaurant, living_room]
  serves: [dining_room, restaurant, cafeteria, cafe]
  furniture: {cooking_run: wall, fridge: wall, kitchen_counter: wall, cafe_table: centre, trash_can: corner}
  in:
    house apartment: {traits: ground open}
    restaurant hotel school cafe: {area: 32, furniture: {kitchen_run: wall, stove: wall 3, prep_table: rows per 16, deep_fryer: wall, dishwasher: wall, shelf: wall 2, trash_can: corner}}
kitchenette: {about: A small kitchen., area: 9, narrowest: 2.3, purpose: break, floor: tile, traits: annex, furniture: {kitchen_run: wall, trash_can: corner}}
pantry: {like: closet, about: Where food is kept., names: larder, serves: [kitchen], floor: tile}
dining_room:
  about: Where people eat.
  names: dining area, dining hall, dining space, dining, diner
  area: 70
  narrowest: 6.2
  purpose: break
  floor: wood
  traits: ground hub
  furniture: {table: rows per 11, sideboard: wall, coat_rack: corner, plant: corner 2}
  in:
    house apartment: {area: 17, narrowest: 3.6, traits: ground open, furniture: {table: centre, sideboard: wall, plant: corner}}
study: {like: office, names: "home office, den", area: 11, floor: wood}
laundry_room: {about: Where clothes are washed., names: laundry, area: 8, narrowest: 2, floor: tile, traits: annex, furniture: {washing_machine: line per 4, sink: wall, shelf: wall, laundry_basket: corner}}
garage: {about: Where a car and tools are kept., area: 24, narrowest: 3.6, purpose: unknown, floor: concrete, traits: ground delivery, furniture: {workbench: wall, shelf: wall 2, ladder: corner}}

# Schools and libraries
classroom:
  about: Where a class is taught.
  names: class room, teaching room
  area: 54
  narrowest: 5.5
  furniture: {blackboard: front, school_desk: rows per 3.6, bookshelf: line 2, cabinet: wall, trash_can: corner}
seminar_room: {like: classroom, area: 40}
training_room: {like: classroom, area: 40}
computer_lab: {like: classroom, about: A classroom with computers., names: computer room, furniture: {whiteboard: front, desk: rows per 6, printer: wall}}
lecture_hall: {like: classroom, about: Where lectures are given., names: "lecture theatre, lecture theater, lecture room", area: 100, traits: ground, furniture: {blackboard: front, chair_row: rows per 6, lectern: wall}}
auditorium: {like: lecture_hall, names: assembly hall, area: 130}
library: {about: Books and places to read them., area: 60, floor: carpet, traits: hub quiet, max_speed: 0.8, essentials: 3, furniture: {desk_counter: entry, table: rows per 16, bookshelf: line per 5, book_cart: wall, plant: corner}}
reading_room: {like: library, about: Where people read., names: "reading area, reading hall", area: 75}
stacks: {like: library, about: Aisles of books., names: "book stacks, stack room", traits: ground quiet, essentials: 1, furniture: {bookshelf: aisles, book_cart: wall}}
study_room: {about: A quiet room for study., traits: quiet, area: 15, narrowest: 3.2, floor: carpet, furniture: {study_carrel: wall per 5, bookshelf: wall}}

# Restaurants and shops
cafeteria: {about: Where meals are served., names: "canteen, mess hall, refectory, food court", area: 80, purpose: break, floor: tile, traits: ground hub, furniture: {table: rows per 12, buffet: wall, vending_machine: wall, recycling_bin: wall}}
restaurant: {like: cafeteria, floor: wood, furniture: {table: rows per 11, bar_counter: wall, plant: corner 2}}
cafe: {like: cafeteria, names: coffee shop, area: 42, floor: wood, furniture: {bar_counter: wall, cafe_table: rows per 7, display_fridge: wall, plant: corner}}
bar: {like: cafe, about: Where drinks are served., names: bar area}
cold_room: {like: storage_room, about: Chilled storage., names: "walk in freezer, walk in fridge, walk in cooler, cold storage, cold store", near: [kitchen, stockroom], serves: [kitchen], furniture: {chest_freezer: wall, shelf: wall 3}}
sales_floor:
  about: Where goods are displayed and sold.
  names: shop floor, sales area, shopping area, retail area, retail floor, retail space, showroom, store floor
  area: 150
  floor: tile
  traits: front entry hub
  max_speed: 1.0
  furniture: {checkout_counter: entry per 140, store_shelf: aisles, display_case: line 2, shelf: line per 25}
  in:
    supermarket: {area: 220, furniture: {checkout_counter: entry per 110, store_shelf: aisles, display_fridge: line per 35, produce_stand: line per 70, shopping_cart: entry 2}}
    bookshop: {area: 90, floor: wood, furniture: {counter: entry, bookshelf: aisles, display_case: wall 2, armchair: corner 2}}
    boutique: {area: 80, floor: wood, furniture: {counter: entry, clothes_rack: rows per 9, shelf: line per 14, mannequin: corner 3, mirror: wall 2}}
shop: {like: sales_floor, area: 40, traits: ground, in: {mall terminal: {names: store}}}
stockroom: {like: storage_room, about: Where stock is kept., names: "stock room, back room, backroom", area: 30, traits: annex ground, furniture: {shelf: wall per 4, loaded_pallet: rows per 14, roll_cage: corner}}
fitting_room: {like: closet, about: Where clothes are tried on., purpose: private, floor: carpet, traits: private pair, furniture: {mirror: wall, stool: corner}}
checkout_area: {about: Where customers pay., area: 36, floor: tile, traits: front open, furniture: {checkout_counter: rows per 14, shopping_cart: corner 2}}

# Warehouses and terminals
storage_hall:
  about: Aisles of pallet racks.
  names: warehouse floor, warehouse hall, warehouse area, racking area, warehouse
  area: 240
  floor: concrete
  traits: ground hub
  furniture: {pallet_rack: aisles, loaded_pallet: line 4, pallet_jack: corner, fire_extinguisher: wall}
loading_bay: {about: Where goods come and go., names: "loading dock, loading area, loading zone, dock", area: 55, floor: concrete, traits: ground delivery, serves: [stockroom], furniture: {loaded_pallet: wall per 14, forklift: wall, pallet: wall 2, traffic_cone: corner 2}, in: {warehouse factory: {traits: ground open delivery}}}
check_in_area: {like: reception, about: Where travellers check in., names: check in}
ticket_office: {about: Where tickets are sold., area: 15, narrowest: 3.6, traits: front, furniture: {reception_desk: greeting, filing_cabinet: wall, safe: corner}}
shipping_area: {like: loading_bay, names: dispatch area}
receiving_area: {like: loading_bay, names: goods in}
picking_area: {about: Where orders are picked., like: storage_hall, area: 80, names: picking zone}
packing_area: {about: Where orders are packed., names: packing room, area: 45, floor: concrete, traits: ground open, serves: [loading_bay, shipping_area], furniture: {packing_table: rows per 14, shelf: wall 3, roll_cage: corner 2}}
workshop: {about: Where things are made and mended., names: "machine shop, maker space, makerspace", area: 40, floor: concrete, traits: ground, furniture: {workbench: wall per 13, tool_cabinet: wall 2, shelf: wall 2, utility_cart: corner}}
production_hall: {like: workshop, names: "factory floor, production floor, production area, assembly area", area: 200, traits: ground hub, furniture: {conveyor: aisles, workbench: wall 4, loaded_pallet: wall 3}}
charging_room: {about: Where robots charge., names: charging area, area: 12, floor: concrete, furniture: {charging_dock: wall per 4}}
concourse: {about: The main hall of a terminal., names: "check in hall, departure hall, arrival hall, ticket hall", area: 180, purpose: transit, floor: stone, traits: front entry hub open, furniture: {reception_desk: wall 2, bench: rows per 18, kiosk: line 3, plant: corner 4}}
gate: {about: Where passengers wait to board., names: "boarding gate, departure gate, gate area, departure lounge", area: 48, purpose: break, floor: carpet, narrowest: 5, traits: open ground airside, furniture: {desk_counter: front, chair_row: rows per 8, vending_machine: wall}}
security_checkpoint: {about: Where people and bags are screened., names: "security, security check, security area, checkpoint", area: 36, narrowest: 5, floor: stone, traits: open ground checkpoint, furniture: {screening_lane: centre, desk: wall, stanchion: wall 2}}
pier: {about: The way from security to the gates., area: 60, purpose: transit, floor: stone, traits: airside, essentials: 0, furniture: {bench: wall per 30, vending_machine: wall, plant: corner 2}}
baggage_claim: {like: security_checkpoint, about: Where bags are collected., names: "baggage hall, baggage claim area, baggage reclaim", area: 70, purpose: transit, traits: open ground, furniture: {conveyor: aisles, bench: wall 2, luggage_cart: corner 2}}
