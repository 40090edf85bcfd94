# Who people can be. An entry inherits all but its names from the one that it is `like`.
#   counts_as  the wider role whose access rules also hold for it
#   goes       how much it is drawn to rooms of each purpose
#   seeks      types of room that it prefers; `shuns` lists those that it has no business in
#   speed      metres a second; `dwell` is seconds at a stop
#   together   the share that comes in twos and threes

visitor:
  names: relative, outsider, tourist, member of the public, members of the public
  counts_as: visitor
  model: arenian
  goes: {break: 3, work: 1.5, transit: 1, unknown: 1.5}
  seeks: reception, waiting_room, lobby, cafeteria, patient_room, ward, meeting_room, living_room, sales_floor, library
  shuns: >-
    storage, utility_room, server_room, operating_room, lab, laundry, loading_bay, workshop, break_room, locker_room,
    nurse_station, icu, stairwell, elevator
  speed: [1.0, 1.4]
  dwell: [8, 30]
  together: 0.35
person:
  like: visitor
  names: people, ppl, pax, pedestrian, ped, human, adult, occupant, walker, folk, man, men, woman, women, agent, individual, other, passerby, passersby
  seeks: ""
patient: {like: visitor, names: "outpatient, inpatient", seeks: "waiting_room, patient_room, ward, exam_room, triage, reception", speed: [0.6, 1.0], dwell: [20, 60], together: 0.1}
elder: {like: visitor, names: "elderly, old people, older people, senior, senior citizen, pensioner, retiree", agent_type: elder, speed: [0.6, 0.9], dwell: [15, 45]}
child: {like: visitor, names: "children, kid, toddler, teenager, teen", speed: [0.9, 1.5], dwell: [3, 12], together: 0.7}
customer: {like: visitor, names: "shopper, client, diner, patron, buyer", seeks: "sales_floor, dining_room, cafeteria, reception", speed: [0.8, 1.2]}
passenger: {like: visitor, names: "traveller, traveler, commuter", seeks: "gate, waiting_room, lobby, reception, baggage_claim, cafeteria, sales_floor", speed: [1.1, 1.6]}
student: {like: visitor, names: "pupil, schoolchild, schoolchildren, undergrad, reader", seeks: "classroom, library, study, cafeteria, gym", together: 0.6}
guest: {like: visitor, names: attendee, seeks: "guest_room, lounge, dining_room, living_room, reception", goes: {break: 3, work: 1, transit: 1, private: 1, unknown: 1.5}}
resident:
  like: visitor
  names: inhabitant, tenant, family member, housemate, roommate, flatmate, parent
  counts_as: resident
  goes: {break: 3, work: 1, transit: 0.3, private: 2, unknown: 1.5}
  seeks: living_room, kitchen, dining_room
  shuns: stairwell, elevator
  together: 0

staff:
  names: >-
    staff member, member of staff, members of staff, employee, personnel, colleague, coworker, co worker, office worker,
    clerk, crew, guide, tour guide, usher, volunteer, intern, steward, developer, programmer, designer, analyst,
    accountant, assistant, attendant, therapist
  counts_as: staff
  model: arenian
  goes: {work: 5, break: 1, transit: 0.3, unknown: 2}
  seeks: office, meeting_room, reception
  shuns: stairwell, elevator
  speed: [1.1, 1.5]
  dwell: [15, 45]
  together: 0.15
worker: {like: staff, names: "picker, packer, warehouse worker, labourer, laborer, operator, forklift driver, forklift operator, stocker", seeks: "storage, workshop, loading_bay, packing_area, office"}
nurse: {like: staff, names: "nursing staff, midwife, midwives, carer, caregiver, medic, paramedic", model: female_adult_medical_01, seeks: "nurse_station, patient_room, ward, icu, triage, exam_room", speed: [1.2, 1.6], dwell: [10, 30]}
doctor: {like: staff, names: "physician, doc, clinician, consultant, dentist, radiologist", model: male_adult_medical_01, seeks: "exam_room, patient_room, ward, icu, emergency_room, office"}
surgeon: {like: doctor, seeks: "operating_room, icu"}
pharmacist: {like: doctor, seeks: pharmacy}
porter: {like: staff, names: "orderly, courier", seeks: "", dwell: [4, 12]}
receptionist: {like: staff, names: concierge, seeks: reception, dwell: [60, 180], together: 0}
cashier: {like: receptionist, names: "shop assistant, sales assistant", seeks: sales_floor}
librarian: {like: receptionist, seeks: library}
teacher: {like: staff, names: "lecturer, professor, tutor", seeks: classroom, dwell: [40, 120]}
manager: {like: staff, names: "supervisor, boss"}
admin: {like: staff, names: "administrator, secretary"}
researcher: {like: staff, names: scientist, seeks: "lab, office"}
technician: {like: staff, names: "engineer, tech, lab technician, mechanic", seeks: "lab, workshop, server_room, utility_room, radiology"}
chef: {like: staff, names: "cook, kitchen staff", seeks: kitchen, goes: {break: 3, work: 1, unknown: 1}}
waiter: {like: chef, names: "waitress, barista, bartender", seeks: "dining_room, cafeteria, kitchen", dwell: [4, 12]}
cleaner: {like: staff, names: "janitor, housekeeper, custodian, cleaning staff", seeks: "", goes: {work: 1, break: 1, transit: 1, unknown: 1}, speed: [0.6, 0.9], together: 0}
security:
  like: staff
  names: guard, security guard, security staff, security agent, security officer, watchman, watchmen
  seeks: entrance, lobby, security_checkpoint
  goes: {transit: 6, work: 0.5, break: 0.5, unknown: 1}
  speed: [0.9, 1.2]
  dwell: [3, 10]
  together: 0
