# Ways of saying a thing, and the plain way that the planner's steps read. Rules apply in order.
#
#   as    a text that the rule is for. A test holds the rule to it
#   find  a pattern over tags and phrases, as `patterns.py` explains. A word in small letters is one of `parts`
#   say   what takes its place: English, and \1 for the pattern's first group
parts:
  opens: '(?: ^ | (?<= STOP) )'
  ends: '(?= [COMMA STOP AND OPEN CLOSE] | $ )'
  item: '(?: ^ | (?<= [STOP COMMA COLON]) )'
  link: '[NEXT_TO OPENS_ONTO]'
  count: '[A NUMBER]'
  traits: '(?: [SIZE ADJECTIVE FILLER OWN ACCESSIBLE EMPTY AREA SIDES] )*'
  noun: '(?: [UNKNOWN ROLE OTHER]? [ROOM HEAD] | (?<= [A THE]) UNKNOWN )'
  room: '(?: EACH? THE? [A NUMBER]? traits noun )'
  roles: '(?: THE? ROLE (?: [COMMA AND OR]+ THE? ROLE )* )'
  except: '(?: "but|except|besides|save|excluding" | "other" "than" | "apart" "from" | "aside from" )'
  thing: '(?: [A NUMBER]? traits OBJECT )'
  level: '(?: THE? (?: LEVEL | ORDINAL FLOOR | FLOOR NUMBER ) )'
  way: '(?: THE? "corridor|hallway|hall|door|doorway" )'
  building: '(?: THE FILLER* (?: BUILDING | "building|premises|facility|site|place" ) )'
  whole: '(?: BUILDING | "office|library|restaurant|warehouse|lab" )'
  dwelling: '"home|house|housing|dwelling|residence|property"'
  walk: '"go|going|walk|walking|pass|passing|cut|cutting"'
  table: '"table|dining table|meeting table|conference table|round table"'
  homely: '"kitchen|kitchenette|living|living room|living area|living space|lounge|dining|dining room|dining area|diner"'

