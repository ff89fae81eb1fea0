lines:
- 39a5cf6b
- 97b9d0d9
- e32cba9f
- c0e7e55b
- 82dde387
- b42c5c40
- d6ecd77d
- 502a3ad3
- e1afd3af
- f66009a7
- 7c195b57
- 37fb9afa
- aa74266e
- 85e094fc
- c62fd2fe
- 58f7b6ae
- 83edfda3
- 72bb2594
- 2f7b7910
- c88d0849
- b86aca97
- 5085d9c0
summary: Shown the blue lips, Lena admits telling her lover Adrian about the hoax and signs the objection.
  Nora repaints the lips to trap him.
pattern:
  cause: deadline
  method: win_over_enemy
  outcome: ally_gained
  response: strike_back
turn: d6ecd77d
facts:
- subject: story day
  attribute: new_day
  value: Friday, 8:35 a.m.
  source:
    episode: 9
    line: e32cba9f
    quote: Friday, eight thirty-five. She burns in twenty-five minutes, Doctor.
  scene: 1
  line_number: 3
  lasts: day
  goals:
  - G1
- subject: Lena
  attribute: knows
  aspect: cause of death
  value: has seen the blue lips; her sedative cannot cause them
  source:
    episode: 9
    line: d6ecd77d
    quote: That's a stain. My sedative can't do that, at any dose. Someone gave her something else.
  scene: 1
  line_number: 7
  known_by:
  - Nora
  - Lena
  - Eli
  goals:
  - G1
- subject: Lena
  attribute: bond
  aspect: Adrian
  value: his lover; told him of the hoax
  source:
    episode: 9
    line: e1afd3af
    quote: Adrian. In bed. I thought if he knew she was leaving, he'd choose me.
  scene: 1
  line_number: 9
  known_by:
  - Nora
  - Lena
  - Eli
  - Adrian
  goals:
  - G1
- subject: objection
  attribute: holder
  value: signed, in Lena's pocket; Adrian must not know until the furnace
  source:
    episode: 9
    line: 85e094fc
    quote: She signs the objection against the drawer and pockets it.
  scene: 1
  line_number: 14
  known_by:
  - Nora
  - Lena
  - Eli
  goals:
  - G1
- subject: Celeste
  attribute: condition
  aspect: lip color
  value: repainted rose by Nora
  source:
    episode: 9
    line: 2f7b7910
    quote: Nora strokes rose over the blue.
  scene: 1
  line_number: 19
  known_by:
  - Nora
  - Lena
  - Eli
  goals:
  - G1
- subject: lip paint
  attribute: holder
  value: Eli
  source:
    episode: 9
    line: b86aca97
    quote: She finishes the lips and drops the lip paint back in his palm.
  scene: 1
  line_number: 21
- subject: Adrian's statement
  attribute: setup
  aspect: trap
  value: Nora plans to make Adrian name the lips' true color
  source:
    episode: 9
    line: 5085d9c0
    quote: Then let him tell us what color they were.
  scene: 1
  line_number: 22
  known_by:
  - Nora
  - Lena
  - Eli
  goals:
  - G1
