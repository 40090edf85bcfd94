# Ways of asking for an edit, and the order that each comes to. Rules apply in turn, to one sentence.
#
#   as    an instruction that the rule is for. A test holds the rule to it
#   find  a regular expression. <name> is one of `parts`
#   say   what takes its place
parts:
  opens: '(?:^|(?<=,)|(?<=\band)|(?<=\bthen)|(?<=\bplease)|(?<=\bpls)|(?<=\byou))\s*'
  ends: '(?=\s*(?:,|$|\band\b|\bplease\b))'
  name: '(?:(?!\b(?:and|is|are|a|an)\b)[\w:'' -])+?'
  it: '(?:the |room:|obj:)?<name>'
  new: '(?:an? (?!bit|little|lot|tad|\d|staff.only|restricted|public|no.go))'
rules:
  - as: delete the first office
    find: '\bthe (?:first|1st) (?!floor|level|stor(?:e?y))(?=\w)(\w+(?: room)?)'
    say: '\1 1'
  - as: delete the second office
    find: '\bthe (?:second|2nd) (?!floor|level|stor(?:e?y))(?=\w)(\w+(?: room)?)'
    say: '\1 2'
  - as: delete the third office
    find: '\bthe (?:third|3rd) (?!floor|level|stor(?:e?y))(?=\w)(\w+(?: room)?)'
    say: '\1 3'
  - as: add a second bed
    find: '\ba (?:second|third|fourth|fifth) (?!floor|level|stor(?:e?y))'
    say: 'another '
  - as: delete the last office
    find: '\bthe last (?!floor|level|stor(?:e?y))'
    say: 'one '
  - as: delete office number 2
    find: '(?:\bnumber|#) ?(?=\d)'
    say: ''
  - as: +1 office
    find: '^\s*\+ ?'
    say: 'add '
  - as: -1 office
    find: '^\s*-(?=\d)'
    say: 'remove '
  - as: one office fewer
    find: '^\s*(?:(?:i|we) (?:want|need) )?(\w+) (?:(<name>) (?:fewer|less)|(?:fewer|less) (<name>))<ends>'
    say: 'remove \1 \2\3'
  - as: I don't need the lab any more
    find: '<opens>(?:i |we )?(?:don.?t|do not|no longer) (?:need|want) (?!.*\b(?:next|near|beside|close|to|on|against)\b)(<name>)(?: any ?(?:more|longer))?<ends>'
    say: ' remove \1'
  - as: the lab is no longer needed
    find: '<opens>(<it>) (?:(?:is|are) (?:no longer|not) (?:needed|required|necessary)|(?:isn.t|aren.t) needed|(?:can|must|has to|have to|should) go|should be (?:removed|deleted))(?: any ?more)?<ends>'
    say: ' remove \1'
  - as: no more plants in the lab
    find: '<opens>no more (?!than)'
    say: ' remove all '
  - as: empty the kitchen
    find: '<opens>(?:empty|clear out|unfurnish|remove everything (?:from|in)) (?=the|\w+[ _]\d)'
    say: ' remove the furniture from '
  - as: lab -> gym
    find: '^\s*(<it>) ?(?:->|=>|→) ?'
    say: 'replace \1 with '
  - as: make office 2 a gym
    find: '<opens>(?:change|make|use|transform) (?!it\b|sure\b|me\b|room\b)(<it>) (?:into |to |as )?(?=<new>)'
    say: ' replace \1 with '
  - as: the kitchen should become a gym
    find: '<opens>(<it>) (?:(?:should|must|will|can) (?:become|be turned into|be converted (?:in)?to|be replaced (?:by|with))|becomes|is now) (?=<new>)'
    say: ' replace \1 with '
  - as: a gym instead of the kitchen
    find: '^\s*(?:(?:i|we)(?:.d)? (?:want|need|like|prefer) |put |add )?(an? <name>) (?:instead|in place) of (the <name>)<ends>'
    say: 'replace \2 with \1'
  - as: the kitchen is too small
    find: '<opens>(<it>) (?:is|are|feels|looks|seems) (?:a bit |way |much |far )?too (?:small|cramped|tiny)(?:,? (?:make it \w+|enlarge it))?'
    say: ' enlarge \1'
  - as: the kitchen is too big
    find: '<opens>(<it>) (?:is|are|feels|looks|seems) (?:a bit |way |much |far )?too (?:big|large)(?:,? (?:make it \w+|shrink it))?'
    say: ' shrink \1'
  - as: the doors are too narrow
    find: '<opens>(<it>) (?:is|are) (?:a bit |way |much |far )?too narrow(?:,? (?:make|widen) (?:it|them))?'
    say: ' widen \1'
  - as: double the size of the lab
    find: '\bdouble (?:the (?:size|area) of )?(<it>)<ends>|\bmake (<it>) twice as (?:big|large)'
    say: 'enlarge \1\2 by 100%'
  - as: halve the lab
    find: '\bhalve (?:the (?:size|area) of )?(<it>)<ends>|\bmake (<it>) half (?:as (?:big|large)|the size)'
    say: 'shrink \1\2 by 50%'
  - as: make the lab 20% bigger
    find: '(\d+ ?(?:%|per ?cent)) (bigger|larger|smaller)'
    say: '\2 by \1'
  - as: increase the number of offices to 4
    find: '\b(?:increase|raise|reduce|decrease|change|set|bring|cut) the number of (<name>) (?:up |down )?to (\w+)'
    say: 'there should be \2 \1'
  - as: increase the size of the lab
    find: '\b(?:increase the (?:size|area) of|extend)'
    say: enlarge
  - as: reduce the size of the lab
    find: '\b(?:reduce|decrease) the (?:size|area) of'
    say: shrink
  - as: increase the door width to 1.2 m
    find: '\b(?:increase|reduce|decrease) (?=(?:the )?(?:\w+ )?width)'
    say: 'set '
  - as: the lab is no longer restricted
    find: '<opens>(<it>) (?:is|are|should) (?:no longer|not) (?:be )?(?:restricted|locked|staff.only|off.limits)(?: any ?more)?<ends>'
    say: ' open \1'
  - as: make the lab public
    find: '\bmake (<it>) (?:public|unrestricted)<ends>'
    say: 'open \1'
  - as: connect the lab to the office
    find: '<opens>(?:connect|link) (<it>) (?:to|with|and) '
    say: ' \1 opens onto '
  - as: add a desk to the lab and put it by the door
    find: '(\badd .*?),? and (?:then )?(?:put|place|position) (?:it|them) '
    say: '\1 '
  - as: "the sofa is in the way, move it to the lab"
    find: '^\s*(the <name>) (?:is|are|does|do|doesn.t|don.t|looks?)\b[^,]*, (?:so |please )?(move|remove|put|delete) (?:it|them)\b'
    say: '\2 \1'
  - as: turn the sofa towards the TV
    find: '\b(?:turn|rotate|point) (<it>) (?:around |round )?(?:towards?|to face|so (?:that )?(?:it|they) faces?) '
    say: 'move \1 facing '
  - as: there shouldn't be a sofa in the lab
    find: '<opens>there (?:(?:should|must)(?:n.?t| not) be (?:an? |any )?|(?:should|must) be no )'
    say: ' remove all '
  - as: the lab shouldn't have a sofa
    find: '<opens>(<it>) (?:(?:should|must|does)(?:n.?t| not) (?:have|need|contain) (?:an? |any )?|(?:should have|needs) no )(<name>)<ends>'
    say: ' remove all \2 from \1'
  - as: can we have a bigger kitchen
    find: '^.*\b(?:have|want|need|like|get) an? (bigger|larger|smaller) (<name>)<ends>'
    say: make the \2 \1
  - as: take a shelf from the lab and put it in the office
    find: '\b(?:take(?: away| out)?|remove|pick up|grab) ([^,]*?),? and (?:then )?(?:put|place|move|bring|leave) (?:it|them) (?:in|into|to) '
    say: 'move \1 to '
  - as: no visitors in either office
    find: '\beither (?!side|end|way)'
    say: 'each '
  - as: reduce the lab to 8 chairs
    find: '<opens>(?:reduce|cut|bring) (<it>) (?:down |up )?to (?=\w+ [a-z ]+s<ends>)(?!\w+ (?:sq|met))'
    say: ' \1 should have '
  - as: the sofa belongs in the lab
    find: '<opens>(<it>) (?:belongs?|should go|goes) (?:in|into|to) (?!the (?:corner|middle|cent))'
    say: ' move \1 to '
  - as: get the sofa out of the lab
    find: '\bget (<it>) out of (?!the way)'
    say: 'remove \1 from '
  - as: add a bathroom to each bedroom
    find: '\badd (?:an? )?(?:en.?suite |private )?(bathroom|restroom|en.?suite)s? to ((?:each|every|all|the)\b<name>|<name>[ _]\d+)<ends>'
    say: give \2 its own \1
  - as: remove the sofa and add a bench in its place
    find: '\b(?:remove|delete|take away|get rid of) ([^,]*?),? and (?:then )?(?:add|put|place) ([^,]*?) (?:in (?:its|their) place|instead|there)<ends>'
    say: replace \1 with \2
