# The free width, in metres, that someone needs. A profile's name may hold one of these among other words,
# as wheelchair_user does, and the widest that it holds counts.
0.4: [adult, child, elder, elderly, pedestrian, person, walking, default]
0.7: [stroller, pram, pushchair, luggage, suitcase]
0.75: [cane, blind, walker, rollator, cart, trolley]
0.9: [wheelchair, crutch, crutches, scooter]
1.1: [stretcher, gurney, bed, guide_dog]
