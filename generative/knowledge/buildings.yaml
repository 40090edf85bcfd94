# Kinds of building. Lengths are in metres.
#
#   programme   its rooms when none are named. The first is what a bare "room" means there
#   en_suite    what the rooms of that programme have to themselves
#   core        what it has even when it is named by its rooms, as in "a 3-bedroom house"
#   heart       it has one of these rooms, or else gets the first, unless that is forbidden
#   plans       the plan families that suit it. One that is listed twice is chosen twice as often
#   lights      the rig under every ceiling
building: {names: "facility, centre, center, complex, floor plan, floorplan", programme: {room: 4}}
hospital:
  names: ward, hospital ward, medical centre, medical center, infirmary, nursing home, care home, hospice
  corridor: 2.6
  door: 1.2
  wall: Paint_Gloss
  programme: {patient_room: 6, reception: 1, nurse_station: 1, exam_room: 1, supply_room: 1, restroom: 1}
  core: [nurse_station]
clinic:
  names: medical practice, doctor practice, dental practice, practice, surgery, health centre, health center, dentist
  corridor: 2.2
  door: 1.1
  plans: [corridor, corridor, l_shape, l_shape, u_shape, u_shape, ring, ring, hall]
  programme: {exam_room: 3, reception: 1, waiting_room: 1, office: 1, restroom: 1}
office:
  names: headquarters, hq, workplace, coworking space, startup, firm, agency, bank, town hall, city hall, police station
  floor: carpet
  plans: [corridor, corridor, l_shape, l_shape, u_shape, u_shape, ring, ring, hall]
  programme: {office: 4, reception: 1, open_plan_office: 1, meeting_room: 1, break_room: 1, restroom: 2}
house:
  names: home, bungalow, cottage, villa, townhouse, residence, farmhouse, cabin, mansion
  corridor: 1.4
  door: 0.9
  ceiling: 2.6
  floor: wood
  doors: hinged
  wall: Paint_Matte
  lights: {fixture: bulb, spacing: 3.5, lumens: 1500, cct_K: 2700}
  plans: [no_corridor, no_corridor, corridor, l_shape]
  programme: {bedroom: 3, living_room: 1, kitchen: 1, dining_room: 1, bathroom: 1}
  core: [living_room, kitchen, bathroom, bedroom]
apartment:
  like: house
  names: flat, condo, penthouse, loft, studio apartment, studio flat
  plans: [no_corridor, no_corridor, no_corridor, corridor]
  programme: {bedroom: 1, living_room: 1, kitchen: 1, bathroom: 1}
hotel: {names: "motel, inn, hostel, guesthouse, guest house, resort", floor: carpet, doors: hinged, wall: Paint_Matte, lights: {fixture: downlight, spacing: 2.8, lumens: 1800, cct_K: 3000}, programme: {guest_room: 8, lobby: 1, dining_room: 1, kitchen: 1, laundry_room: 1}, en_suite: {guest_room: [bathroom]}, core: [lobby]}
dormitory: {names: "dorm, student residence, residence hall", doors: hinged, programme: {dorm_room: 8, lounge: 1, kitchen: 1, bathroom: 2}, core: [bathroom]}
school: {names: "college, university, academy, kindergarten, preschool, daycare, campus", corridor: 2.8, ceiling: 3, programme: {classroom: 4, staff_room: 1, office: 1, library: 1, restroom: 2}}
lab: {names: "laboratory, research building, research centre, research center, research facility, research institute, institute", corridor: 2.2, door: 1.1, programme: {lab: 3, office: 2, meeting_room: 1, storage_room: 1, restroom: 1}}
library: {plans: [hall, hall, corridor, l_shape], heart: [reading_room, stacks, library], floor: carpet, ceiling: 3.2, programme: {study_room: 2, reading_room: 1, stacks: 1, office: 1, restroom: 1}}
shop: {names: "store, retail store, pharmacy", plans: [hall], heart: [sales_floor, shop], ceiling: 3.2, door: 1.2, programme: {sales_floor: 1, stockroom: 1, office: 1, restroom: 1}}
supermarket: {like: shop, names: "grocery, grocery store, market"}
bookshop: {like: shop, names: "bookstore, book shop, book store"}
boutique: {like: shop, names: "clothing store, clothing shop, clothing boutique, clothes shop, clothes store, fashion store", floor: wood, programme: {sales_floor: 1, fitting_room: 2, stockroom: 1}}
mall: {names: "shopping mall, shopping centre, shopping center", corridor: 5, door: 1.8, ceiling: 3.6, floor: stone, programme: {shop: 6, cafe: 1, restroom: 2}}
restaurant: {names: "diner, bistro, pizzeria, pub", plans: [hall], heart: [dining_room, restaurant, cafeteria, cafe, bar], lights: {fixture: downlight, spacing: 2.8, lumens: 1800, cct_K: 3000}, ceiling: 3, programme: {dining_room: 1, kitchen: 1, storage_room: 1, restroom: 2}}
cafe: {names: "coffee shop, bakery", plans: [hall], heart: [cafe, dining_room, sales_floor, shop, lounge, bar], programme: {cafe: 1, kitchen: 1, restroom: 1}}
warehouse: {names: "depot, distribution centre, distribution center, fulfilment centre, fulfillment center, logistics centre, logistics center", plans: [hall], heart: [storage_hall, storage_room, stockroom, cold_room], lights: {fixture: tube, spacing: 4.5, lumens: 12000, cct_K: 5000}, corridor: 3, door: 1.4, ceiling: 4.5, floor: concrete, programme: {storage_hall: 1, loading_bay: 1, packing_area: 1, office: 1, restroom: 1}}
factory: {like: warehouse, names: manufacturing plant, heart: [production_hall, workshop], programme: {production_hall: 1, loading_bay: 1, workshop: 1, office: 1, locker_room: 1}}
terminal: {names: "airport, train station, railway station, bus station", plans: [hall], heart: [concourse, hall, lobby, waiting_room], corridor: 5, door: 1.8, ceiling: 4, floor: stone, programme: {gate: 3, concourse: 1, security_checkpoint: 1, cafe: 1, restroom: 2}}
museum: {names: art gallery, corridor: 3, door: 1.6, ceiling: 3.6, floor: stone, programme: {gallery: 4, lobby: 1, shop: 1, restroom: 2}}
gym: {names: "fitness centre, fitness center, sports centre, sports center, leisure centre", plans: [hall, corridor], heart: [gym, sports_hall], ceiling: 3.2, programme: {gym: 1, reception: 1, changing_room: 2}}
community_centre: {names: community center, programme: {meeting_room: 2, hall: 1, kitchen: 1, office: 1, restroom: 2}}
