lines:
- e6e76d1e
- 5d9e4c36
- 315f59c4
- b080c2fc
- 0e458c67
- 5e4c8876
- fafa42bd
- 6d2b5955
- 459a1ad8
- ee0f9630
- 2350cecc
- '89750586'
- 48e0606f
- 9713b274
- e2559952
- f0bd0226
- d6dbbbee
- 8ddab4de
- 60a1554d
- '95749719'
- a6032fce
- '60262346'
- 69c44329
summary: Nora takes the forged certificate and tricks Lena into admitting the sedative. Lena promises
  to object on Wednesday, then takes a call from Adrian.
pattern:
  cause: deadline
  method: bluff
  outcome: power_shifts
  response: give_ultimatum
turn: e2559952
facts:
- subject: forged certificate
  attribute: schedule
  aspect: signing
  value: Lena signed at 9 p.m. Monday, before Celeste died
  source:
    episode: 3
    line: 315f59c4
    quote: Nine last night. Somewhat ahead of the Lord. Put it back, child.
  scene: 1
  line_number: 3
  known_by:
  - Nora
  - Walter
  - Lena
  goals:
  - G5
- subject: Lena
  attribute: wardrobe
  aspect: glasses
  value: mended with blue thread
  source:
    episode: 3
    line: 0e458c67
    quote: Nora blocks the aisle before Lena, angular and copper-haired, her glasses mended with blue
      thread.
  scene: 2
  line_number: 5
- subject: Lena
  attribute: knows
  aspect: hoax
  value: Nora painted Celeste alive and giggling at 11 p.m. Monday; Eli must not know
  source:
    episode: 3
    line: 6d2b5955
    quote: I painted her dead at eleven last night. She kept giggling.
  scene: 2
  line_number: 8
  known_by:
  - Nora
  - Lena
  goals:
  - G3
- subject: Nora
  attribute: knows
  aspect: sedative
  value: Lena supplied one vial of sedative
  source:
    episode: 3
    line: e2559952
    quote: One! It was one vial, and I weighed her twice!
  scene: 2
  line_number: 15
  known_by:
  - Nora
  - Lena
  goals:
  - G2
- subject: Lena
  attribute: knows
  aspect: cause of death
  value: believes her sedative killed Celeste
  source:
    episode: 3
    line: d6dbbbee
    quote: She was supposed to wake up. I keep redoing the arithmetic. I killed her.
  scene: 2
  line_number: 17
  claimed: true
  known_by:
  - Nora
  - Lena
  goals:
  - G2
- subject: objection
  attribute: setup
  aspect: promise
  value: Lena promises to sign Wednesday afternoon in the chapel before Eli
  source:
    episode: 3
    line: 60a1554d
    quote: Tomorrow. Wednesday afternoon, here. I'll sign it in front of him.
  scene: 2
  line_number: 19
  claimed: true
  known_by:
  - Nora
  - Lena
  goals:
  - G2
- subject: forged certificate
  attribute: holder
  value: Nora
  source:
    episode: 3
    line: '95749719'
    quote: Nora leaves with the forged certificate.
  scene: 2
  line_number: 20
  goals:
  - G3
- subject: Adrian
  attribute: event
  aspect: call
  value: phones Lena after her promise, unknown to Nora
  source:
    episode: 3
    line: 69c44329
    quote: You sound as if you owe someone something.
  scene: 2
  line_number: 23
  known_by:
  - Adrian
  - Lena
  goals:
  - G2
