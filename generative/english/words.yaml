# The phrases that the built-in planner knows, by their tag. Rooms, buildings and objects have their own tables.
tags:
  ERRAND: write, translate, tell, explain, summarise, summarize, recommend, calculate, compute, solve, what, why, how, when, how many, how much, how do, how to, sing, compose, remind, email, define, compare, debug, ignore, where is, where can, who is, who was, is there, buy, sell, play a
  CONFINED: confined to
  A: a, an, another, a single, an additional, an extra
  THE: the, that one, this, these, those, said, both, all, all the, all of the
  AND: >-
    and, plus, &, +, /, as well as, along with, together with, then, but, in addition to, aside from, followed by,
    on top of that, not to mention
  OR: or, nor
  WITH: >-
    with, w, w/, has, have, having, containing, contain, including, include, featuring, feature, comprising, comprise,
    consisting of, consist of, made up of, hold, get, housing, equipped with, furnished with, fitted with, has got,
    have got, equipped by, composed of, divided into, split into, lined with, filled with, stocked with,
    complete with, boasting, boast, outfitted with, comes with, come with, consisting, consist, incorporating,
    incorporate, home to, incl, inc, encompassing, kitted out with, kitted with, provided with, supplied with,
    packed with, made of, formed by, formed of, consist from, consist in, composed by, composed from, constituted by,
    possess, counts with, disposes of, to include, broken into, partitioned into, subdivided into, fitted out with,
    set up with, decorated with
  IN: in, on, at, inside, into, within, across, over, on top of, atop, onto, against, up against
  OF: of, with size, of size, with a size of, with an area of, with area, with dimension
  FOR: >-
    for, big enough for, large enough for, big enough to seat, large enough to seat, to seat, seating, seating for,
    with room for, with space for, capacity, capacity of, with a capacity of, accommodating, accommodate, fits,
    that fits, sleeps, sleeping up to, sleep up to, to sleep, able to seat, to accommodate, to fit, roomy enough for,
    sized for, with capacity for, with places for
  EACH: >-
    each, every, per, apiece, each of them, each of which, each one, every one, all of them, all of which, both of them,
    both of which, every single, each of these, ea
  ANYONE: anyone, anybody, everyone, everybody, unrestricted
  THROUGHOUT: throughout
  REASON: so that, because, in order to, so as to, to allow, to let
  EACH_SIDE: on each side, on either side, each side, per side
  HALF: half
  REST: the rest, the others, the remainder, the rest of them, the other one
  CORRECTION: >-
    make that, make it, i mean, scratch that, no wait, or rather, correction, change that to, sorry, actually make,
    on second thought, wait no, oh wait, wait actually, i meant, or better, better yet, change it to
  TOTAL: in total, total, altogether, in all, overall
  "NO": >-
    no, without, not, never, zero, don't, doesn't, dont, shouldn't, mustn't, isn't, aren't, cannot, can't, neither,
    won't, wouldn't, can not, do not, does not, get rid of, forget, avoid, none of, nobody, no one, none of them,
    none of which, neither of them, no need for, w/o, sans, excluding, exclude, except, omit, skip, leave out, minus,
    lacking, instead of, rather than, in place of, neither of which, neither one, none, no need of, needn't, hasn't,
    haven't, lack, free of, nothing like, do without, leaving out, omitting, drop, shan't, doesnt, cant, shouldnt,
    mustnt, isnt, arent, no longer, wasn't, weren't, couldn't, didn't, ain't, unable, wont, wouldnt,
    nothing in the way of, refrain from, dispense with, spare me
  NEXT_TO: >-
    next to, next door to, beside, besides, adjacent, adjoining, adjoin, near, nearby, close to, by, alongside,
    behind, bordering, border, neighbouring, neighboring, touching, touch, share a wall, sharing a wall,
    shares a wall, right next door, right next to, right beside, right by, right behind, right near, adjacent to,
    neighbour, neighbor, near to, close by, near of, close of, next of, beside of, nearby to, wall to wall with,
    share walls with, steps from, near by, next door, abutting, in front of, at the back of, close together,
    in close proximity to, in proximity to, close proximity to, in the vicinity of, contiguous, contiguous with,
    adjacent with, flanked by, flanking, flank, abut, back onto, back to back with, right outside, just outside,
    overlooking, overlook, share a common wall, common wall, shared wall, sharing wall, share wall,
    within easy reach of, closest to, nearest to, nearest, at the side of, to the left of, to the right of,
    on the left of, on the right of, left of, right of, co located, colocated, adj, a short walk from,
    short distance from, grouped together, clustered together, grouped, clustered, back to back, wall shared,
    wall in common, share a boundary, share a partition, adjacent of, proximate to, hard by, a stone throw from,
    within reach of, steps away from, a few steps from, just steps from, on the other side of the wall from, just by,
    handy for, convenient to, walking distance of, short walk of, close with, near with, near from, close from,
    adjoined to, adjoined by, bordered by, backing onto, butting up against, tucked behind, besides of, aside of,
    at side of, in the back of, to the rear of, at the rear of, to the side of, in contact with, in touch with,
    in the neighbourhood of, in the neighborhood of, in neighbourhood of, in neighborhood of, in vicinity of,
    in proximity of, in the proximity of, common border, same wall as, glued to, stuck to
  APART: >-
    away, far, apart, separate from, separated, distant, isolated from, nowhere near, clear of, remote from,
    at a distance from, a long way from, farthest from, furthest from, segregated, isolated, kept separate,
    non adjacent, nonadjacent, removed from, detached from, out of earshot of, far of, far away of, distanced,
    far removed from, well clear of, at a remove from, at some distance from, at distance from, shielded from,
    buffered from, insulated from, as far as possible from, farther, further from, further away, farthest, furthest,
    out of the way of, separately from, cut off from
  OPENS_ONTO: >-
    opens onto, open onto, opening onto, opens into, open into, opening into, opens to, open to, opening to,
    opens on to, opening on to, opens off, opening off, off, leads to, lead to, leading to, leads into, lead into,
    leading into, leads onto, leading onto, leading off, connected, connects, connect, connecting, linked,
    attached to, door to, door into, door onto, access to, accessible from, accessed from, accessed through,
    accessed via, reached through, reached from, reachable from, entered from, flows into, flowing into,
    open directly into, open directly onto, opens directly into, opens directly onto, opens straight into,
    opens straight onto, leads directly to, leads straight into, connection to, joined to, connected by a door,
    joined by a door, linked by a door, with a connecting door, accessible through, accessible via, reached via,
    entered through, entered via, giving onto, gives onto, opens out onto, direct access to, directly accessible from,
    reachable through, reachable via, accessible only from, accessible only through, accessible only via,
    only accessible from, only accessible through, only accessible via, doorway to, doorway into, door leading to,
    door leading into, interconnected, interconnecting, communicating with, communicates with, feeds into,
    feeding into, link to, lead off, branching off, branch off, opening directly onto, opening directly into,
    leading directly to, leading directly into, leads directly into, opens directly to, opens up to, opens up into,
    through to, entered by way of, opens on, opening on, door through to, doorway through to, door opening to,
    opening out to, opens out to, opens out into, open out onto, opening out onto, opening out into, flow into,
    flowing to, spills into, connects through to, lead through to, leading through to, opens through to,
    entrance from, entry from, access from, access through, access via, entry through, entry via,
    direct connection to, direct door to, communicating door to, communicate with, direct entry to, linking to,
    joins onto, feed off, coming off, come off, leads on to, leading on to, open off
  AROUND: around, surrounding, surrounded by, encircling, surround
  FACING: facing, face, pointing at, pointing towards, turned towards, looking at, towards, toward, oriented towards
  WALL: wall, along the wall, lining the wall, wall mounted
  CORNER: >-
    in the corner, in a corner, in one corner, into the corner, into a corner, in another corner, in the far corner,
    at the corner, to the corner, to a corner
  CENTRAL: >-
    in the middle, in the centre, in the center, at the centre, at the center, to the middle, to the centre, to the center,
    in its middle, in its centre, in its center, centred, centered
  ENTRANCE: entrance, main entrance, front door, front entrance, main door, entry, way in, entrance door
  BARRED: >-
    off limits, out of bounds, closed to, closed for, forbidden, prohibited, banned, barred, out of, kept out,
    keep out, stay out, inaccessible, no entry, no access, no go, denied, denied access, excluded from, off bounds,
    disallowed, not for use by, barred to, locked to, shut to, shut out, locked out, out of reach of, unavailable to,
    unwelcome, not welcome, no admittance, no admission, no business
  ROBOT: robot, bot, amr, agv, drone, quadruped, humanoid, turtlebot, rover, robotic
  BETWEEN: between, in between, between them
  MUTUAL: each other, one another
  SIDE_BY_SIDE: side by side
  IT: it, them, they, which, that
  OWN: own, private, attached, dedicated
  EN_SUITE: en suite, ensuite
  FLOOR: floor, storey, story, level, storied, storeyed
  DOOR: door, doorway
  ONLY: only, exclusively, solely, alone, only ever
  RESTRICTED: >-
    no public access, no public entry, restriction, restricted, reserved, limited, secure, secured, locked, keycard,
    key card, badge, badge access, access controlled, access control, controlled access, lockable, swipe card,
    card access, keycard access, exclusive use of, sole use of, exclusive to
  ACCESSIBLE: >-
    wheelchair accessible, accessible, wheelchair friendly, barrier free, step free, ada, ada compliant,
    wheelchair access, wheelchair user, disabled access, handicap accessible, disability access, accessibility,
    disabled people, for the disabled, accessible with wheelchair, accessible with a wheelchair,
    accessible by wheelchair, accessible to wheelchair, wheelchair bound, reduced mobility, accessible for wheelchair,
    wide enough for wheelchair, wide enough for a wheelchair, handicapped accessible, fully accessible,
    universal design, wheelchair ready, wheelchair suitable, suitable for wheelchair, handicapped access, dda,
    dda compliant, disabled friendly, disability friendly, handicap friendly, people with disability,
    person with disability, disabled person, disabled user, disabled visitor, disabled guest, disabled student,
    disabled customer, limited mobility, mobility impaired, mobility impairment, inclusive design,
    wheel chair accessible, wheel chair friendly, wheelchair compatible, wheelchair adapted, wheelchair usable,
    without barrier, no barrier, accessibility standard, ada standard, by wheelchair
  EMPTY: >-
    empty, unfurnished, bare, no furniture, without furniture, without any furniture, walls only, only walls,
    just walls, just the walls, no object, no furnishing, without furnishing, without object, not furnished,
    bare walls, empty shell, bare shell, just the shell, shell only, unequipped, non furnished, devoid of furniture,
    nothing inside, nothing in the room, nothing in it, nothing in them, free of furniture, furniture free, vacant,
    wall and door only, only wall and door, just wall and door, ignore the furniture, ignore furniture
  PREMISES: building, wing, block, facility, centre, center, complex, department, unit, tower, premises, branch
  # What every plan has anyway.
  GIVEN: elevator, lift, furniture, furnished, furnish, furnishing
  PEOPLE: people, person, seat, seater, attendee, occupant, participant
  # Said of rooms, but no part of their type. They are reported as ignored.
  ADJECTIVE: >-
    modern, old, nice, cosy, cozy, bright, dark, sunny, quiet, busy, luxury, luxurious, fancy, cheap, beautiful,
    lovely, cluttered, messy, tidy, long, short, square, round, rectangular, curved, shaped, red, green, blue, white,
    black, yellow, grey, gray, wooden, glass, comfortable, comfy, rural, urban, suburban, victorian, male, female,
    men, women, ladies, gents, unisex, north, south, east, west, left, right, opposite, open, disabled, airy, stylish,
    elegant, classic, traditional, contemporary, minimalist, rustic, sleek, charming, pleasant, friendly, warm, cool,
    cramped, crowded, noisy, silent, calm, posh, grand, lavish, deluxe, premium, fitted, equipped, lit, dim,
    windowless, carpeted, tiled, outer, inner, interior, upper, lower, northern, southern, eastern, western, optional,
    temporary, permanent, flexible, well equipped, state of the art, high tech, cute, pretty, fun, rear, back, front,
    end, middle, side, stacked, tall, high, low, soundproof, professional, commercial, neat, snug, homely, homey,
    sparse, dense, minimal, industrial style, scandinavian, japanese, italian, french, chinese, indian, mexican,
    american, british, european, german, spanish, thai, colonial, historic, vintage, retro, futuristic, modernist,
    trendy, upscale, upmarket, high end, low cost, affordable, expensive, efficient, functional, practical, ergonomic,
    versatile, generous, ample, sizeable, decent sized, good sized, inviting, welcoming, relaxing, vibrant, lively,
    serene, pink, purple, orange, brown, beige, brick, concrete, steel, marble, oak, leather, metal, plastic, wood,
    modern looking, brand new, outdoor, downtown, seaside, coastal, countryside, boy, girl, gender neutral,
    all gender, lady, gent, gentlemen, man, woman, mens, womens, oval, triangular, deep, shallow, top, bottom,
    northeast, northwest, southeast, southwest, first class, business class, economy, hot, latter, former, eat in,
    formal, informal, casual, walk through, drive through, built in, self service, all purpose, full service,
    state of art, spotless, secluded, discreet, intimate, sturdy, handy, attractive, impressive, extensive, exclusive,
    adorable, wonderful, awesome, amazing, stunning, striking, soothing, chic, sunlit, well lit, well stocked,
    well appointed, hygienic, automatic, smart, digital, dynamic, static, after, before, beyond, past, under,
    underneath, beneath, outside, upon, among, amid, walk in
  # Nouns that are neither rooms nor objects. They are reported as ignored.
  OTHER: >-
    window, view, garden, yard, backyard, courtyard, patio, terrace, balcony, porch, roof, rooftop, pool,
    swimming pool, parking, parking lot, car park, driveway, helipad, playground, stair, staircase, stairwell,
    stairway, escalator, ramp, exit, fire exit, emergency exit, ceiling, skylight, light, lighting, carpet, flooring,
    style, feel, look, vibe, theme, atmosphere, decor, budget, wifi, basement, attic, car, truck, dog, cat,
    pedestrian, human, crowd, obstacle, family, couple, aisle, row, equipment, stuff, thing, shape, size, time, day,
    night, lawn, deck, veranda, verandah, fence, tree, fountain, pond, street, road, city, town, village, runway,
    platform, tarmac, loft conversion, signage, ventilation, heating, plumbing, air conditioning, daylight, sunlight,
    natural light, colour, color, texture, material, tile, clutter, decoration, amenity, purpose, project, experiment,
    research project, thesis, paper, dataset, training run, algorithm, slam, lidar, camera, sensor, gazebo, ros,
    mujoco, path, route, noise, privacy, safety, reason, minute, hour, week, year, grade, than, user study,
    case study, pilot study, field study, research study, surface, plot, land, extent, envelope, perimeter,
    floorplate, floorspace, gross area, net area, usable area, grid, resolution, bounds, boundary, policy, rule,
    nothing, start, origin, gap, clearance, goods
  FILLER: >-
    i, i'd, i'm, we, we'd, you, me, my, our, us, its, it's, their, there, there's, here, is, are, be, been, being,
    was, will, would, should, must, shall, can, could, may, might, do, does, need, needed, want, wanted, like, please,
    pls, thanks, thank you, hi, hello, hey, ok, make, made, design, spread, distributed, split, arranged, modest,
    create, generate, build, give, draw, lay out, layout, plan, model, put, place, placed, located, situated, keep,
    kept, add, sit, stand, lie, go, to, from, as, so, if, also, too, just, directly, immediately, very, really, quite,
    fairly, some, any, something, sort, kind, type, about, roughly, approximately, approx, exactly, at least, at most,
    up to, minimum, maybe, perhaps, possible, ideally, preferably, always, simple, basic, typical, standard, ordinary,
    normal, regular, usual, realistic, generic, plain, central, main, shared, communal, public, separate, individual,
    identical, single, double, twin, triple, more, other, extra, additional, spare, medium, sized, mid, test, testing,
    environment, world, scene, map, simulation, simulate, sim, navigation, where, whose, who, enter, allowed, access,
    use, used, sure, ensure, well, lot, plenty, following, let, let's, imagine, looking, along, down, up, out,
    measuring, wide enough, fully, full, require, required, set up, everything, else, rest, while, whereas, permitted,
    entering, get around, move around, get about, has to, have to, had to, needs to, ought, supposed, going, got to,
    i'll, we'll, we're, i've, we've, you'll, that's, they're, okay, oh, um, uh, hmm, actually, basically, probably,
    honestly, anyway, kindly, dear, sir, regards, cheers, love, wish, hope, think, guess, suppose, say, provide,
    provided, shall be, forms, form, forming, laid out, running, run, runs, somewhere, either, easily, decent, proper,
    whole, entire, he, she, his, her, obviously, alright, throw in, whip up, bother, worry, care about, how about,
    idea, great, good, fine, thinking of, bit, enough, need to, going to, since, trying, try, help, mind, you've,
    you'd, nothing else, nothing but, no other room, requirement, constraint, spec, specification, note, number of,
    count, no of, list, yes, necessary, piece of, unit of, nos, common, any more, entered, visited, occupy, occupies,
    find, found, offer, wide open, general, single occupancy, regional, local, given over to, indoor, new, finally,
    lastly, additionally, moreover, furthermore, however, now, no more than, no less than, no narrower than,
    no wider than, no smaller than, not narrower than, no fewer than, not more than, not less than, max, min, maximum,
    circa, ca, of course, respectively, same, different, various, anywhere, able, able to, got, positioned, arrange,
    existing, exist, than the others, than the rest, what i need, what i want, what we need, what we want,
    what i'd like, show, construct, render, prepare, devise, sketch, come up with, put together, mock up, spawn, fill,
    consider, assume, envision, visualise, visualize, describe, looking for, working on, interested in, plz, thx, ty,
    smth, sth, kinda, sorta, gonna, wanna, gimme, im, id, ive, lets, thats, theres, yeah, yo, hiya, greetings,
    good morning, in advance, much, asap, etc, eg, ie, e g, i e, namely, such as, for example, for instance,
    specifically, particularly, especially, mainly, mostly, simply, merely, definitely, certainly, absolutely,
    totally, completely, entirely, strictly, importantly, important, essential, mandatory, conveniently, somehow,
    somewhat, rather, slightly, even, still, already, again, though, although, otherwise, therefore, thus, hence,
    meanwhile, afterwards, prefer, expect, request, intend, remember, don't forget, do not forget, nothing fancy,
    or so, or more, or thereabouts, nothing special, no frills, at all, as well, if possible, as possible, as usual,
    overall layout, setup, config, configuration, env, description, prompt, task, goal, name, item, qty, quantity,
    amount, number, value, serve, serving, served, remain, stay, belong, reside, lying, sitting, standing, set,
    installed, positioning, organised, organized, divided, evenly, equally, uniformly, equal, similar, matching,
    distinct, further, remaining, available, present, suitable, appropriate, adequate, sufficient, average,
    medium sized, mid sized, midsize, regular sized, king size, queen size, full size, king sized, queen sized,
    elementary, multi, mixed, get in, go in, come in, reach, reached, reachable, navigable, measure, measured,
    dimension, footprint, covering, cover, spanning, span, taking up, sandwiched, wedged, nestled, tucked, ending in,
    ending with, in a row, in a line, one after another, it'd, it'll, he's, she's, who's, let me, am, were, did, done,
    had, gets to, modelling, modeling, simulating, designing, creating, developing, planning, evaluating,
    benchmarking, in turn, full of, pushed, mounted, hanging, resting, parked, lined up, shoved, propped, stood, sat,
    needing, wanting, requiring, asking, ask, asked, hoping, would like, turn around, drive around, walk around,
    moving around, navigate around, go around, roam around, look around, gotta, same size, of the same size,
    all the same size, the same size, of equal size, equal size, equally sized, total area, floor area, in size,
    in area, accessed, occupied, frequented, opened, unlocked, ur, lol, tbh, allow, permit, admitted, welcome,
    granted, accessing, using, access rights, permission, authorised, authorized, placing, putting, keeping, adding,
    making, locate, situate, stick, start with, begin with, comes, come, takes up, take up, occupying, totalling,
    totaling, amounting to, nearly, almost, ever, physically, truly, nicely, neatly, comfortably, lined, scattered,
    dotted, dispersed, laid, hung, fixed, stored, displayed, housed, based, sited, set out, intended, meant, designed,
    built, suited, assigned, allocated, designated, devoted, planned, expected, desired, preferred, requested,
    specified, compliant, comply with, compliant with, putting together
