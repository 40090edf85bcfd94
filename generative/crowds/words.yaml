# The phrases that the built-in crowd planner knows, by their tag. Roles, presets and rooms have their own tables.
plain:
  A: a, an, another, a single, a lone, a solitary
  THE: the, this, these, those, their, his, her, its, my, our
  AND: and, plus, &, +, then, but, while, whilst, with, w/, as well as, along with, when, or, nor, until
  OF: of
  IN: >-
    in, at, inside, within, around, on, near, by, along, throughout, across, outside, occupy, fill, filling,
    check in at, checking in at, next to, beside, behind, in front of, close to, gathered in, gathered at, gather in,
    gather at, all over
  TO: to, into, toward, towards, visit, visiting, via, through, onto, >, head for, heading for, make for, bound for, reach, stop at, stopping at, call at
  FROM: from, out of, starting in, starting at, start in, start at, begin in, begin at, beginning in, beginning at
  BETWEEN: between
  OVER: over, during, over the course of
  FOR: >-
    for, lasting, last, lasted, for about, for around, come back, come back on, comes back on, back on, restored,
    lasting for
  PER: per, every, each, /
  HALF: half
  PERCENT: percent, per cent, %
  TIMES: x, *
  COLON: ":, =, ("
  "NO": >-
    no, not, never, without, zero, don't, doesn't, dont, mustn't, cannot, can't, shouldn't, aren't, isn't, except,
    avoid, avoiding, away, neither, none, none of them, none of whom, instead of, rather than, excluding, won't,
    no need for
  NOBODY: nobody, no one, empty, deserted, vacant, unoccupied
  EVERYONE: everyone, everybody, all, all of them, both, crowd
  INCLUDING: including, incl, of whom, of which, of them, among them, comprising, made up of, consisting of
  REST: the rest, the others, the remainder, the other half, the rest of them
  CORRECTION: make that, no wait, i mean, or rather, scratch that, sorry
  CROWD: crowd of, total of, headcount, population
  STREAM: stream, flow, trickle, traffic, streaming, flowing, trickling, continuously, constantly, passing through, keep coming, keep arriving
  ROBOT: robot, jackal, bot, amr, agv, rover
  HEAD: room, area, zone, station, bay, hall, wing, desk
  FILLER: >-
    i, i'd, i'm, we, we'd, you, me, us, it, it's, they, they're, them, there, there's, here, is, are, be, been, being,
    was, were, will, would, should, must, can, could, may, do, does, has, have, having, need, want, like, please, pls,
    thanks, hi, hello, hey, ok, make, create, generate, simulate, simulation, give, add, put, place, set up, populate,
    spawn, scenario, scene, episode, let, let's, world, building, map, floor, preset, mode, situation, condition,
    time, hour, day, morning, afternoon, evening, shift, duty, on duty, about, approximately, approx, roughly,
    exactly, precisely, just, only, also, too, some, any, very, really, quite, rather, fairly, mostly, more, extra,
    additional, so, that, who, which, where, as, up, out, down, off, back, forth, back and forth, after,
    later, t, mark, suddenly, again, first, finally, next, afterwards, now, total, in total, altogether, of course,
    go, goes, going, went, walk, walking, move, moving, travel, drive, driving, navigate, head, heading, get, getting,
    take, taking, bring, carry, carrying, deliver, delivering, delivery, return, returning, shuttle, shuttling, work,
    working, start, starting, begin, sound, sounding, ring, ringing, trigger, triggered, happen, occur, hit, fire off,
    break out, set off, raise, activate, ringing out, steady, constant, continuous, speed, pace, rate, send, task,
    present, usual, standard, default, among, amid, whole, entire, main, mobile, service, plenty, lot, bunch, doing,
    do their, making, use, using, way, goal, destination, there'll, eating, eat, test, testing, benchmark, experiment,
    demo, realistic, simple, basic, shall, contain, feature, involve, require, wish, try, see, show, model, build,
    set, start with, currently, respectively, else, each other, point, late, early, leading, lead, escorting, escort,
    accompanied by, following, follow, pushing, pulling, holding, checking in, maybe, perhaps, say, at least, at most,
    up to, nearly, almost, no more than, imagine, picture, suppose, assume, consider, include, thank you, kindly,
    would like, looking, shopping, studying, reading, clean, cleaning, cooking, serve, serving, playing, regular, normal speed, new, random,
    randomly, various, different, own, mix, mixture, count, number, num, n, role, qty, quantity, get in the way,
    get in its way, should be, needed, wanted, expected, scattered, spread, distributed, located, placed, positioned,
    on their way, on his way, on her way, he, she, anyone, actually, basically, simply, goes off, go off, going off,
    into the run, into the simulation, into the episode, into the scenario, of the run, police, odd
