lines:
- 2528d9b9
- 956c24ad
- 2e6cd68b
- 0385584f
- b01a1b91
- a7682833
- 315aef7c
- 9a83c6a9
- 0e04e6ae
- a8faae62
- cde09636
- a4255751
- 02b8fb55
- 885c60e5
- 43d490d8
- d137935e
- 5cf1a67a
- 0857c71e
- 7c8e3c3e
- 63f8149f
- 98a3cf3e
- 71ede971
- b707e23a
- e9a345fe
summary: Nora summons Eli to the cold room and confesses everything on tape. He will charge her but agrees
  to bring Lena to the body.
pattern:
  cause: loved_one_in_danger
  method: confess
  outcome: ally_gained
  response: seek_help
turn: 9a83c6a9
facts:
- subject: rosary
  attribute: holder
  value: Nora
  source:
    episode: 8
    line: 2528d9b9
    quote: Rosary in her fist, Nora punches her code again and again. Eli arrives, phone buzzing.
  scene: 1
  line_number: 1
- subject: story day
  attribute: schedule
  aspect: time
  value: Thursday, nearly midnight
  source:
    episode: 8
    line: 956c24ad
    quote: Fourteen alerts. What? It's Thursday, nearly midnight.
  scene: 1
  line_number: 2
  lasts: scene
- subject: Nora's statement
  attribute: payoff
  value: Nora records the truth instead of backing Walter
  source:
    episode: 8
    line: 0e04e6ae
    quote: Celeste paid me forty thousand dollars to make her look dead.
  scene: 1
  line_number: 9
  known_by:
  - Nora
  - Eli
  goals:
  - G3
- subject: Eli
  attribute: knows
  aspect: hoax
  value: the hoax, $40,000, Lena's sedative and early signature, the burned phone and Walter's repainting
  source:
    episode: 8
    line: 0857c71e
    quote: He found her poisoned and thought I'd done it. He painted over her lips. That's the pot you
      took.
  scene: 1
  line_number: 18
  known_by:
  - Nora
  - Eli
  goals:
  - G1
- subject: Nora
  attribute: event
  aspect: charges
  value: Eli will charge her with fraud and obstruction
  source:
    episode: 8
    line: 63f8149f
    quote: That's fraud and obstruction. I'm charging you. You'll never work again.
  scene: 1
  line_number: 20
  known_by:
  - Nora
  - Eli
- subject: forged certificate
  attribute: holder
  value: Eli
  source:
    episode: 8
    line: 71ede971
    quote: He pockets the license, the forged certificate and the recorder.
  scene: 1
  line_number: 22
  goals:
  - G2
- subject: Nora's license
  attribute: holder
  value: Eli
  source:
    episode: 8
    line: 71ede971
    quote: He pockets the license, the forged certificate and the recorder.
  scene: 1
  line_number: 22
- subject: objection
  attribute: setup
  aspect: last chance
  value: Eli will bring Lena by morning; unless she signs, Celeste burns at nine
  source:
    episode: 8
    line: b707e23a
    quote: I'll have her here by morning. If Lena won't sign, she burns at nine and I keep you both.
  scene: 1
  line_number: 23
  known_by:
  - Nora
  - Eli
  goals:
  - G2