sizes:
  small: >-
    small, tiny, little, compact, smaller, mini, smallest, petite, smallish, modest sized, miniature, teeny, lil, wee,
    on the small side, poky, pokey, bijou
  large: >-
    large, big, huge, spacious, larger, bigger, vast, giant, enormous, massive, roomy, largest, biggest, largish,
    oversized, expansive, sprawling, extra large, xl, gigantic, on the large side, on the big side, generously sized,
    cavernous, immense
shapes:
  corridor: straight, linear, double loaded, straight line
  l_shape: >-
    l shaped, l shape, shape of an l, shaped like an l, shape of l, in an l, l plan, l layout, like an l,
    form of an l, as an l
  u_shape: >-
    u shaped, u shape, shape of a u, shaped like a u, shape of u, in a u, u plan, u layout, like a u, horseshoe,
    horseshoe shaped, form of a u, as a u
  hall: hall plan
  ring: ring, ring shaped, loop, looped, looping, racetrack, race track, circular, o shaped, donut, doughnut, donut shaped, doughnut shaped
# Abbreviations, and names too loose for the tables of buildings and rooms.
buildings:
  cafe: coffeehouse, coffee house, teahouse, tea house
  warehouse: >-
    storehouse, logistics hub, sorting centre, sorting center, distribution hub, parcel hub, shipping hub,
    freight hub, cross dock, godown
  school: >-
    high school, primary school, secondary school, middle school, nursery school, uni, creche, junior high, lyceum,
    schoolhouse, kinder garden, day care, pre school
  building: >-
    courthouse, prison, jail, data center, data centre, datacenter, fire station, firehouse, radio station, embassy,
    church, mosque, temple, venue, structure, funeral home
  shop: drugstore, outlet, retail shop, superstore, bodega, greengrocer, off licence
  supermarket: minimarket, mini market, minimart, hypermarket, grocer, deli
  clinic: >-
    polyclinic, urgent care, doctor surgery, gp surgery, gp practice, medical office, dental office, health post,
    dental surgery
  house: >-
    semi, duplex, chalet, family home, family house, single family home, single family house, dwelling,
    terraced house, row house, ranch house, brownstone, manor
  apartment: apt, appt, maisonette, bedsit, condominium
  terminal: >-
    metro station, subway station, underground station, coach station, rail station, railroad station, tube station,
    ferry port, transit hub, transport hub, bus interchange, cruise port, tram station
  restaurant: >-
    canteen, cafeteria, steakhouse, eatery, brasserie, trattoria, tavern, fast food place, burger joint, takeaway,
    grill, sushi place, sushi bar, pizza place, burger place, noodle bar, lunch place, fast food outlet,
    fast food joint, food outlet, gastropub, chip shop, taqueria, ramen shop, ramen bar, tapas bar, burger bar,
    noodle shop, sandwich shop, curry house, steak house, grill house, osteria, cantina, izakaya, pizza parlor,
    bar and grill
  hotel: b & b, bnb, bed and breakfast, lodge, ski lodge, aparthotel, ryokan, boarding house, lodging house, pension
  hospital: >-
    retirement home, rest home, home for old people, home for the elderly, old people home, sanatorium,
    assisted living facility, senior home, mental health unit
