lines:
- 1c3ae549
- '69006166'
- e540abeb
- 19d29942
- 6f87791f
- 95cc0266
- b7a4c9ec
- b2fdc825
- b063c613
- 0d2b4f48
- 2413882d
- 8e23827d
- 90452af3
- 848baf0c
- 22c9093d
- f5d2e0b4
- d9873fc9
- 18e7fe3c
- 5bf7f083
- 62f0d59e
- 2d76fd88
- b3753180
- 30138ccf
- 9511e312
summary: Frightened by Adrian, Lena refuses to object and accuses Nora before Eli. Eli takes the print
  card to the lab, and Adrian calls in Walter's debt.
pattern:
  cause: old_guilt
  method: betray
  outcome: ally_lost
  response: strike_back
turn: b2fdc825
facts:
- subject: Adrian
  attribute: knows
  aspect: sedative
  value: the sedative was Lena's; Eli must not know
  source:
    episode: 4
    line: '69006166'
    quote: Whose sedative will they find? Let her burn, and I need never have asked.
  scene: 1
  line_number: 2
  known_by:
  - Adrian
  - Lena
  - Nora
  goals:
  - G2
- subject: story day
  attribute: new_day
  value: Wednesday, 3 p.m.
  source:
    episode: 4
    line: 19d29942
    quote: Wednesday, three p.m. I hear you're stopping the cremation, Doctor?
  scene: 1
  line_number: 4
  lasts: day
- subject: objection
  attribute: event
  aspect: refusal
  value: Lena leaves it unsigned, calls the death natural and accuses Nora of pressure
  source:
    episode: 4
    line: b2fdc825
    quote: The death was natural. Ms. Vale cornered me last night and pressured me to say otherwise.
  scene: 1
  line_number: 8
  goals:
  - G2
- subject: forged certificate
  attribute: holder
  value: Nora, in her apron, not shown to Eli
  source:
    episode: 4
    line: 90452af3
    quote: She pushes the paper back down.
  scene: 1
  line_number: 13
  goals:
  - G3
- subject: lab result
  attribute: setup
  aspect: prints
  value: print comparison due Thursday
  source:
    episode: 4
    line: f5d2e0b4
    quote: Lab? Ross. One card, against the prints on the Ashford body. Thursday? Good.
  scene: 1
  line_number: 16
  goals:
  - G4
- subject: print card
  attribute: holder
  value: Eli takes it to the lab
  source:
    episode: 4
    line: 5bf7f083
    quote: He leaves with the card. At Adrian's nod, Lena follows.
  scene: 1
  line_number: 19
  goals:
  - G4
- subject: Walter
  attribute: whereabouts
  aspect: home
  value: he and Nora live above the funeral home
  source:
    episode: 4
    line: 2d76fd88
    quote: Have patience with me, sir, and I will pay thee all. We live upstairs.
  scene: 1
  line_number: 21
- subject: Walter's debt
  attribute: schedule
  value: called in by Adrian, due Friday in full
  source:
    episode: 4
    line: 30138ccf
    quote: Friday, in full. Thank your daughter.
  scene: 1
  line_number: 23
  known_by:
  - Adrian
  - Walter
  - Nora
  goals:
  - G4
- subject: second phone
  attribute: holder
  value: Nora, in her apron
  source:
    episode: 4
    line: 9511e312
    quote: In her apron, Nora's hand closes on the second phone.
  scene: 1
  line_number: 24
  goals:
  - G4
