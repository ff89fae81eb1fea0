lines:
- e4df7e5c
- eba3a63b
- aa38df84
- d39c2384
- 56ef8fbb
- 4805cde5
- 121397e3
- e23eefd2
- 54f5870b
- 9ab4c378
- bebc8b06
- bbbc50db
- 96ea9335
- 1645a99e
- 3dbc9bfb
- 4baad06c
- 6e52dcf0
- 3cd0cf58
- ead806c0
- 3c3fcf3f
- 26ed9a94
- 744ee0c3
- c2bc66b4
- 57b61686
- a422dac1
summary: Nora finds Celeste, whom she made up to look dead, really dead, and swears to Eli she never touched
  her. Adrian gives his alibi, has Nora fingerprinted, hires her and whispers that he knows of the payment.
pattern:
  cause: rival_advance
  method: set_trap
  outcome: greater_threat
  response: conceal
turn: 3dbc9bfb
facts:
- subject: Celeste
  attribute: wardrobe
  aspect: clothes
  value: ivory silk
  source:
    episode: 1
    line: e4df7e5c
    quote: Nora, wiry, a lip brush pinning her black hair, unzips a body bag on Celeste, ash-blond in
      ivory silk.
  scene: 1
  line_number: 1
- subject: Celeste
  attribute: life
  value: really dead, aged 34
  source:
    episode: 1
    line: d39c2384
    quote: You're cold. Celeste, it's makeup. I only made you look dead.
  scene: 1
  line_number: 4
  goals:
  - G1
- subject: Adrian
  attribute: wardrobe
  aspect: lapel
  value: pearl earring pinned on lapel
  source:
    episode: 1
    line: 56ef8fbb
    quote: Adrian, tall, a pearl earring on his lapel, ushers in Eli, a stocky, bearded detective.
  scene: 1
  line_number: 5
- subject: story day
  attribute: new_day
  value: Tuesday, 9 a.m.; Celeste died overnight
  source:
    episode: 1
    line: 121397e3
    quote: Tuesday, nine a.m. Where were you last night?
  scene: 1
  line_number: 7
  lasts: day
- subject: Adrian's statement
  attribute: setup
  aspect: alibi
  value: Away all night; first saw Celeste after Walter laid her out, lips pink as their wedding day.
    Eli wrote it down.
  source:
    episode: 1
    line: e23eefd2
    quote: Away, all night. I first saw her after Walter, the undertaker, laid her out. Lips pink as our
      wedding day.
  scene: 1
  line_number: 8
  claimed: true
  known_by:
  - Adrian
  - Eli
  - Nora
  goals:
  - G1
- subject: Celeste
  attribute: condition
  aspect: prints
  value: one person's prints all over her face, lifted by Eli
  source:
    episode: 1
    line: bebc8b06
    quote: Prints, all over her face. One person's. Nora, have you started on her?
  scene: 1
  line_number: 11
  goals:
  - G4
- subject: Nora
  attribute: event
  aspect: sworn lie
  value: Swore to Eli she never touched Celeste and was home all night washing brushes
  source:
    episode: 1
    line: 1645a99e
    quote: You lived with me two years, Eli. I swear I never touched her.
  scene: 1
  line_number: 14
  claimed: true
  known_by:
  - Nora
  - Eli
  - Adrian
  goals:
  - G3
- subject: Eli
  attribute: bond
  aspect: Nora
  value: lived with Nora for two years
  source:
    episode: 1
    line: 1645a99e
    quote: You lived with me two years, Eli. I swear I never touched her.
  scene: 1
  line_number: 14
  goals:
  - G3
- subject: print card
  attribute: holder
  value: Eli, with Nora's prints on it
  source:
    episode: 1
    line: 26ed9a94
    quote: Eli carries the print card and tape to the door.
  scene: 1
  line_number: 21
  goals:
  - G4
- subject: cremation
  attribute: schedule
  value: Friday at nine; Adrian wants Nora to do the face
  source:
    episode: 1
    line: 744ee0c3
    quote: The cremation is Friday at nine. I'd like you to do her face, Miss Vale.
  scene: 1
  line_number: 22
  goals:
  - G2
- subject: Adrian
  attribute: knows
  aspect: payment
  value: Celeste paid Nora $40,000; Eli must not know
  source:
    episode: 1
    line: a422dac1
    quote: Forty thousand. I trust that covers Friday too.
  scene: 1
  line_number: 25
  known_by:
  - Nora
  - Adrian
  goals:
  - G3