# Before a word such as `facility`, these tell the kind of building.
trades:
  hospital: medical, healthcare, nursing, inpatient, maternity, trauma, care, psychiatric, surgical, geriatric
  clinic: outpatient, health, dialysis, imaging, diagnostic, dental, veterinary, physiotherapy, walk in
  office: call, business, admin, administration, administrative, corporate, coworking
  school: training, faculty, childcare, education, learning, teaching
  lab: research, science, biotech, biology, chemistry, physics
  shop: retail, garden
  warehouse: storage, logistics, distribution, fulfilment, fulfillment, parcel, sorting, sortation, shipping, freight
  terminal: transit, transport, passenger
rooms:
  emergency_room: emergency, a & e, accident and emergency, casualty, emergency area
  sales_floor: sale area, sale floor, selling area, sales room, salesroom, sales hall
  waiting_room: room to wait
  break_room: brake room
  wood_workshop: wood shop
  metal_workshop: metal shop
  story_room: story room, story time room
  study_room: study area, study space
  hallway: circulation, gangway
  mudroom: mudroom, mud room
  living_room: great room, front room, lounge room
  recovery_room: post op recovery, post anesthesia care
  production_hall: assembly line, production line, manufacturing floor
  left_luggage: left luggage, left luggage office
  private_dining_room: private dining room, private dining area, private dining
  classroom: schoolroom
  nurse_station: nurse base
  shop: store
  gift_shop: gift store
  souvenir_shop: souvenir store
  room: side room
  passport_control: passport control, border control, immigration
  bathroom: ba, bth, bathrm
  bedroom: bd, bedrm, sleeping room, bhk, bdr, bedchamber, room for sleeping
  meeting_room: mtg room, mtg, meeting rm, reunion room
  conference_room: conf room, conf, conference
  restroom: water closet, public toilet, wash room
  open_plan_office: open plan floor, cubicle area, desk area
