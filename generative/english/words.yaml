# The phrases that the built-in planner knows, by their tag. Rooms, buildings and objects have their own tables.
tags:
  A: a, an, another, a single, an additional, an extra
  THE: the, that one, this, these, those, said, both, all, all the, all of the
  AND: and, plus, &, +, /, as well as, along with, together with, then, but
  OR: or, nor
  WITH: >-
    with, w/, has, have, having, containing, contain, including, include, featuring, feature, comprising, comprise,
    consisting of, consist of, made up of, hold, get, housing, equipped with, furnished with, fitted with
  IN: in, on, at, inside, into, within, across, over
  OF: of
  FOR: for
  EACH: each, every, per, apiece
  TOTAL: in total, total, altogether, in all, between them
  "NO": >-
    no, without, not, never, zero, don't, doesn't, dont, shouldn't, mustn't, isn't, aren't, cannot, can't, neither,
    excluding, exclude, except, omit, skip, leave out, minus, lacking
  NEXT_TO: >-
    next to, next door to, beside, besides, adjacent, adjoining, adjoin, near, nearby, close to, by, alongside, behind,
    bordering, border, neighbouring, neighboring, touching, touch, share a wall, sharing a wall, shares a wall,
    next door, abutting, in front of, at the back of, close together
  APART: away, far, apart, separate from, separated, distant, isolated from, nowhere near
  OPENS_ONTO: >-
    opens onto, open onto, opening onto, opens into, open into, opening into, opens to, open to, opening to,
    opens on to, opening on to, opens off, opening off, off, leads to, lead to, leading to, leads into, lead into,
    leading into, leads onto, leading onto, leading off, connected, connects, connect, connecting, linked, attached to,
    door to, door into, door onto, access to, accessible from, accessed from, accessed through, accessed via,
    reached through, reached from, reachable from, entered from, flows into, flowing into, around, surrounding
  BETWEEN: between, in between
  MUTUAL: each other, one another
  SIDE_BY_SIDE: side by side
  IT: it, them, they, which, that
  OWN: own, private, attached, dedicated
  EN_SUITE: en suite, ensuite
  FLOOR: floor, storey, story, level, storied, storeyed
  DOOR: door, doorway
  ONLY: only, exclusively
  RESTRICTED: restricted, reserved, limited, off limits, secure, locked
  ACCESSIBLE: wheelchair accessible, accessible, wheelchair friendly, barrier free, step free, ada, ada compliant, wheelchair access, wheelchair user
  EMPTY: empty, unfurnished, bare, no furniture, without furniture, without any furniture
  PREMISES: building, wing, block, facility, centre, center, complex, department, unit, tower, premises, branch
  # What every plan has anyway.
  GIVEN: entrance, main entrance, front door, elevator, lift, furniture, furnished, wall
  PEOPLE: people, person, seat, seater, pupil, attendee
  # Said of rooms, but no part of their type. They are reported as ignored.
  ADJECTIVE: >-
    modern, old, new, nice, cosy, cozy, bright, dark, sunny, quiet, busy, luxury, luxurious, fancy, cheap, beautiful,
    lovely, cluttered, messy, tidy, long, short, square, round, rectangular, circular, curved, shaped, red, green,
    blue, white, black, yellow, grey, gray, wooden, glass, comfortable, comfy, rural, urban, suburban, victorian,
    male, female, men, women, ladies, gents, unisex, north, south, east, west, left, right, opposite, corner,
    rear, back, front, end, middle, side, stacked, tall, high, low, soundproof, professional, commercial
  # Nouns that are neither rooms nor objects. They are reported as ignored.
  OTHER: >-
    window, view, garden, yard, backyard, courtyard, patio, terrace, balcony, porch, roof, rooftop, pool, swimming pool,
    parking, parking lot, car park, driveway, helipad, playground, stair, staircase, stairwell, stairway, escalator,
    ramp, exit, fire exit, emergency exit, ceiling, skylight, light, lighting, carpet, flooring, style, feel, look, vibe,
    theme, atmosphere, decor, budget, wifi, basement, attic, car, truck, dog, cat, pedestrian, human, crowd,
    obstacle, family, child, children, kid, couple, aisle, row, equipment, stuff, thing, shape, size, time, day, night
  FILLER: >-
    i, i'd, i'm, we, we'd, you, me, my, our, us, its, it's, their, there, there's, here, is, are, be, been, being, was, will,
    would, should, must, shall, can, could, may, might, do, does, need, needed, want, wanted, like, please, pls, thanks,
    thank you, hi, hello, hey, ok, make, made, design, spread, distributed, split, arranged, modest, create, generate, build, give, draw, lay out, layout, plan, model, produce,
    put, place, placed, located, situated, keep, kept, add, sit, stand, lie, go, to, from, as, so, if, also, too, just,
    directly, immediately, very, really, quite, fairly, some, any, something, sort, kind, type, about, roughly,
    approximately, approx, exactly, at least, at most, up to, minimum, maybe, perhaps, possible, ideally, preferably, always, simple, basic, typical, standard, ordinary,
    normal, regular, usual, realistic, generic, plain, central, main, shared, communal, public, separate, individual,
    identical, single, double, twin, more, other, extra, additional, spare, medium, sized, mid, test, testing,
    environment, world, scene, map, simulation, simulate, sim, robot, delivery robot, navigation, where, whose, who, enter,
    allowed, access, use, used, sure, ensure, well, lot, plenty, following, let, let's, imagine, looking, along, down, up,
    out, one of, measuring, wide enough, fully, full, require, required, set up, everything, else, rest, while, whereas
