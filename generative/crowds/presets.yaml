# Times of day. An entry inherits all but its names from the one that it is `like`.
#   per_100_m2  people, where no count is stated
#   public      what the share of visitors is multiplied by; `speed`, `dwell`, `together` and `goes` multiply a role's
#   arriving    the share that comes in at an entrance, during the first `arrivals_s` seconds
#   per_minute  passers-by from sources to sinks, where no count is stated
#   cue         at a second, a share of the people is called to a room of a purpose, and stays for a while

normal:
  names: normal day, ordinary day, typical day, regular day, usual day, average day, working day, workday, weekday, everyday, business as usual, daytime, ordinary, typical
  per_100_m2: 2.5
  public: 1
  speed: 1
  dwell: 1
  together: 1
  goes: {}
  arriving: 0.15
  arrivals_s: 40
  per_minute: 2
  cue: {need: call, at: 20, share: 0.1, to: work, stay: 20}
rush:
  like: normal
  names: rush hour, morning rush, evening rush, peak, peak hour, peak time, shift change, change of shift, visiting hour, opening time
  per_100_m2: 5
  public: 1.5
  speed: 1.15
  dwell: 0.5
  goes: {transit: 2}
  arriving: 0.5
  per_minute: 10
break:
  like: normal
  names: lunch, lunchtime, lunch time, lunch hour, lunch break, coffee break, tea break, break time, breaktime, recess, dinner, dinner time, supper, breakfast
  per_100_m2: 3
  speed: 0.9
  dwell: 1.5
  together: 2.5
  goes: {break: 15}
  arriving: 0
  per_minute: 0
  cue: {need: back_to_work, at: 90, share: 0.6, to: work, stay: 3600}
night:
  like: normal
  names: night shift, nighttime, night time, overnight, midnight, after hours, late night, late evening, graveyard shift, middle of the night
  per_100_m2: 0.8
  public: 0.15
  speed: 0.8
  dwell: 2
  together: 0
  goes: {private: 8, break: 0.5}
  arriving: 0
  per_minute: 0
  dim: 0.3
evacuation:
  like: normal
  per_100_m2: 3
  arriving: 0
  per_minute: 0
  alarm_at: 10
  cue: null