# Names that a room keeps, though `rooms.yaml` furnishes it as another type.
kept_names: >-
  practice room, day room, departure lounge, check in hall, departure hall, arrival hall, ticket hall, procedure room,
  boiler room, plant room, mechanical room, electrical room, huddle room, atrium, showroom, food court, assembly hall,
  family room, machine shop, makerspace, dressing room, comms room, dispatch area, assembly area
objects:
  counter: ticket counter, check in counter, ticket desk
  conveyor: baggage carousel, carousel, baggage belt
  checkout_counter: checkout lane, checkout desk, cash counter
  hospital_bed: nursing bed
  exam_table: examination table, examination bed, examination couch
  trash_can: >-
    rubbish bin, garbage can, garbage bin, waste bin, litter bin, wastepaper basket, waste paper basket, garbage pail
  washbasin: wash basin, handwash basin
  stool: lab stool
  bookshelf: bookshelve
  sofa: loveseat
  tv: telly, screen
  desk: work desk, office desk, writing desk, teacher desk, work station
  kitchen_island: island
  washing_machine: dryer
  whiteboard: smart board, smartboard, board
  kiosk: cash machine
  iv_stand: drip
  recycling_bin: recycle bin
  reception_desk: circulation desk, help desk, info desk, service desk, enquiry desk, welcome desk, concierge desk, check in desk