# Before it is settled which words are nouns.
words:
  - as: "| Room | Count |"
    find: 'opens COMMA? [HEAD FILLER UNKNOWN]{1,2} COMMA "count|qty|quantity|number|amount|no" (?! [NUMBER ROOM]) [^STOP ROOM NUMBER]* (?= STOP | $)'
    say: ""
  - as: "num_labs: 2"
    find: 'item "n|num|nb" (?= [^COMMA STOP COLON]{1,3} COLON NUMBER)'
    say: ""
  - as: labs=2, desks per lab=4
    find: 'item (traits OBJECT) (?: "per" | [IN FOR] EACH ) (noun) COLON (NUMBER) ends'
    say: ; each \2 has \3 \1 ;
  - as: floors=2, labs per floor=4
    find: 'item (traits noun) (?: "per" | IN EACH ) FLOOR COLON (NUMBER) ends'
    say: ; \2 \1 on each floor ;
  - as: lab=1, gym=1, lab size=large
    find: '(noun) "size|dimension" COLON ([SIZE SIDES AREA]) ends'
    say: \1 is \2
  - as: a building to be used as a school, with 3 rooms
    find: '(^ FILLER* A? traits) "building|facility" IT? FILLER* "for|as" A (?= traits UNKNOWN? whole [COMMA WITH COLON])'
    say: \1
  - as: labs=4, shape=L
    find: '"shape|layout|plan" COLON "l" ends'
    say: l shaped
  - as: labs=4, shape=U
    find: '"shape|layout|plan" COLON "u" ends'
    say: u shaped
  - as: the oncology unit of a hospital, with 2 labs
    find: '(^ FILLER* [A THE]? traits) (?: ([ROOM UNKNOWN]) (?: "unit of" | "unit|department" [OF IN] ) | ([UNKNOWN ROLE]) (?: PREMISES | FLOOR | "ward" ) [OF IN] ) [A THE]? (traits) (whole)'
    say: \1 \4 \2 \3 \5
  - as: the ground floor of an office, with 2 labs
    find: '(^ FILLER*) THE? (?: "ground floor" | "back|front" OF "house" ) OF (?= A traits whole [COMMA WITH COLON])'
    say: \1
  - as: The lab, like the gym, is locked
    find: '(THE traits noun) COMMA "just"? "like" (THE traits noun) COMMA'
    say: \1 and \2
  - as: Like the lab, the gym is locked
    find: 'opens "just"? "like" (THE traits noun) COMMA (?= THE traits noun)'
    say: \1 and
  - as: The lab and the gym should not stay together
    find: '(noun FILLER* NO) FILLER* (?: "together" | WITH THE? "same" WALL ) ends'
    say: \1 adjacent
  - as: The lab is a neighbour of the gym
    find: 'A? (NEXT_TO) OF (?= room)'
    say: \1
  - as: Between the lab and the gym must be no common wall
    find: 'opens (BETWEEN room AND room) [FILLER COMMA]* (NO? [FILLER A SIZE]* (?: NEXT_TO | DOOR | "distance|separation|buffer|gap" )) ends'
    say: \2 \1
  - as: no door between the lab and the gym
    find: 'NO [FILLER A]* (?: "direct"? DOOR | "direct"? "connection|contact" ) BETWEEN (room) AND (room)'
    say: \1 not opening onto \2
  - as: It is forbidden that the lab is near the gym
    find: '(?: NO FILLER+ | "avoid|forbidden|prohibited" ) "that" (room) FILLER* (?= link)'
    say: \1 not
  - as: A lab near the gym is not allowed
    find: 'opens A? (room) (link FILLER* room) FILLER* (?: NO FILLER* "allowed|permitted|acceptable|ok|good|wanted" | "forbidden|prohibited|unacceptable" | "avoided" ) (?= STOP | $)'
    say: the \1 not \2
  - as: a lab next to both the gym and the office
    find: '"both|all" ("the|these|those")'
    say: \1
  - as: 3 offices and a gym far from any of the offices
    find: '"any" OF (?= THE)'
    say: ""
  - as: 12 offices, of which 2 are large
    find: 'COMMA? OF "which|these|those" COMMA? (NUMBER)'
    say: ', \1 of them'
  - as: 5 offices. Two of those are large
    find: '(OF) "those|these" (?! NUMBER? [SIZE ADJECTIVE]* noun | NUMBER? [OBJECT FLOOR LEVEL])'
    say: \1 them
  - as: 12 rooms, 2 of them are labs and 1 is a kitchen
    find: '(NUMBER OF IT [^STOP]*? [COMMA AND] NUMBER) "is|are" (?= A? noun)'
    say: \1 of them
  - as: a lab and a gym. Apart from the gym, all rooms are locked
    find: 'except (THE noun) COMMA (?: "everything" | [THE EACH] "room" )'
    say: all rooms except \1
  - as: Apart from the lobby there are 3 offices
    find: '(opens | "no other room|nothing else") except'
    say: \1
  - as: a kitchen of around 20 m2
    find: '"around" (?= [AREA SIDES LENGTH]) | (?<= [WITH COMMA COLON AND FOR]) "around" (?= NUMBER)'
    say: ""
  - as: between 3 and 5 labs
    find: '"between" (NUMBER) AND NUMBER (?= traits [ROOM HEAD OBJECT UNKNOWN])'
    say: \1
  - as: a couple exam rooms
    find: 'A "couple" (?= traits UNKNOWN? PLURAL [ROOM HEAD OBJECT])'
    say: two
  - as: two and a half baths
    find: '(NUMBER) AND A "half bath"'
    say: \1 bathrooms and a half bath
  - as: a garage-free house
    find: '(ROOM) "free|less" (?= [ROOM BUILDING])'
    say: ; no \1 ; a
  - as: a house with a linen cupboard
    find: '("linen|airing|broom|cleaning|cleaner|coat|store|utility") "cupboard"'
    say: \1 closet
  - as: a shop with a stockroom and a deli counter
    find: '(?<= [ROOM HEAD SIDES AREA]) ([COMMA AND]+ A? ) ((?: UNKNOWN | BUILDING | "public" ) "counter") (?= [COMMA STOP AND] | $)'
    say: \1 \2 area
  - as: a hotel with 6 rooms, a swimming pool and a bar
    find: '("hotel|motel|resort|gym|fitness centre|fitness center|leisure centre|sports centre|sports center|spa" [^STOP]*? [COMMA AND WITH] A? SIZE?) "swimming pool|pool" ends'
    say: \1 indoor pool
  - as: "offices: 2; furniture: none"
    find: '"furniture|furnished|furnishing" COLON "none|no|false|off" ends'
    say: no furniture
  - as: a not very large kitchen
    find: '"not|isn''t|aren''t" (?: FILLER | "too" )* SIZE'
    say: unduly
  - as: allow 40 m2 for the lab
    find: '([AREA SIDES]) FOR (THE traits noun)'
    say: \2 \1
  - as: a lab. Use 3 m for corridors
    find: '(LENGTH WIDTH?) FOR EACH? (way)'
    say: \2 \1
  - as: a lab and an office, 40 m2 and 12 m2 respectively
    find: '([ROOM DOOR]) (AND [THE A]? traits [ROOM DOOR]) [FILLER OF COMMA OPEN]* ([AREA SIDES LENGTH]) AND ([AREA SIDES LENGTH])'
    say: \1 \3 \2 \4
  - as: a room with desks for 20
    find: '(PLURAL "desk|chair|seat|bed|workstation|locker|stool") FOR FILLER* (NUMBER) [PEOPLE ROLE]?'
    say: \2 \1
  - as: a room with five six-seater tables
    find: '(count) (NUMBER) "seater|seat|person" (table)'
    say: \1 \3 with \2 chairs each
  - as: 4 dorms sleeping 6 each
    find: '(?<= [ROOM HEAD EACH COMMA]) "sleeping" (?= NUMBER)'
    say: for
  - as: 4 dorms, six beds to a room
    find: '(NUMBER traits OBJECT) "to"? "a" "room" ends'
    say: \1 each
  - as: a table with six chairs round it
    find: '(?<= [OBJECT FILLER]) "round" (?= IT | THE OBJECT)'
    say: around
  - as: a desk topped with a lamp
    find: '(OBJECT) COMMA? (?: IT? FILLER* "topped|set|laid" [WITH NEXT_TO] | "holding|supporting|bearing|carrying" | "on" "which" FILLER* ) (thing (?: AND thing )?)'
    say: \1 with \2 on it
  - as: six tables with a lamp on each
    find: '(?: (?<! PLURAL [ROOM HEAD] WITH NUMBER) | (?= . WITH) ) ((PLURAL OBJECT) (?: COMMA | COMMA? WITH ) thing (?: "on|at" | NEXT_TO | AROUND ) EACH) "one"? ends'
    say: \1 \2
  - as: a TV and a sofa opposite
    find: '(OBJECT [^ROOM STOP]*? OBJECT FILLER*) "opposite" ends'
    say: \1 facing it
  - as: a bed with its headboard against the wall
    find: '(OBJECT) COMMA? WITH? [FILLER THE]* "headboard|head|back" (?= [IN FILLER]+ [THE A] ADJECTIVE? WALL)'
    say: \1
  - as: 8 rooms. Give each a bathroom
    find: '"give" (EACH noun? | IT EACH) (?= count)'
    say: \1 has
  - as: The lab is next to the gym and needs a sink
    find: '(?<= [IT AND EACH]) FILLER* "need|require" (?= count traits OBJECT)'
    say: has
  - as: 8 rooms, each pair sharing a bathroom
    find: '(PLURAL [ROOM HEAD]) [COMMA WITH]+ (?: EACH (?: "pair" | "two" ) FILLER* "sharing|share" (A traits noun) | (A traits noun) FILLER* BETWEEN EACH (?: "pair" | "two" ) ) ends'
    say: \1 , \2 \3 for every two \1
  - as: 10 patient rooms, including 2 isolation rooms
    find: '(NUMBER traits UNKNOWN? PLURAL [ROOM HEAD]) [COMMA OPEN]? "including|incl" (NUMBER) (traits UNKNOWN? [ROOM HEAD]) (?! [COMMA AND]+ count | FILLER* EACH | [OWN EN_SUITE])'
    say: \1 , \2 of them \3
  - as: 6 offices including one large one
    find: '(PLURAL [ROOM HEAD]) COMMA? "including" (?= NUMBER (?: SIZE | WITH ) (?! noun))'
    say: \1 ,
  - as: a motel with 10 units
    find: '(BUILDING [^STOP]*? NUMBER traits) PLURAL "unit|key" (?= [COMMA STOP AND OPEN EACH] | $)'
    say: \1 rooms
  - as: a dentist's with 3 surgeries
    find: '(NUMBER traits) PLURAL "surgery"'
    say: \1 treatment rooms
  - as: 2 double bedrooms, 1 single
    find: '(?: "double|twin|single" (ROOM) ([COMMA AND]+ count) "single|double|twin" ends )'
    say: \1 \2 \1
  - as: 3 bedrooms, no, 4
    find: 'NUMBER (traits noun) [COMMA STOP FILLER]* [CORRECTION NO] [COMMA FILLER CORRECTION]* (NUMBER) (?= FILLER* (?: [COMMA STOP AND] | $ ))'
    say: \2 \1
  - as: 2 large and 3 small meeting rooms
    find: '(NUMBER (?: [SIZE ADJECTIVE OWN ACCESSIBLE] | "single|double|twin|shared|standard|regular|medium|normal" )+ ) (COMMA? AND | COMMA) (NUMBER [SIZE ADJECTIVE OWN ACCESSIBLE FILLER]+) (noun)'
    say: \1 \4 \2 \3 \4
  - as: 2 wet and 3 dry labs
    find: '(NUMBER SINGULAR [UNKNOWN ROLE]) (AND NUMBER [UNKNOWN ROLE]) (ROOM)'
    say: \1 \3 \2 \3
  - as: an open-plan kitchen and living room
    find: '(?: A? "open plan|open concept|combined|joint|open" COMMA? ) (homely) (?: "and|/|&|+|cum" )? (homely) (?! "/|and" homely)'
    say: a \1 opening onto a \2
  - as: living and dining combined
    find: '(homely) "and|/|&|+" (homely) OPEN? "combined|together" CLOSE?'
    say: \1 opening onto a \2
  - as: a kitchen/living room
    find: '(homely) "/|cum" (homely) | ("kitchen") ("diner")'
    say: \1 \3 opening onto a \2 \4
  - as: an open-plan kitchen
    find: '"open plan|open concept" (?= homely)'
    say: ""
  - as: a library in a quiet area
    find: '(?<= [ROOM FILLER]) IN [A THE] "quiet|central|separate|different|same|other|rear|back|front" "area|zone|part|corner|spot|location|section"'
    say: ""
  - as: a shop next to the exit
    find: '([NEXT_TO APART] FILLER* THE) "exit"'
    say: \1 entrance
  - as: aisles 3 m wide
    find: '(?<! [A SIZE UNKNOWN ROOM ROLE]) "aisle|hall" (?= [FILLER OF COLON WIDTH]* LENGTH (?! "long" | WIDTH [AND COMMA NEXT_TO] LENGTH "long")) | (?: (?<= LENGTH) | (?<= WIDTH) ) (?: "aisle" | PLURAL "hall" )'
    say: corridors
  - as: a G+2 building
    find: '"g" "+" (NUMBER) FLOOR?'
    say: ; \1 upper floors ;
  - as: The number of floors is 3, with a lab on each
    find: '(?: "number of|no of" FLOOR [FILLER COLON]* | opens PLURAL FLOOR COMMA (?= NUMBER (?: STOP | $ )) ) (NUMBER)'
    say: \1 floors
  - as: a ground floor and two floors above, a lab on each floor
    find: '(?: A | THE )? "ground floor" AND (?: (NUMBER) (?: LEVEL | FLOOR ) ends )'
    say: ; \1 upper floors ;
  - as: a ground floor and an upper floor, with a lab below
    find: 'A "ground floor" AND A (?: LEVEL | ORDINAL FLOOR ) ends'
    say: two floors
  - as: 3 floors, 6 labs a floor
    find: '(?<= [ROOM HEAD]) "to"? "a" (FLOOR) ends'
    say: on each \1
  - as: 2 floors. Both floors have a lab
    find: '(?: "both|all" | "all the|all of the" ) (?= PLURAL FLOOR)'
    say: each
  - as: 2 floors with a toilet on both
    find: '(FLOOR [^STOP]*? noun FILLER* IN) "both|all|both of them|all of them" ends'
    say: \1 each floor
  - as: "3 identical floors: 4 offices"
    find: '(NUMBER) "identical|equal|matching|similar" (FLOOR) [COLON WITH COMMA OPEN] (?= room)'
    say: \1 \2 each with
  - as: 3 floors, 6 labs on every floor above the ground floor
    find: '[EACH THE] (?: "floor above|level above|floors above" THE "ground floor|ground" | FLOOR "from" THE "first" FLOOR? "up|upward|upwards" )'
    say: each upper floor
  - as: "Ground floor: 3 labs. First floor: the same"
    find: '(level (?: COLON | FILLER* WITH | (?= count) )) ([^STOP LEVEL FLOOR]*? [ROOM HEAD]) [STOP COMMA AND]+ (level) [COLON FILLER WITH]*? THE? "same|identical|ditto|likewise" (?: "as" (?: level | "below" ) | "layout|again" )? ends'
    say: '\1 \2 ; \3 : \2'
  - as: 4 labs downstairs and the same number upstairs
    find: '(NUMBER traits noun) (FILLER* IN? level [COMMA AND]+) (?: THE "same" "number|again"? | "as many" "again"? ) (?= IN? level)'
    say: \1 \2 \1
  - as: 4 labs downstairs, 6 more upstairs
    find: '(noun) (FILLER* IN? level [^ROOM HEAD OBJECT]*?) (?: "another" (NUMBER) | (NUMBER) "more" ) (?= FILLER* IN? level)'
    say: \1 \2 \3 \4 \1
  - as: a kitchen down and three bedrooms up
    find: '([ROOM HEAD] | "one") "down" ([COMMA AND] [^STOP]*? (?: [ROOM HEAD] | "one" )) "up" ends'
    say: \1 downstairs \2 upstairs
  - as: six offices, three upstairs and three down
    find: '("upstairs" [COMMA AND]+ NUMBER) "down" ends'
    say: \1 downstairs
  - as: 2 bathrooms (one up, one down)
    find: '([ROOM HEAD] | NUMBER) "up" ([COMMA AND] [^STOP]*? (?: [ROOM HEAD] | NUMBER )) "down" ends'
    say: \1 upstairs \2 downstairs
  - as: a lobby and 2 more floors
    find: '(NUMBER) (?: "more|further|additional|other" FLOOR | FLOOR "above|above it|on top" )'
    say: \1 upper floors
  - as: the first floor has a lab and the second has 2 offices
    find: '([FLOOR LEVEL] .*? THE ORDINAL) "one"? (?= FILLER* [WITH COLON COMMA] | FILLER+ count)'
    say: \1 floor
  - as: two floors, with a lab on the upper one
    find: '([FLOOR LEVEL] .*? THE) "upper" "one"? (?= FILLER* (?: [WITH COLON COMMA STOP AND A NUMBER] | $ ))'
    say: \1 upper floor
  - as: two floors, with a lab on the lower one
    find: '([FLOOR LEVEL] .*? THE) "lower|lowest|bottom|ground" "one"? (?= FILLER* (?: [WITH COLON COMMA STOP AND A NUMBER] | $ ))'
    say: \1 ground floor
  - as: two floors, with a lab at the top
    find: '([FLOOR LEVEL] [^OBJECT]*?) IN THE? "top|highest|uppermost" "one"? (?= FILLER* (?: [WITH COLON COMMA STOP AND A NUMBER] | $ ))'
    say: \1 on the top floor
  - as: a lobby on the ground floor and 4 labs on each of the other two
    find: '(LEVEL .*? IN (?: EACH OF? )?) THE "other|remaining|upper" (NUMBER) FLOOR? ends'
    say: \1 the \2 upper floors
  - as: 6 offices, half upstairs and the other half downstairs
    find: 'THE "other|remaining" [HALF NUMBER] (?! [SIZE ADJECTIVE]* (?: noun | [OBJECT FLOOR] ))'
    say: the rest
  - as: two labs, one next to the other
    find: '(?: "one" FILLER* )? ([NEXT_TO APART] FILLER*) THE "other" ends'
    say: \1 each other
  - as: two labs, one large and the other small
    find: '("one" [^STOP]*? [COMMA AND]) THE "other" (?= FILLER* [SIZE WITH IN LEVEL FOR NEXT_TO ROLE])'
    say: \1 the rest
  - as: two bedrooms, the larger of which has a desk
    find: 'THE (SIZE) (?: "one" (?: OF IT )? | OF IT | OF THE NUMBER | (?= "has|gets|get") )'
    say: one \1 ,
  - as: a ward and an ICU closed to everyone but nurses
    find: '(?: BARRED | NO [FILLER ACCESSIBLE OPENS_ONTO]* ) [FILLER FOR]* (?: (?: ANYONE | "all" ) (?: except | FILLER* IT? FILLER* NO A? ) | "non" ) FOR? (roles)'
    say: restricted to \1
  - as: No one other than nurses may enter the lab
    find: '(?: "nobody|no one|none" | "no" PEOPLE ) FILLER* except FOR? (roles)'
    say: only \1
  - as: a lab and a gym; nobody may enter the lab except staff
    find: '"nobody|no one" [FILLER WITH IN OPENS_ONTO]+ (room) COMMA? (?: except | "unless" IT FILLER* ) FOR? A? (roles)'
    say: only \2 in \1
  - as: a lab and a gym; non-staff may not enter the lab
    find: '"non" (ROLE) FILLER* (?: NO | BARRED ) OF?'
    say: only \1
  - as: a lab and a gym; prevent guests from entering the lab
    find: '"ban|bar|block|prevent|stop|prohibit|forbid|deny|exclude|restrict|disallow|refuse|discourage" (roles) (?= [FILLER IN OPENS_ONTO]+ room)'
    say: \1 barred from
  - as: a lab and a gym; keep guests away from the lab
    find: '(?<! FOR) (?<! FOR THE) (ROLE | PLURAL ROBOT) FILLER* "away|clear of|well clear of" (?= FILLER* room)'
    say: \1 barred from
  - as: an office that just the manager can enter
    find: '"just" (roles) (?= "can|may|is|are|should" | ends )'
    say: only \1
  - as: "a pharmacy; access: staff"
    find: '"access|entry|allowed|permitted" COLON (roles) ends'
    say: \1 only
  - as: a guest-free kitchen
    find: '(ROLE) "free" (noun)'
    say: \2 with no \1
  - as: a lab and a gym, neither open to guests
    find: '(?<= [COMMA STOP]) "neither|neither of them|neither of which|neither one" (?= FILLER* (?: [OPENS_ONTO ACCESSIBLE FOR] FILLER* ROLE | [NEXT_TO] THE (?! [^STOP]* "nor")))'
    say: both not
  - as: a lab and a gym. Guests may enter neither
    find: '(ROLE) [FILLER IN]+ "neither|neither of them|neither one" (?= STOP | $)'
    say: both barred to \1
  - as: a lab and a gym. Everything but the gym is locked
    find: '"everything|everywhere" except (?= THE noun (?: AND THE noun )? "is|should|must")'
    say: all rooms except
  - as: a lab and a gym. The gym is open, and everything else is locked
    find: '(?: "everything|everywhere" "else" | [THE EACH] "other|remaining" "room" ) (?= FILLER* (?: [RESTRICTED BARRED] | ROLE ONLY ))'
    say: all rooms besides
  - as: a lab and a gym; the lab needs a staff badge
    find: '(?: FILLER | WITH ) A? (ROLE) "badge|keycard|key card|credential|pass|clearance|id|authorisation|authorization|permit"'
    say: restricted to \1
  - as: the kitchen is for staff
    find: '"is|are|be" FOR (THE? "staff|employee|personnel") ends'
    say: \1 only
  - as: 3 offices; visitors may only enter the lobby
    find: '(ROLE) "are|is|can|may|should|must" FILLER* ONLY (?: [FILLER WITH OPENS_ONTO IN] )+ (?= room)'
    say: \1 confined to
  - as: 3 offices; no visitors anywhere except the lobby
    find: '(?: NO (roles) | (roles) FILLER* NO ) FILLER* (?: COMMA? except | "outside" ) OF? IN? (?= THE noun)'
    say: \1 \2 confined to
  - as: a lab and a gym; visitors are allowed everywhere except the lab
    find: '(ROLE) [FILLER WITH OPENS_ONTO IN]* (?: "everywhere|anywhere|everything" | [THE EACH] "room|area" ) except [FOR IN]? (?= THE? traits noun)'
    say: \1 barred from
  - as: a lab and a gym. No visitors anywhere
    find: '(?: item | (?<= AND) ) (NO roles | roles FILLER* [NO BARRED] | roles ONLY | ONLY roles) FILLER* (?: "anywhere|everywhere|throughout" (?: IN? building )? | IN building ) ends'
    say: \1 throughout
  - as: a lab and a gym. The whole building is staff only
    find: '(?<= [STOP COMMA AND]) building FILLER* (FOR? roles ONLY | [RESTRICTED BARRED] FILLER* roles)'
    say: \1 throughout
  - as: 2 desks, and a lamp on one of the desks
    find: '([IN NEXT_TO FACING AROUND]) "one" OF THE (?= traits OBJECT)'
    say: \1 the
  - as: a desk with a lamp on top
    find: '(OBJECT FILLER*) "on" "top" ends'
    say: \1 on it
  - as: a wardrobe opposite the bed
    find: '(OBJECT [^ROOM STOP]*?) (?: "opposite" | "across" "from" ) "to"? (?= THE traits OBJECT | IT)'
    say: \1 facing
  - as: two nightstands, one on each side of the bed
    find: '([A NUMBER] traits OBJECT) [OPEN COMMA] "one" EACH_SIDE OF (?= THE OBJECT)'
    say: \1 next to
  - as: a nightstand on each side of the bed
    find: '(?: A | "one" ) (traits OBJECT) FILLER* EACH_SIDE (?: OF (THE OBJECT) )'
    say: two \1 next to \2
  - as: a bed with a nightstand on each side
    find: '(?: A | "one" | "two" )? (traits OBJECT) FILLER* EACH_SIDE ends'
    say: two \1 next to it
  - as: a table surrounded by six chairs
    find: '(OBJECT) (COMMA? EACH | COMMA? ) IT? FILLER* "surrounded by" (count? traits OBJECT)'
    say: \1 \2 with \3 around it
  - as: a hall surrounded by six offices
    find: '(ROOM [^ROOM STOP]*?) "surrounded by" (room)'
    say: \1 with \2 around it
  - as: a lab and a gym. Access to the lab is limited to staff
    find: '(?: "access to" | "entry|admission|entrance|admittance" "to|into" ) (?= room (?: [COMMA AND]+ room )* [FILLER COLON]* [RESTRICTED ONLY BARRED FOR ROLE])'
    say: ""
  - as: Produce a clinic
    find: '(?: opens | (?<= FILLER) ) "produce" (?= count)'
    say: ""
  - as: 3 labs, each reached through its own anteroom
    find: 'OPENS_ONTO (FILLER* "own")'
    say: with \1
  - as: a room where patients wait
    find: '"room" FILLER [ROLE PEOPLE] FILLER* "wait"'
    say: waiting room
  - as: a kitchen twice as big as the office
    find: '(?: "twice|double" | NUMBER "time" ) (?: "as" "big|large" "as" | THE "size" OF )'
    say: larger than
  - as: "ground: a lab. 1st: a gym"
    find: '(?: opens | (?<= [COLON COMMA]) ) (ORDINAL) (?= COLON)'
    say: \1 floor
  - as: "ground: a lab. 1st floor: a gym"
    find: '(?: opens | (?<= [COLON COMMA]) ) "ground|lower|bottom|g" (?= COLON)'
    say: ground floor
  - as: "ground floor: a lab. top: a gym"
    find: '(?: opens | (?<= [COLON COMMA]) ) "upper|top" (?= COLON)'
    say: top floor
  - as: a bar on ground
    find: '(IN) "ground" (?! noun)'
    say: \1 the ground floor
  - as: a restaurant with seating for 24
    find: '((?: BUILDING | "restaurant|cafe|diner|coffee shop" ) [COMMA WITH IT FILLER]*) (?: "seating for|seating|to seat" | "seat" ) FILLER* (NUMBER) [PEOPLE ROLE]?'
    say: \1 \2 chairs
  - as: the offices (twelve in total)
    find: '(?<! NUMBER) ([SIZE ADJECTIVE]* (?: UNKNOWN? PLURAL [ROOM OBJECT] | [UNKNOWN ROLE OBJECT OTHER ROOM]? PLURAL HEAD )) ([FILLER IN THE LEVEL ONLY]*) OPEN FILLER* (NUMBER) (?: TOTAL | OF IT )? CLOSE'
    say: \3 \1 \2
  - as: shelves in the shop (10 of them)
    find: '(PLURAL OBJECT IN THE noun) OPEN (NUMBER) OF IT CLOSE'
    say: \2 \1
  - as: a kitchen at the end of the hall
    find: '(^ (?: (?! "hall") . )*? (?: "end|side" OF | "down|across|along|off" ) THE) "hall"'
    say: \1 hallway
  - as: 3 bedrooms off the landing
    find: '(THE) "landing" (?! [ROOM HEAD])'
    say: \1 hallway
  - as: The front room is a lounge
    find: 'THE "front room|back room" FILLER* "is|be" (?= A traits noun)'
    say: ""
  - as: diners may not enter the kitchen
    find: '(?<! NUMBER) PLURAL "diner"'
    say: customers
  - as: each lab has an adjoining prep room
    find: '(EACH noun? FILLER* WITH) A "adjoining|adjacent|connected|connecting|attached"'
    say: \1 its own
  - as: 6 bedrooms, bathrooms attached
    find: '(PLURAL [ROOM HEAD]) [COMMA OPEN AND WITH]+ A? (traits "bathroom|bath|toilet|wc|washroom|restroom|closet|kitchenette") (?: "attached" | "in|inside|within" EACH "room"? ) ends'
    say: \1 , each with its own \2
  - as: From the lounge you can get to two offices
    find: '"from" (room) COMMA? [FILLER ROLE PEOPLE NUMBER]*? (?: "reach|enter|access|get into|go into" | "get|go" "to|into" ) (room)'
    say: \2 opens onto \1
  - as: a lobby, from which you reach a gallery
    find: '"from" "which|there|it" COMMA? [FILLER ROLE PEOPLE]*? (?: "reach|enter|access" | "get|go" "to|into" ) (room)'
    say: with \1 opening onto it
  - as: a pantry that you reach from the kitchen
    find: '(?<= [ROOM HEAD UNKNOWN COMMA]) IT? [FILLER ROLE PEOPLE ONLY]*? (?: "reach|enter|access" | "get|go" "to|into" ) ONLY? "from|through|via" (?= room)'
    say: opens onto
  - as: You reach the bathroom from the bedroom
    find: '(?: "reach|enter|access" | "get|go" "to|into" ) (THE traits noun) [FILLER COMMA ONLY ROLE PEOPLE]*? walk? "from|through|via|walk through" (?= room)'
    say: \1 opens onto
  - as: a pantry reached by going through the kitchen
    find: 'ONLY? "can|be"* "reached|entered|accessed|reachable|accessible" (?: ONLY | "directly" )? (?: "by" walk? )? "through|walk through|via|from" (?= room)'
    say: opens onto
  - as: a lounge that you walk through to get to the kitchen
    find: '(noun) COMMA? IT? [FILLER ROLE PEOPLE]*? (?: "walk through" | walk "through" ) (?: "to" | REASON ) (?: "reach|enter|access" | "get" "to|into" ) (room)'
    say: \1 with \2 opening onto it
  - as: You go through the lounge to reach the kitchen
    find: '(?: "walk through" | walk "through" ) (room) (?: "to" | REASON ) (?: "reach|enter|access" | "get" "to|into" ) (room)'
    say: \2 opens onto \1
  - as: an office across the hall from the kitchen
    find: '"across" THE "hall|hallway|corridor|way" "from"'
    say: opposite
  - as: a lobby with a cafe on one side and a shop on the other
    find: '(?! way) (ROOM) COMMA? WITH (room) "on|to" (?: "one" "side" | [THE FILLER] "left|right" ) [COMMA AND]+ (room) "on|to" [THE FILLER] "left|right|other" "side"? ends'
    say: \1 between \2 and \3
  - as: a flat where you enter directly into the lounge
    find: '"you|we" "enter|come in" FILLER* "straight"? "into|through" (room)'
    say: \1 next to the entrance
  - as: a lab and a gym; put some distance between the lab and the gym
    find: '[A SIZE]* "distance|separation|buffer|gap|space" BETWEEN (room) AND (room)'
    say: \1 away from \2
  - as: a wall shared between the lab and the gym
    find: 'A? NEXT_TO BETWEEN (room) AND (room)'
    say: \1 next to \2
  - as: a school; omit gym and cafeteria from it
    find: '("leave out|omit|skip|exclude|excluding|forget|avoid|leaving out|omitting|drop" room (?: COMMA room )*) COMMA? "and" (?= [THE A]? traits noun)'
    say: \1 or
  - as: without the gym and the cafeteria
    find: '(NO [FILLER WITH]* THE noun (?: COMMA THE noun )*) "and" (?= THE noun (?: STOP | $ ))'
    say: \1 or
  - as: 3 offices; visitors are restricted to the lobby
    find: '(ROLE) FILLER* "restricted|limited" "to" (?= THE noun)'
    say: \1 confined to
  - as: two labs separated by a kitchen
    find: 'COMMA? FILLER* "separated|divided" "by" (count traits noun)'
    say: with \1 between them
  - as: a lab, a gym, an office in between
    find: '(?<= [ROOM HEAD UNKNOWN]) "in between|between" ends'
    say: between them
  - as: two labs, with a sauna next to each
    find: '((PLURAL ROOM) [COMMA AND WITH]+ (?: A | "one" ) traits noun [NEXT_TO OPENS_ONTO] EACH) "one"? ends'
    say: \1 \2
  - as: a station with two waiting rooms
    find: '(^ FILLER* A? traits) "station" (?= [WITH COLON COMMA])'
    say: \1 train station
  - as: a theatre with a foyer and a bar
    find: '(^ FILLER* A? traits) "theatre|theater" (?= [WITH COLON COMMA] [^OBJECT]* ROOM)'
    say: \1 building
  - as: a lab and an office, the latter large
    find: '([ROOM HEAD]) ([^ROOM HEAD]*?) THE "latter"'
    say: \1 \2 the \1
  - as: a lab and an office, the former large
    find: '([ROOM HEAD]) ([^ROOM HEAD]*? [ROOM HEAD] [^ROOM HEAD]*?) THE "former"'
    say: \1 \2 the \1
  - as: three bedrooms; the master has a desk
    find: '(THE "master") (?= FILLER* [WITH SIZE EN_SUITE LEVEL NEXT_TO])'
    say: \1 bedroom
  - as: a restroom at each end
    find: '(?: A | "one" ) (traits noun | traits OBJECT) IN (?: "each|both" | "either" ) "end" (?: OF THE noun )?'
    say: two \1
  - as: a shelf in each corner
    find: '(?: A | "one" ) (traits OBJECT) IN EACH "corner"'
    say: four \1 in the corner
  - as: 3 floors, with a lab in the middle and a bar upstairs
    find: '(NUMBER FLOOR [^OBJECT]*? noun FILLER*) CENTRAL (?= [^OBJECT]*? (?: LEVEL | "top" ))'
    say: \1 on the middle floor
  - as: classrooms, five of them
    find: '(?<! NUMBER) (PLURAL ROOM) ([FILLER IN THE LEVEL]*) COMMA FILLER* (NUMBER) (?: OF IT | TOTAL ) ends'
    say: \3 \1 \2
  - as: 2 floors x 4 classrooms
    find: '(NUMBER FLOOR) TIMES (?= NUMBER)'
    say: \1 of
  - as: a kitchen next to neither the lab nor the gym
    find: '([NEXT_TO OPENS_ONTO]) "neither"'
    say: not \1
  - as: a lab and a gym, with a door from one to the other
    find: 'DOOR "from" "one" "to" THE "other"'
    say: door between them
  - as: a door from the lab to the office
    find: '(?: DOOR IT? FILLER* (?: "from|join|joins|joining|link|linking|connects|connect|connecting" ) | "can" "walk|go|pass|step" "from" ) (room) "directly|straight"? "to|into|and|with" (room)'
    say: door between \1 and \2
  - as: the lab and the gym are linked by a doorway
    find: '"linked|joined|connected" "by|through|via|with" A [UNKNOWN ADJECTIVE FILLER]? DOOR (?= [COMMA STOP AND] | $)'
    say: connected
  - as: an office with adjoining kitchen and lounge
    find: '(WITH A? | COMMA) ("adjoining|adjacent|neighbouring|neighboring|connected|interconnected") (SINGULAR ROOM) AND (SINGULAR ROOM) ends'
    say: \1 \3 \2 \4
  - as: the garage connects to the kitchen, the kitchen to the lab, and the lab to the gym
    find: '([NEXT_TO OPENS_ONTO]) ("to"? THE noun [COMMA AND]+ THE noun "to|into|onto" THE noun [COMMA AND]+ THE noun) "to|into|onto"'
    say: \1 \2 \1
  - as: the garage connects to the kitchen, the kitchen to the lab
    find: '([NEXT_TO OPENS_ONTO]) ("to"? THE noun [COMMA AND]+ THE noun) "to|into|onto" (?= THE noun)'
    say: \1 \2 \1
  - as: The entrance opens into a lobby
    find: '(?<! [NEXT_TO IN]) THE ENTRANCE FILLER* OPENS_ONTO (room)'
    say: \1 next to the entrance
  - as: To the left of the lobby is a cafe, and to the right a shop
    find: '(NEXT_TO) (THE noun) ([^STOP]*?) ("to|on" THE "left|right") (?= FILLER* count)'
    say: \1 \2 \3 next to \2
  - as: a diner with ten booths
    find: '(?<= NUMBER) PLURAL "booth"'
    say: booth seats
  - as: The building is a restaurant
    find: '(?: opens | THE | "my|our" ) (?: PREMISES | "place|site" ) FILLER* "is|be" (?= A)'
    say: ""
  - as: "Building: library"
    find: 'opens (?: PREMISES | "venue|structure|place|site|setting|location" ) FILLER? COLON (A? [UNKNOWN ADJECTIVE SIZE FILLER]* [ROOM BUILDING] [PREMISES FLOOR]?) (?= [STOP COMMA] | $ )'
    say: \1 building
  - as: "Home type: apartment; bedrooms: 2"
    find: 'item (?: dwelling "type|kind" | "type|kind" OF dwelling ) COLON (?= A? traits BUILDING)'
    say: ""
  - as: "a shop laid out as one hall with side rooms: a sales floor and an office"
    find: '"as" (?: A | "one" ) traits "hall" WITH PLURAL "side room" (?= COLON)'
    say: ', hall plan'
  - as: separate the lab from the gym
    find: '"separate|isolate|distance" (room) "from"'
    say: \1 away from
  - as: connect the lab to the office
    find: '(?<! [ROOM HEAD]) "connect|link|join|attach" (room) (?: "to" | WITH | AND ) (?= room)'
    say: \1 opens onto
  - as: restrict the kitchen to staff
    find: '"restrict|reserve|limit" "access to"? (room (?: [COMMA AND]+ room )*) (?: "to" | FOR ) (?= roles)'
    say: \1 restricted to
  - as: a gym is not needed
    find: '(?: opens | (?<= [COMMA AND OPEN]) ) [A THE]? (traits noun | "furniture") FILLER* (?: NO FILLER* "needed|need|required|necessary|wanted|included" | "unnecessary|unwanted|excluded|omitted|skipped|dropped|removed" | "left" "out" | [COLON COMMA] (?: "no" (?= STOP | $) | "n" "/" A ) ) ends'
    say: no \1
  - as: a school; leave the gym out
    find: '"leave" (room) "out" | "remove|delete|scrap|ditch|lose" (THE traits noun) ends'
    say: no \1 \2
  - as: visitors must not have access to the kitchen
    find: '((?: ROLE | PLURAL UNKNOWN ) FILLER*) (?: NO FILLER* WITH FILLER* "access to" | WITH NO "access to" | WITH BARRED )'
    say: \1 barred from
  - as: a gym, and a lab that only staff have access to
    find: '(ROLE [FILLER ONLY]* | ONLY PLURAL UNKNOWN FILLER* | PLURAL UNKNOWN ONLY) WITH FILLER* "access to"'
    say: \1 may enter
  - as: the lab should lead directly into the office
    find: '(?: "lead|open|go|flow|leading|opening|going" | DOOR ) "directly|straight|right|out|up|only|immediately|through"+ "to|into|onto|on|off"'
    say: opens onto
  - as: a lab with a plant in the corner of the room
    find: '([CORNER CENTRAL WALL DOOR]) OF (?: THE "room" | IT )'
    say: \1
  - as: A house with a bedroom. Inside are two printers
    find: '(?<= STOP) (?: "inside|within" IT? | "in" (?: IT | "there" ) ) COMMA? (?= FILLER* count)'
    say: it has
  - as: a floor plan for an office with 3 labs
    find: '(?: A | THE )? "floor plan|floorplan" [FOR OF] (?= A)'
    say: ""
  - as: a kitchen next to the garage but not to any bedroom
    find: '(NEXT_TO) ([^STOP NEXT_TO]*? noun) COMMA? "but|and"? "not" (?: "to" "any"? THE? | THE ) (noun)'
    say: \1 \2 and not \1 the \3
  - as: 2 bedrooms on opposite sides of the living room
    find: '(?: IN "opposite|both" "side" | EACH_SIDE ) OF (?= THE (?! "hallway|corridor|hall|passage|aisle") ROOM)'
    say: next to
  - as: three labs named Alpha, Beta and Gamma
    find: '(PLURAL [ROOM HEAD]) [COMMA OPEN]? "named|called|labelled|labeled" [^COMMA AND STOP CLOSE]{1,2} (?: COMMA [^COMMA AND STOP CLOSE ROOM] )* (?: COMMA? AND [^COMMA AND STOP CLOSE ROOM] ends )? CLOSE?'
    say: \1
  - as: a ward with two 6-bed rooms
    find: '(count) (NUMBER) "bed room"'
    say: \1 rooms with \2 beds each
  - as: "A ward with 4 beds: 2 patient rooms"
    find: 'NUMBER PLURAL "bed" (?= COLON NUMBER [^STOP COMMA]*? noun)'
    say: ""
  - as: Guests may enter the gym, but not the kitchen
    find: '(ROLE) FILLER* (?: "enter|access|use|reach|visit" | "allowed|get|go" IN ) (room) COMMA? "but" "not" IN? (room)'
    say: \2 ; \1 barred from \3
  - as: a depot with 2 nos. loading bay
    find: '(NUMBER) (?: "nos" STOP? | "no" STOP ) (?= noun)'
    say: \1
  - as: "labs: 6 no., each 20 m2"
    find: '(NUMBER) "no|nos" (?: STOP (?= [COMMA OPEN]) | (?= [COMMA OPEN CLOSE STOP] | $) )'
    say: \1
  - as: a clinic, 8no exam rooms
    find: '(?: opens | (?<= [COMMA AND WITH]) ) (NUMBER) "no" (?= traits noun)'
    say: \1
  - as: 3 labs, no two labs adjacent
    find: '"no" "two" (traits noun) FILLER* (?: NEXT_TO MUTUAL? | SIDE_BY_SIDE ) ends'
    say: the \1 away from each other
  - as: a hall holding 10 chairs
    find: '"holding|accommodating|providing|offering|hosting" (?= count traits [OBJECT ROOM HEAD])'
    say: with
  - as: a server room (IT only)
    find: '(?<= [OPEN COMMA FOR]) "it" (ONLY)'
    say: technicians \1
  - as: neither the lab nor the gym is open to guests
    find: '"neither" (room) "nor" (room) (FILLER*) (?= [NEXT_TO OPENS_ONTO ACCESSIBLE WITH])'
    say: \1 and \2 \3 not
  - as: an exam room for each of our 3 doctors
    find: '(?: A | "one" ) (traits noun) FOR EACH OF [THE FILLER]* (NUMBER) traits [ROLE PEOPLE UNKNOWN OTHER]'
    say: \2 \1
  - as: a clinic for 3 doctors, each with their own office
    find: '(?: (NUMBER) (?: PLURAL ROLE | PEOPLE | "team|group|tenant|partner|company" ) | PLURAL ROLE COLON (NUMBER) ) COMMA? FILLER* EACH [ROLE UNKNOWN]? WITH (?: FILLER* "own" | A ) (?= traits noun)'
    say: \1 \2
  - as: a hospital with a radiology department (2 labs)
    find: '(?<= [WITH COMMA AND] A) [ROOM UNKNOWN] "department|wing|unit" (?: OPEN | COLON | WITH ) (?= room)'
    say: ""
  - as: a restaurant called The Green Room with a kitchen
    find: '(^ [^ROOM HEAD BUILDING]* [ROOM BUILDING]) "called|named" [^WITH COMMA STOP COLON]{1,4} (?= [WITH COMMA STOP COLON] | $)'
    say: \1
  - as: an office on the 5th floor of a tower, with 2 labs
    find: '(^ [^ROOM HEAD BUILDING]* [ROOM BUILDING]) FILLER* IN THE ORDINAL FLOOR OF A [UNKNOWN ADJECTIVE SIZE]* [UNKNOWN PREMISES] (?= [WITH COMMA STOP COLON])'
    say: \1
  - as: a library with plenty of room to move, and 3 offices
    find: '(?: OF | "enough|more|extra|ample|some|leave" | WITH ) SINGULAR "room|space" (?= "to" | FOR A? ROBOT)'
    say: ""
  - as: two halls joined by a lobby
    find: '(PLURAL [ROOM HEAD]) COMMA? FILLER* "joined|linked|connected" "by|through|via" (A traits (?! "corridor|hallway|passage|walkway|passageway|hall|central hall") [UNKNOWN ROLE]? [ROOM HEAD])'
    say: \1 opening onto \2
  - as: a care home for 12 residents in single rooms
    find: 'FOR (NUMBER) [ROLE PEOPLE] (?: IN | WITH ) "single|individual|private|separate" (PLURAL [ROOM HEAD])'
    say: with \1 \2
  - as: labs downstairs and offices upstairs, four of each
    find: '(?<! NUMBER) (PLURAL ROOM) ([^ROOM NUMBER STOP]*) (PLURAL ROOM) ([^ROOM NUMBER STOP]*) [COMMA OPEN] (NUMBER) OF EACH ends'
    say: \5 \1 \2 \5 \3 \4
  - as: offices on floors 2 and 3 (6 per floor)
    find: '(?<! NUMBER) (PLURAL [ROOM HEAD]) (FILLER* IN THE? (?: LEVEL | FLOOR NUMBER (?: AND NUMBER )? )) OPEN (NUMBER) EACH FLOOR? CLOSE'
    say: \3 \1 each \2
  - as: 20 offices over two floors, ten on each
    find: '(PLURAL [ROOM HEAD] FILLER* IN NUMBER FLOOR [COMMA OPEN]) WITH? (NUMBER IN EACH) ends'
    say: \1 \2 floor
  - as: a cafeteria-style restaurant with a kitchen
    find: '[ROOM BUILDING UNKNOWN] "style|themed" (?= [ROOM BUILDING])'
    say: ""
  - as: a school around a courtyard
    find: 'AROUND A [FILLER ADJECTIVE SIZE]* "courtyard|atrium|garden|patio|quad|quadrangle"'
    say: ring shaped
  - as: a lab, and no corridor narrower than 2 m
    find: 'NO FILLER* ("corridor|hallway|door|doorway") FILLER* "narrower|less|under|below|smaller" "than"? (?= LENGTH)'
    say: \1
  - as: 2 floors of labs, 4 on each
    find: '(NUMBER FLOOR) OF (traits noun) [COMMA OPEN] WITH? (NUMBER) IN? EACH FLOOR? CLOSE?'
    say: \1 , \3 \2 on each floor
  - as: a lab with a lamp on each of 3 desks
    find: '(?: A | "one" ) (traits OBJECT) ([IN NEXT_TO]) EACH OF THE? (NUMBER) (traits OBJECT)'
    say: \3 \1 \2 \3 \4
  - as: 3 floors with a lab on each floor except the top floor, which has a gym
    find: '("except|but|excluding" [FOR IN]? (THE? LEVEL | THE ORDINAL FLOOR)) COMMA? "which|where"'
    say: \1 ; \2
  - as: a clinic with 3 changing cubicles
    find: '(NUMBER traits UNKNOWN) "cubicle"'
    say: \1 rooms
  - as: patients check in at a reception
    find: '(PLURAL ROLE FILLER*) "check in|check out|study|exit|store" (?= [IN THE] | "their")'
    say: \1
  - as: Ground floor has a gym and 2 labs while the first floor has 3 offices
    find: 'COMMA? "while|whereas"'
    say: ;
  - as: 3 meeting rooms seating 4, 8 and 12
    find: 'NUMBER (traits noun) [OPEN COMMA]? FOR (NUMBER) COMMA (NUMBER) COMMA? AND (NUMBER) PEOPLE? ends'
    say: a \1 for \2 , a \1 for \3 , a \1 for \4
  - as: 2 meeting rooms for 4 and 12 people
    find: 'NUMBER (traits noun) [OPEN COMMA]? FOR (NUMBER) AND (NUMBER) PEOPLE? ends'
    say: a \1 for \2 , a \1 for \3
  - as: a lab and a gym with two locker rooms attached
    find: '(noun COMMA? IT? WITH room) "attached|connected" ends'
    say: \1 opening onto it
  - as: a lab whose door opens onto an office
    find: '"whose" DOOR (?= FILLER* OPENS_ONTO)'
    say: ""
  - as: a lab, with corridors wide enough for two wheelchairs
    find: '"wide enough" FOR NUMBER "wheelchair" [^COMMA STOP OPEN LENGTH ROOM AND]*'
    say: wide , accessible
  - as: a lab, with corridors wide enough for two beds to pass
    find: '"wide enough" FOR [^COMMA STOP OPEN LENGTH ROOM AND]+'
    say: wide
  - as: a lab on GF and an office on FF
    find: '(?: (?<= IN) | (?<= IN THE) | opens ) "ff"'
    say: first floor
  - as: 2 wards, each with 6 patient rooms
    find: '(NUMBER traits) PLURAL "ward" (?= (?: COMMA? EACH WITH | WITH | OF ) NUMBER traits (?: [ROOM HEAD] ))'
    say: \1 wings
  - as: a doctor's office with 2 exam rooms
    find: '(^ FILLER* A? traits) SINGULAR "doctor|dentist|vet" "office"? (?= FILLER* [WITH COLON COMMA])'
    say: \1 clinic
  - as: a hotel with five doubles and two singles
    find: '(NUMBER [EN_SUITE SIZE]? PLURAL "double|single|twin|triple") (?= [COMMA STOP AND OPEN WITH IN LEVEL] | $)'
    say: \1 rooms
  - as: 3 labs, each connected to the next
    find: 'EACH? FILLER* ([NEXT_TO OPENS_ONTO]) FILLER* THE "next" "one"? ends'
    say: all \1 each other
  - as: a dining room with 10 tables for four
    find: '(count traits table) (?: "for" | COMMA? EACH? IT? FILLER* "seat|seating|to seat" ) FILLER* (NUMBER) PEOPLE? EACH? ends'
    say: \1 with \2 chairs each
  - as: a lab and a gym, and an office not next to either
    find: '(ROOM) ([^ROOM STOP]*) (ROOM) ([^ROOM]* ROOM [^ROOM STOP]*? [NEXT_TO APART OPENS_ONTO]) FILLER*? (?: "either" (?: OF IT )? | "both|both of them" ) (?= STOP | $)'
    say: \1 \2 \3 \4 the \1 and the \3
  - as: a pantry right off the kitchen
    find: '"right|straight" "there"? (?= [OPENS_ONTO NEXT_TO BETWEEN] | IN THE ENTRANCE | "against|up against|into|onto|from|through|to")'
    say: ""
  - as: a lab, and 3 offices on the mezzanine
    find: '(IN THE) "mezzanine" FLOOR?'
    say: \1 upper floor
  - as: offices on both sides (5 per side)
    find: '(?<! NUMBER) (PLURAL [ROOM HEAD]) (?: IN "both" "side" | EACH_SIDE ) [OPEN COMMA] (NUMBER) (?: EACH_SIDE | IN? EACH ) CLOSE?'
    say: \2 \1 on each side
  - as: a pharmacy accessible to pharmacy staff only
    find: '(?: (?<= [ACCESSIBLE RESTRICTED] "to") | (?<= FOR) ) SINGULAR ROOM (?= ROLE (?! [ROOM HEAD]))'
    say: ""
  - as: 2 offices; the first has a sofa and the second has a desk
    find: '(?<= [STOP COMMA AND COLON]) THE ORDINAL "one"? (?= WITH count traits OBJECT)'
    say: one of them
  - as: "3 floors: the ground floor has a gym, the others have 2 labs each"
    find: '(NUMBER FLOOR [^STOP]*? LEVEL [^STOP NUMBER]*? [COMMA AND]) REST (?= FILLER* WITH room)'
    say: \1 the upper floors
  - as: a classroom with 20 desks in rows facing a whiteboard
    find: '(PLURAL OBJECT) FILLER* IN PLURAL "row" (?= COMMA? FILLER* FACING)'
    say: \1
  - as: two floors. Down is a kitchen
    find: '(?: opens | (?<= [COMMA AND]) ) "down|below" "is|are" (?= room)'
    say: downstairs
  - as: two floors. Up is a bedroom
    find: '(?: opens | (?<= [COMMA AND]) ) "up|above" "is|are" (?= room)'
    say: upstairs
  - as: a clinic with a lab, keep it small
    find: '"keep" "it|things|everything" (SIZE)'
    say: ; \1

