# Who is in a building when the prompt does not say: the first entry of which it has a type of room, by weight.
hospital: {signs: "patient_room, ward, exam_room, operating_room, icu, triage", roles: {visitor: 3, nurse: 3, patient: 3, doctor: 1}}
school: {signs: classroom, roles: {student: 8, teacher: 2}}
hotel: {signs: guest_room, roles: {guest: 7, staff: 2, cleaner: 1}}
home: {signs: "bedroom, living_room", roles: {resident: 1}}
shop: {signs: sales_floor, roles: {customer: 8, staff: 2}}
warehouse: {signs: "loading_bay, workshop", roles: {worker: 9, manager: 1}}
laboratory: {signs: lab, roles: {researcher: 6, technician: 3, visitor: 1}}
library: {signs: library, roles: {visitor: 8, librarian: 2}}
office: {signs: "office, meeting_room", roles: {staff: 8, visitor: 2}}
restaurant: {signs: dining_room, roles: {customer: 7, waiter: 2, chef: 1}}
other: {signs: "", roles: {visitor: 6, staff: 4}}