# Rooms that are built plain under their own name. These are known to be rooms even where nothing else says so.
plain_rooms: >-
  sauna, hammam, solarium, spa, steam room, kennel, morgue, mortuary, sluice, anteroom, airlock, conservatory,
  sunroom, cinema, vivarium, greenhouse, darkroom, scullery, vestry, sacristy, crypt, armoury, armory, customs, salon,
  parlour, parlor, atelier, alcove, annex, mezzanine, galley, dish pit, servery, butchery, pathology, phlebotomy,
  physiotherapy, maternity, pediatrics, paediatrics, cardiology, oncology, sterilisation, sterilization, pre op,
  post op, pacu, nicu, returns, arrivals, departures, registration, butcher, lost and found, lost property, duty free,
  sick bay, resus, decontamination, endoscopy, mammography, dialysis, hydrotherapy, orangery, boudoir, bag drop,
  wash up, high bay, tool crib, drop off room, drop off area, all purpose room, indoor pool, indoor swimming pool,
  table tennis room, evidence locker, breakfast room
# What robots and people do. The things that they do it to are not asked for.
activities: >-
  deliver, delivering, carry, carrying, fetch, fetching, bring, move, moving, transport, transporting, pick, collect,
  collecting, clean, water, serve, serving, read, scan, scanning, find, avoid, avoiding, grasp, grasping, push, inspect,
  restock, patrol, detect, recognise, recognize, load, unload, wipe, tidy, navigate, navigating