# Once it is, and without the words that say nothing.
clauses:
  - as: 2 small labs, 1 big one, a gym
    find: '(SIZE) (ROOM) (COMMA count SIZE) "one"'
    say: \1 \2 \3 \2
  - as: a meeting room for 6 and two smaller ones
    find: '(ROOM) ([^ROOM STOP COLON OPEN]*? AND count [SIZE ADJECTIVE]+) "one"'
    say: \1 \2 \1
  - as: "3 labs: two small ones and a large one"
    find: '(NUMBER [SIZE ADJECTIVE]+) "one"'
    say: \1
  - as: "3 labs: two small ones and a large one"
    find: 'A ([SIZE ADJECTIVE]+) "one"'
    say: one \1
  - as: 6 offices on the left and 4 on the right
    find: '(count traits) (ROOM) ([IN FOR LEVEL] [^ROOM OBJECT STOP COMMA COLON OPEN NUMBER]*? COMMA? AND NUMBER) (?= [IN FOR LEVEL] | [COMMA STOP] | $)'
    say: \1 \2 \3 \2
  - as: 4 rooms with a bed and 2 with a sofa
    find: '(NUMBER traits) (ROOM) (WITH count? traits OBJECT AND NUMBER) (?= WITH)'
    say: \1 \2 \3 \2
  - as: Add a kitchen, but don't put it next to the lab
    find: '(NO) WITH? (IT) (?= [NEXT_TO APART OPENS_ONTO])'
    say: \2 \1
  - as: no bedroom is next to the kitchen
    find: 'NO [WITH UNKNOWN]* (?: THE | A )? (traits ROOM) (?= [NEXT_TO OPENS_ONTO] (?! NUMBER))'
    say: the \1 not
  - as: 3 bedrooms that each need a bathroom
    find: '(PLURAL ROOM) [COMMA IT]+ EACH WITH? (?= count traits [ROOM OBJECT EN_SUITE])'
    say: \1 , each with
  - as: a lab at one end and an office at the other end
    find: '(ROOM) IN "one" "end" (?: OF THE [ROOM BUILDING PREMISES] )? [COMMA AND]+ (room) IN THE "opposite|far"? "end"? (?: OF THE [BUILDING PREMISES] )? ends'
    say: \1 away from \2
  - as: the kitchen and the gym at opposite ends
    find: 'IN "opposite" "end|side|corner" (?: OF THE [ROOM BUILDING PREMISES FLOOR] )? (?! THE ROOM)'
    say: away from each other
  - as: the kitchen is at the opposite end from the gym
    find: 'IN THE "opposite|far"? "end|side" (?: OF THE [ROOM BUILDING PREMISES FLOOR] )? (?= THE ROOM)'
    say: away from
  - as: the garage connects to the kitchen through a mudroom
    find: '(OPENS_ONTO) (room) "through|via" (count? THE? traits) (ROOM)'
    say: \1 \3 \4 ; the \4 opens onto \2
  - as: 6 bedrooms and a bathroom for each
    find: '(PLURAL ROOM) [COMMA AND WITH]+ (?: A | "one" ) (traits ROOM) [FOR IN] EACH ends'
    say: \1 , each with its own \2
  - as: 3 bedrooms upstairs along with a bathroom
    find: '(IN? THE? [LEVEL]) COMMA? "along with|together with" (room) (?= [COMMA STOP] | $)'
    say: \1 , \2 \1
  - as: 3 wards, one with two beds and the others with one
    find: '(NUMBER traits) (OBJECT) ([COMMA AND STOP]+ (?: REST | NUMBER (?: OF IT )? ) WITH ONLY? NUMBER) ends'
    say: \1 \2 \3 \2
  - as: 2 halls with 5 tables in one and 8 in the other
    find: 'WITH (NUMBER traits) (OBJECT) IN "one" [COMMA AND]+ (NUMBER) IN THE ends'
    say: ', one with \1 \2 , the rest with \3 \2'
  - as: keep the entrance away from the kitchen
    find: 'THE ENTRANCE (NO? [APART NEXT_TO]+) (room)'
    say: \2 \1 the entrance
  - as: 2 floors. Each has a lab
    find: '(NUMBER FLOOR [^ROOM STOP]* STOP) EACH "one"? (?= WITH)'
    say: \1 each floor

# After those, and in edits too.
places:
  - as: a kitchen and an office; a mug on the kitchen table and a plant in the office
    find: '([IN NEXT_TO FACING AROUND APART] THE) (SINGULAR ROOM) (OBJECT)'
    say: \1 \3 in the \2
  - as: two labs, and a third one next to the gym
    find: '(NUMBER traits) (ROOM) ([^ROOM OBJECT STOP]*? AND) A ORDINAL "one"? (?! traits [ROOM FLOOR OBJECT])'
    say: \1 \2 \3 another \2
  - as: a lab, and a second lab next to the gym
    find: '"a" ORDINAL (?= traits [ROOM OBJECT])'
    say: another
  - as: A lab with a desk. Three of those
    find: 'opens A? (traits SINGULAR ROOM) ([^ROOM]* STOP) (NUMBER) OF IT ends'
    say: \3 \1 \2