sizes:
  small: small, tiny, little, compact, smaller, mini
  large: large, big, huge, spacious, larger, bigger, vast, giant, enormous, massive, roomy
widths:
  wide: wide, width, broad
  narrow: narrow, tight
roles:
  staff: staff, employee, personnel, worker, authorised personnel, authorized personnel, staff member
  nurse: nurse
  doctor: doctor, physician
  surgeon: surgeon
  pharmacist: pharmacist
  patient: patient
  visitor: visitor
  guest: guest
  customer: customer
  student: student
  teacher: teacher
  manager: manager, management
  researcher: researcher, scientist
  technician: technician, engineer, it staff
  admin: admin, administrator
  chef: chef, cook
  librarian: librarian
  resident: resident
  security: security staff, guard
levels:
  ground: ground floor, ground level, downstairs, bottom floor, lower floor, lower level, street level, entry level, main floor
  upper: upstairs, upper floor, upper level, upper storey, upper story, other floor, remaining floor, floor above
  top: top floor, top level, top storey, top story, last floor, highest floor
  middle: middle floor
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
numbers:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
   thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   couple of: 2, pair of: 2, trio of: 3, few: 3, several: 4, handful of: 5, many: 8, lots of: 8, multiple: 3,
   half a dozen: 6, half dozen: 6}
multipliers: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
# In metres, and in square metres.
lengths: {m: 1, metre: 1, meter: 1, cm: 0.01, centimetre: 0.01, centimeter: 0.01, mm: 0.001, km: 1000, kilometre: 1000, kilometer: 1000, ft: 0.3048, foot: 0.3048, feet: 0.3048, inch: 0.0254}
areas: {m2: 1, sqm: 1, sq m: 1, square m: 1, square metre: 1, square meter: 1, sq metre: 1, sq meter: 1, sqft: 0.0929, sq ft: 0.0929, square foot: 0.0929, square feet: 0.0929}
# After any word, these make a type of room: a pottery studio, a triage bay.
room_heads: room, area, space, bay, zone, chamber, station, booth, theatre, theater, cell, vault
# Words of the tables above that still make a type before one of those: a quiet room.
room_modifiers: quiet, dark, green, test, testing, simulation, robot, spare, map, side
