# One of each phrase's wordings is drawn by seed. Whatever is said here, a follower must be able to read:
# its words are in ../../follower/words/.
name: English
ids_are_words: true
articles: [the]
ordinals:
  the: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, last]
decimal_mark: "."
contractions: {}

phrases:
  sentence_of_1: ["{a}."]
  sentence_of_2: ["{a} and {b}.", "{a} and {b}.", "{a}, then {b}."]
  sentence_of_3: ["{a}, {b} and {c}.", "{a}, {b}, then {c}."]
  left: [left]
  right: [right]
  half_a_metre: [half a metre]
  one_metre: [1 metre]
  metres: ["{number} metres"]
  high_ordinal: ["number {number}"]

  turn: ["turn {side}", "turn {side}", "turn to your {side}"]
  turn_slightly: ["turn slightly {side}", "turn a little to your {side}"]
  turn_sharply: ["turn sharply {side}", "make a sharp turn to your {side}"]
  turn_around: [turn around]

  walk_hallway_onward: ["follow {room}", "walk along {room}", "go down {room}"]
  walk_room_onward: ["cross {room}", "walk across {room}"]
  walk_hallway_metres: ["follow {room} for {distance}", "walk {distance} along {room}"]
  walk_room_metres: ["walk {distance}", "go straight on for {distance}", "go forward {distance}"]
  walk_hallway_end: ["follow {room} to the end", "walk to the end of {room}"]
  walk_room_end: [walk to the far wall, keep going to the far wall]
  walk_hallway_end_measured: ["follow {room} for about {distance} to the end"]
  walk_room_end_measured: ["walk about {distance} to the far wall"]
  walk_hallway_past: ["follow {room} past {thing}", "walk along {room} past {thing}"]
  walk_room_past: ["walk past {thing}", "go past {thing}"]
  walk_hallway_until: ["follow {room} as far as {thing}"]
  walk_room_until: ["walk as far as {thing}", "keep going until you are level with {thing}"]

  beside: ["{the} {noun} on your {side}", "{the} {noun} on the {side}"]
  nth_beside: ["{the} {nth} {noun} on your {side}", "{the} {nth} {noun} on the {side}"]
  straight: ["{the} {noun} straight ahead", "{the} {noun} directly in front of you"]
  ahead: ["{the} {noun} ahead", "{the} {noun} in front of you"]
  at_the_end: ["{the} {noun} at the end", "{the} {noun} at the far end"]
  outermost: ["{the} {side}most {noun} ahead", "{the} {side}most {noun} in front of you"]
  nth_from: ["{the} {nth} {noun} from the {side} in front of you"]
  nearest_beside: ["{the} nearest {noun} on your {side}"]
  nearest_ahead: ["{the} nearest {noun} in front of you"]
  next_to: ["{way} next to {thing}", "{way} beside {thing}"]
  after_it: ["{way} after it"]

  take: ["take {way}", "go through {way}"]
  take_into: ["take {way} into {room}", "go through {way} into {room}"]
  take_turning: ["take {way}"]
  take_turning_into: ["take {way} into {room}"]
  stop_at: ["stop at {way}"]
  go_up_to: ["stop at {thing}", "go up to {thing}"]
  leave: ["leave {room}", "go out of {room}", "exit {room}"]
  board: ["get into {way}", "step into {way}"]
  ride: ["ride to level {level}", "ride it to level {level}"]
  ride_on: ["continue to level {level}"]
  ride_across: [ride it to the other end]
  ride_to_stop: ["ride to its {nth} stop on level {level}"]
  step_out: [step out, get out]

  arrived_inside: [stop just inside, you have arrived, that is your destination]
  arrived_in_sight_of: ["you will see {thing} there", "you should see {thing} there"]
  at_last_in: ["stop in {place}", "you are now in {place}"]
  at_last_at: ["stop there, at {place}", "you are now at {place}"]
  at_last_there: [stop there]
  on_the_way_there: [pause there]
  already_there: [you are already there]
  on_the_way_in: ["you are now in {place}"]
  on_the_way_at: ["you are now at {place}"]
  already_in: ["you are already in {place}"]
  already_at: ["you are already at {place}"]

  find: ["go to {place}", "make your way to {place}", "head for {place}"]
  within: ["{place} in {room}"]
  door_of: ["{place} of {room}"]
  coordinates: ["{place} ({x}, {y})"]
  on_level: ["{place} on level {level}"]

  hold: [wait where you are, stay where you are]
  hold_for: ["wait where you are for {seconds} s"]
  gesture: ["make the {name} gesture"]
  any_gesture: [make any gesture]
  reach: [reach for the target with your arm]

styles:
  brief:
    sentence_of_2: ["{a}, {b}."]
    sentence_of_3: ["{a}, {b}, {c}."]
    metres: ["{number} m"]
    one_metre: [1 m]
    turn: ["{side}", "turn {side}"]
    turn_slightly: ["slightly {side}"]
    turn_sharply: ["sharp {side}"]
    walk_hallway_metres: ["go {distance}"]
    walk_room_metres: ["go {distance}"]
    walk_hallway_end: [go to the end]
    walk_room_end: [go to the far wall]
    beside: ["{noun} on the {side}"]
    nth_beside: ["{nth} {noun} on the {side}"]
    straight: ["{noun} straight ahead"]
    ahead: ["{noun} ahead"]
    at_the_end: ["{noun} at the end"]
    outermost: ["{side}most {noun} ahead"]
    nth_from: ["{nth} {noun} from the {side}"]
    take: ["{way}"]
    take_into: ["{way} into {room}"]
    take_turning: ["take the {way}"]
    take_turning_into: ["take the {way} into {room}"]
    board: ["{way}"]
    stop_at: ["stop at the {way}"]
    go_up_to: ["stop at the {thing}"]
    nearest_beside: ["nearest {noun} on the {side}"]
    nearest_ahead: ["nearest {noun} ahead"]
    leave: [go out]
    ride: ["ride to level {level}"]
    step_out: [get out]
    arrived_inside: [""]

portals: {door: the door, opening: the opening, turning: the turning, elevator: the elevator, stop: the stop}

# Only what does not read well as its id does.
rooms:
  room: the room
  icu: the intensive care unit
  storage: the storage room
  sales_floor: the sales area
  laundry: the laundry room
  radiology: the radiology room
  triage: the triage room
  nurse_station: the nurses' station
  x_ray_room: the X-ray room
  mri_room: the MRI room
  ct_room: the CT room
  open_plan_office: the open-plan office
  baggage_claim: the baggage claim area
things:
  object: the object
  point: the spot
  human: the person
  region: the area
  tv: the TV
  tv_stand: the TV stand
  iv_stand: the IV stand
  ct_scanner: the CT scanner
  xray_machine: the X-ray machine
  door_mat: the doormat
  first_aid_kit: the first-aid kit
