# Sets: a piece of furniture and what goes with it. `kind` is its catalogue kind, if not the set's name.
#
#   front, back    stand there and face it
#   left, right    stand in a line with it, backs to the same wall
#   facing         stand across the room from it, one behind the other
#   top            stand on it
#   instead        a smaller set, for a room that cannot hold this one
bed: {left: [bedside_table], right: [bedside_table], instead: single_bed}
single_bed: {right: [bedside_table]}
bedside_table: {top: [table_lamp]}
hospital_bed: {left: [bedside_table], right: [iv_stand]}
intensive_bed: {kind: hospital_bed, left: [patient_monitor], right: [ventilator]}
desk: {front: [office_chair], top: [monitor]}
school_desk: {front: [chair]}
study_carrel: {front: [chair], top: [book]}
reception_desk: {back: [office_chair], top: [telephone]}
counter: {back: [stool], top: [cash_register]}
desk_counter: {kind: counter, back: [office_chair], top: [monitor]}
meeting_table: {front: [office_chair, office_chair, office_chair, office_chair], back: [office_chair, office_chair, office_chair, office_chair], top: [laptop], instead: table}
banquet_table: {front: [chair, chair, chair, chair, chair, chair, chair, chair, chair, chair], back: [chair, chair, chair, chair, chair, chair, chair, chair, chair, chair]}
table: {front: [chair, chair], back: [chair, chair], instead: cafe_table}
round_table: {front: [chair], back: [chair], top: [vase]}
cafe_table: {front: [chair], back: [chair], top: [cup]}
bar_counter: {front: [bar_stool, bar_stool, bar_stool], top: [coffee_machine]}
lab_bench: {front: [stool, stool], top: [microscope, test_tube_rack]}
chair_row: {kind: chair, left: [chair], right: [chair]}
sofa: {front: [coffee_table]}
tv_corner: {kind: tv_stand, facing: [coffee_table, sofa], top: [tv], instead: sofa}
operating_table: {back: [anesthesia_machine]}
cooking_run: {kind: kitchen_counter, left: [sink], right: [stove], top: [microwave, kettle]}
tv_stand: {top: [tv]}
cubicle_toilet: {instead: toilet}
screening_lane: {kind: baggage_scanner, left: [metal_detector]}
shelf: {top: [tote]}
pallet_rack: {top: [crate]}
packing_table: {top: [cardboard_box]}
prep_table: {top: [cooking_pot]}
instrument_table: {top: [tray]}
coffee_table: {top: [book]}
sideboard: {top: [vase]}
kitchen_run: {kind: kitchen_counter, left: [sink], right: [fridge], top: [microwave, kettle]}
