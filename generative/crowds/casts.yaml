# Who is in a building when the prompt does not say, by weight. The first entry holds whose types of room, its
# `signs`, take a fair share of the floor: an office does not make a restaurant an office building.
hospital: {signs: "patient_room, ward, exam_room, operating_room, icu, triage", roles: {visitor: 3, nurse: 3, patient: 3, doctor: 1}}
school: {signs: classroom, roles: {student: 8, teacher: 2}}
hotel: {signs: guest_room, roles: {guest: 7, staff: 2, cleaner: 1}}
home: {signs: "bedroom, living_room", roles: {resident: 1}}
terminal: {signs: "gate, baggage_claim, concourse, ticket_office", roles: {passenger: 16, staff: 2, security: 1}}
shop: {signs: sales_floor, roles: {customer: 8, staff: 2}}
warehouse: {signs: "loading_bay, workshop, storage_hall, production_hall", roles: {worker: 9, manager: 1}}
laboratory: {signs: lab, roles: {researcher: 6, technician: 3, visitor: 1}}
library: {signs: "library, stacks", roles: {visitor: 8, librarian: 2}}
office: {signs: "office, meeting_room", roles: {staff: 8, visitor: 2}}
restaurant: {signs: "dining_room, cafeteria", roles: {customer: 7, waiter: 2, chef: 1}}
other: {signs: "", roles: {visitor: 6, staff: 4}}