# Short forms of single words, which hold inside longer phrases too.
short_forms: {rm: room, rom: room, romm: room, roon: room, rooom: room, bldg: building, flr: floor, lvl: level, hosp: hospital, ofc: office, mgr: manager, dept: department, pt: patient, ppl: people, stn: station, btw: between, nr: near, lib: library, hospitle: hospital, restraunt: restaurant, resteraunt: restaurant, restrant: restaurant, nxt: next, thre: three, wit: with, wth: with}
# An unknown word with one of these endings describes a room and does not name it.
adjective_endings: ed, ly, ous, ful, less, ish, able, ible, est
widths:
  wide: wide, width, broad, clear width, clear opening, in width
  narrow: narrow, tight
roles:
  inmate: inmate, prisoner
  supervisor: supervisor
  operator: operator
  member: member
  owner: owner
  professor: professor, faculty, lecturer
  vet: vet, veterinarian
  dentist: dentist
  receptionist: receptionist
  waiter: waiter, waitress
  pilot: pilot
  crew: crew
  officer: officer, police officer
  driver: driver
  cashier: cashier
  parent: parent
  mechanic: mechanic
  medic: medic, paramedic
  staff: >-
    staff, employee, personnel, worker, authorised personnel, authorized personnel, staff member, staffer,
    authorised staff, authorized staff, authorised person, authorized person, authorised people, authorized people,
    medical staff, member of staff
  nurse: nurse
  doctor: doctor, physician
  surgeon: surgeon
  pharmacist: pharmacist
  public: the public, member of the public, general public
  cleaner: cleaner, janitor, housekeeper, housekeeping staff, cleaning staff, cleaning crew, custodian, caretaker, maid
  passenger: passenger, traveller, traveler
  child: child, children, kid
  patient: patient
  visitor: visitor, outsider
  guest: guest
  customer: customer, client, shopper, patron
  student: student, pupil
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
  ground: >-
    gf, ground floor, ground level, downstairs, bottom floor, lower floor, lower level, street level, entry level,
    main floor, lowest floor, lowest level, entrance floor, entrance level, entry floor, ground storey, ground story,
    bottom level, main level, lower storey, lower story, down stairs
  upper: >-
    upstairs, above it, one floor up, upper floor, upper level, upper storey, upper story, other floor,
    remaining floor, floor above, higher floor, higher level, other level, remaining level, other storey, other story,
    up stairs, level above, rest of the floor, floors above, levels above
  top: >-
    top floor, top level, top storey, top story, last floor, highest floor, uppermost floor, topmost floor,
    highest level, final floor
  middle: middle floor, middle level, middle storey, middle story
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
numbers:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
   thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   couple of: 2, pair of: 2, trio of: 3, few: 3, several: 4, handful of: 5, many: 8, lots of: 8, multiple: 3,
   half a dozen: 6, half dozen: 6}
