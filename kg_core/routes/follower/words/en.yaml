# What the follower understands. The longest phrase wins, and any other word is passed over.
numbers: {a: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, fifteen: 15, twenty: 20, thirty: 30, half a: 0.5}
ordinals: {first: 1, next: 1, 1st: 1, second: 2, 2nd: 2, third: 3, 3rd: 3, fourth: 4, 4th: 4, fifth: 5, 5th: 5, sixth: 6,
  6th: 6, seventh: 7, 7th: 7, eighth: 8, 8th: 8, ninth: 9, 9th: 9, tenth: 10, 10th: 10, eleventh: 11, twelfth: 12,
  last: -1, final: -1}
meanings:
  pause: [then, after that, afterwards, finally]
  and: [and]
  metres: [m, metre, metres, meter, meters]
  numbered: [number]
  left: [left]
  right: [right]
  on_left: [on your left, on the left, to your left, to the left, at your left, left hand]
  on_right: [on your right, on the right, to your right, to the right, at your right, right hand]
  from_left: [from the left, from your left, leftmost, left most, furthest to the left]
  from_right: [from the right, from your right, rightmost, right most, furthest to the right]
  turn: [turn, make a, hang a, swing]
  slightly: [slightly, slight, a little, a bit, half, bear, veer]
  sharply: [sharply, sharp, hard]
  around: [turn around, turn round, turn back, turn right around, u turn, about face, turning around]
  ahead: [ahead, in front of you, right in front of you, right ahead, opposite, facing you, before you]
  at_the_end: [at the end, at the far end, at its end]
  to_the_end: [to the end, to its end, to the far end, to the far wall, to the wall, until the end, until it ends,
    until you reach the end]
  door: [door, doors, doorway]
  opening: [opening, turning, archway, gap]
  elevator: [elevator, lift]
  go: [go, walk, take, continue, keep, head, proceed, move, carry on]
  place: [into, enter, entering, to reach, follow, along, down, cross, across, through, of, in the]
  past: [past, pass, passing, after, beyond]
  until: [as far as, until you reach, until you are level with, until, up to]
  next_to: [next to, beside, by, near]
  nearest: [nearest, closest]
  stop: [stop, stop at, stop by, stop next to, stop beside, wait at, go up to, walk up to, head to]
  leave: [leave, leaving, exit, exiting, out, outside]
  ride: [ride]
  level: [level, floor]
  ground: [ground floor, ground level]
  remark: [you have, you are, you re, you will, you ll, you should, that is, that s, this is, it is, it s, stop in,
    stop just inside, stop there, pause there]
  nothing: [right away, right there, right after, all right, elevator lobby, lift lobby, elevator hall, after it,
    after that one]
