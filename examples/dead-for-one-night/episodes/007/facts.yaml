lines:
- d90bf089
- 38417b7a
- 1a757a19
- 68ef0a8d
- 757ebcf8
- ff77609b
- 600e6fd4
- f75940ca
- 346ceabb
- d54c15b3
- e0e787e3
- 535b0bb5
- e31f5ee7
- 90a1fa1a
- ac8200cf
- 6ff90b16
- 82de5c70
- e8ae3350
- 53a1554e
- 07faee79
- 99e1d2e8
- c5be87d0
- 1c62f948
- b8c340e6
- 7db12f36
- c7b9e68a
- a6aa793b
- 5a0385c7
summary: Confronted with the print match, Nora lies again and Eli starts to arrest her. Walter falsely
  confesses and is taken away, leaving her his rosary.
pattern:
  cause: loved_one_in_danger
  method: take_blame
  outcome: ally_lost
  response: conceal
turn: e31f5ee7
facts:
- subject: lab result
  attribute: payoff
  aspect: prints
  value: Eli knows every print on Celeste is Nora's
  source:
    episode: 7
    line: 38417b7a
    quote: You swore you never touched her. Every print on that body is yours.
  scene: 1
  line_number: 2
  known_by:
  - Eli
  - Nora
  - Walter
  goals:
  - G3
- subject: Nora
  attribute: event
  aspect: second lie
  value: claims a Monday four o'clock makeup lesson; Eli disbelieves it
  source:
    episode: 7
    line: f75940ca
    quote: I gave her a makeup lesson. Monday, four o'clock. She wanted a softer jaw, so we tried Warm
      Bisque.
  scene: 1
  line_number: 8
  claimed: true
  known_by:
  - Eli
  - Nora
  - Walter
  goals:
  - G3
- subject: story day
  attribute: schedule
  aspect: time
  value: Thursday, 10:12 a.m.
  source:
    episode: 7
    line: e0e787e3
    quote: Thursday, ten-twelve. Ms. Vale, I'm arresting you for the murder of Celeste Ashford.
  scene: 1
  line_number: 11
  lasts: scene
- subject: Walter
  attribute: event
  aspect: confession
  value: falsely confesses on tape to killing Celeste over the debt, in gloves, and making Nora move her
  source:
    episode: 7
    line: e31f5ee7
    quote: Is that machine running, Detective? Good. I sent Mrs. Ashford to her rest.
  scene: 1
  line_number: 13
  claimed: true
  known_by:
  - Eli
  - Nora
  - Walter
  goals:
  - G3
- subject: Walter
  attribute: whereabouts
  value: cuffed, in Eli's custody
  source:
    episode: 7
    line: 99e1d2e8
    quote: Eli closes the cuffs on Walter's wrists.
  scene: 1
  line_number: 21
  goals:
  - G3
- subject: lip paint
  attribute: holder
  value: Eli, bagged; he does not know its meaning
  source:
    episode: 7
    line: 7db12f36
    quote: Eli bags it with the print card and steers him toward the door.
  scene: 1
  line_number: 25
  goals:
  - G2
- subject: print card
  attribute: holder
  value: Eli, bagged
  source:
    episode: 7
    line: 7db12f36
    quote: Eli bags it with the print card and steers him toward the door.
  scene: 1
  line_number: 25
- subject: Nora's statement
  attribute: setup
  value: she goes free if it matches Walter's
  source:
    episode: 7
    line: c7b9e68a
    quote: I'll need your statement, Ms. Vale. If it matches his, you're free.
  scene: 1
  line_number: 26
  goals:
  - G3
- subject: rosary
  attribute: holder
  value: Nora
  source:
    episode: 7
    line: a6aa793b
    quote: Passing Nora, Walter works the rosary off his left hand and into hers.
  scene: 1
  line_number: 27