ratios: {as many: 1, same number of: 1, twice as many: 2, twice that many: 2, that many: 1, three times as many: 3, half as many: 0.5}
multipliers: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
# In metres, and in square metres.
lengths: {m: 1, metre: 1, meter: 1, cm: 0.01, centimetre: 0.01, centimeter: 0.01, mm: 0.001, km: 1000, kilometre: 1000, kilometer: 1000, ft: 0.3048, foot: 0.3048, feet: 0.3048, inch: 0.0254}
areas: {m2: 1, sqm: 1, sq m: 1, square m: 1, square metre: 1, square meter: 1, sq metre: 1, sq meter: 1, metre squared: 1, meter squared: 1, m squared: 1, sqft: 0.0929, sq ft: 0.0929, square foot: 0.0929, square feet: 0.0929}
# After any word, these make a type of room: a pottery studio, a triage bay.
room_heads: room, area, space, bay, zone, chamber, station, corner, nook, section, booth, theatre, theater, cell, vault, cellar
# Words of the tables above that still make a type before one of those: a quiet room.
room_modifiers: hot, cool, warm, quiet, dark, green, test, testing, simulation, robot, spare, map, resting, planning, design, serving
# What these phrases name in some kinds of building.
local_rooms:
  restaurant cafe: {seating area: dining_room, sitting area: dining_room}
  hospital clinic school office lab library restaurant warehouse factory house apartment building: {store: storage_room}
  factory warehouse: {assembly hall: assembly_area}
  hotel: {chamber: guest_room}
  house apartment: {chamber: bedroom}
  hospital clinic: {theatre: operating_room, theater: operating_room}
