lines:
- 79c400dc
- 70eb40f5
- '94151843'
- 125a7ad6
- e42e9a2c
- d9e96c16
- 3a0bdbad
- bee2ea02
- caf57144
- 28e3e6db
- 6e10a820
- 1654acdd
- c3828c00
- 352c27f1
- 7f390fbe
- cb830194
- c822aa74
- 4eb9ae74
- 88989aad
- 3991c0ec
- e2a58b18
- 2fc71b15
- 3ae1568f
- 1b549e74
summary: Nora finds blue lips under Chapel Rose and learns Walter hid the poison because he thought her
  guilty. He believes her account of the hoax but wants the body burned, and dares her to turn him in.
pattern:
  cause: suspicion
  method: find_clue
  outcome: secret_exposed
  response: conceal
turn: 6e10a820
facts:
- subject: second phone
  attribute: holder
  value: Nora; it holds the photo of Celeste winking in gray corpse makeup
  source:
    episode: 2
    line: 79c400dc
    quote: Fingers still inked, Nora holds the second phone beside Celeste's face. On it, Celeste winks
      through gray corpse makeup.
  scene: 1
  line_number: 1
  known_by:
  - Nora
  - Walter
  goals:
  - G4
- subject: Celeste
  attribute: injury
  aspect: lips
  value: ink blue from poison under the paint; Nora had left them Dove Gray
  source:
    episode: 2
    line: '94151843'
    quote: She swabs the rose lips. Underneath, they are ink blue.
  scene: 1
  line_number: 3
  known_by:
  - Nora
  - Walter
  goals:
  - G1
- subject: rosary
  attribute: holder
  value: Walter, around his left hand
  source:
    episode: 2
    line: 125a7ad6
    quote: Walter, stooped, white crew cut, a rosary around his left hand, enters in shirtsleeves.
  scene: 1
  line_number: 4
- subject: Walter
  attribute: ability
  aspect: handedness
  value: left-handed
  source:
    episode: 2
    line: caf57144
    quote: His left hand catches it.
  scene: 1
  line_number: 9
  goals:
  - G6
- subject: Nora
  attribute: knows
  aspect: repainting
  value: Walter found Celeste at dawn and covered her blue lips with Chapel Rose before anyone came, thinking
    Nora guilty; Eli must not know
  source:
    episode: 2
    line: 6e10a820
    quote: I saw you leave last night with your kit. At dawn I found her departed, with that mouth. I
      covered it before another soul came.
  scene: 1
  line_number: 11
  known_by:
  - Nora
  - Walter
  goals:
  - G1
- subject: Walter
  attribute: bond
  aspect: Nora
  value: Nora is his only child
  source:
    episode: 2
    line: c3828c00
    quote: I have only the one child.
  scene: 1
  line_number: 13
  goals:
  - G4
- subject: Walter
  attribute: knows
  aspect: hoax
  value: Celeste paid Nora to fake her death; Nora says she left her laughing; he believes her
  source:
    episode: 2
    line: c822aa74
    quote: She paid me to fake it, to escape her husband. I left her laughing.
  scene: 1
  line_number: 17
  known_by:
  - Nora
  - Walter
  goals:
  - G4
- subject: Celeste
  attribute: condition
  aspect: lip color
  value: painted rose again
  source:
    episode: 2
    line: 88989aad
    quote: He brushes the lips rose again and pockets the lip paint.
  scene: 1
  line_number: 19
  goals:
  - G2
- subject: lip paint
  attribute: holder
  value: Walter, in his pocket
  source:
    episode: 2
    line: 88989aad
    quote: He brushes the lips rose again and pockets the lip paint.
  scene: 1
  line_number: 19