valued:
  UNIT: {1: "second, sec, s", 60: "minute, min", 3600: "hr, h"}
  TIME: {0: "immediately, right away, straight away, at once, from the start, at the start, from the beginning, at the beginning, from the outset"}
  NUMBER: {2: couple of}
  PRESET: {rush: "lunch rush, lunchtime rush, dinner rush, breakfast rush"}
  SHARE: {0.25: "a quarter, one quarter", 0.333: "a third, one third", 0.667: two thirds, 0.75: three quarters}
  RATIO: {1: "as many, same number of, equal number of", 2: twice as many, 3: three times as many, 0.5: half as many}
  # In metres a second.
  SPEED_UNIT:
    1: m/s, mps, m per second, metre per second, meter per second, metre a second, meter a second
    0.27778: km/h, kmh, kph, km per hour, kilometre per hour, kilometer per hour
    0.44704: mph, mile per hour
  ROLE: {person: "user, wheelchair user, bystander, onlooker, guy, lady, gentleman, participant, actor", child: "boy, girl, baby, infant"}
  # By size. 0 is a group of no particular size.
  GROUP: {0: "group, team, party, cluster, class, gang", 2: "pair, couple, duo, twos", 3: "trio, threes", 4: "family, fours"}
  TOGETHER:
    0: together, in a group, as a group, in one group, as one group, in a single group, side by side
    1: alone, solo, individually, singly, separately, on their own, one by one
  PACE:
    slow: slow, slowly, leisurely, strolling, stroll, dawdling, ambling, shuffling, unhurried, slow moving, slower
    fast: fast, quick, quickly, brisk, briskly, hurry, hurrying, hurried, in a hurry, rushing, in a rush, faster, hastily
    run: run, running, sprint, sprinting, jogging, panicking, panicked, panic
  DENSITY:
    sparse: quiet, calm, sparse, not busy, not too busy, not crowded, nearly empty, almost empty, mostly empty, sleepy, light crowd, few people, hardly anyone, slow day, off peak
    dense: busy, crowded, packed, dense, bustling, hectic, jammed, heavy, overcrowded, teeming, lots of people, many people, full
  ACTIVITY:
    stay: >-
      stay, staying, stand, standing, standing still, still, stationary, static, idle, idling, wait, waiting, sit, sitting, seated, remain,
      queue, queueing, queuing, in line, lining up, stationed, posted, chatting, chat, talking, talk, sleeping, asleep, resting, stop, stopping, pause, pausing, linger, lingering, dwell, dwelling, spend, spending
    roam: roam, roaming, wander, wandering, milling, mill, tour, touring, exploring, crossing, patrol, patrolling, round, browsing, browse, circulating, walking around, walk around, moving around, move around
    arrive: arrive, arriving, arrival, enter, entering, come, coming, come in, coming in, show up, turn up, appear, join, walk in, walking in, pour in, pouring in, incoming
    leave: leave, leaving, depart, departing, exiting, go home, going home, head home, heading home, heading out, head out, walk out, on their way out
  INCIDENT:
    alarm: alarm, fire alarm, fire, smoke alarm, smoke, smoke detected, smoke detector, fire detected, gas leak, bomb threat, siren, emergency, fire bell, evacuate, evacuating, evacuated, evacuation alarm
    evacuation: evacuation, evac, fire drill, drill, evacuation drill, emergency evacuation, fire evacuation
    blackout: >-
      blackout, black out, power cut, power outage, outage, power failure, power fail, power loss, lose power, lights out, light go out, light go off,
      light fail, power go out, power goes out, power goes off, lights off, cut the power, cut the light, kill the light
storeys: >-
  upstairs, downstairs, ground floor, ground level, top floor, top level, upper floor, upper level, first floor, second floor,
  third floor, fourth floor, fifth floor, front door, main door, main entrance