# A home with a room whose type has one of these words lacks no such essential.
stand_ins:
  bedroom: sleeping, guest_room, studio
  living_room: living, lounge, sitting, studio
  kitchen: cooking, galley
  bathroom: bath, restroom, shower, wet_room
# The verbs that start an order in an edit, by what they do.
verbs:
  add: add, insert, create, build, include, install, append, give, provide, equip, furnish, throw in, ad
  put: put, place, stick, hang, set up, position
  move: move, relocate, shift, push, slide, bring, drag, reposition, rotate, carry
  remove: >-
    remove, delete, drop, get rid of, take, take out, take away, lose, eliminate, demolish, scrap, ditch, clear,
    lift the, erase, discard, throw out, throw away, take down, knock down, cut, rm, del
  replace: replace, swap, convert, turn, exchange, rename, relabel, repurpose
  restrict: restrict, reserve, limit, lock, lock down, secure
  bar: bar, ban, forbid, prohibit, exclude, block, deny, don't let, do not let, don't allow, do not allow, stop
  admit: allow, let, permit, admit, grant
  open: open, open up, unrestrict, unlock, reopen
  beyond_edits: split, divide, merge, combine, join, paint, colour, color, copy, duplicate, mirror, flip, undo
  change: make, change, set, keep, resize, widen, broaden, enlarge, expand, grow, shrink
# What these verbs say of their object without another word.
implied: {widen: wide, broaden: wide, enlarge: larger, expand: larger, grow: larger, shrink: smaller}
