lines:
- d7e174e3
- 5ad9839f
- 152b9f94
- e0da24a8
- 8390d0bf
- d8fb978b
- ea0ad5ab
- 66251b2d
- b5e95925
- b1bc3946
- 79c6d278
- 6514bb24
- e50c3284
- 5417dee0
- b23fa4e5
- 3d96cf1e
- b2f78873
- 27a93166
- 9ef9744a
- 99a1f163
- 98e72917
- 95ee34a0
- 116a892a
summary: Nora plays Adrian his threat and dials Eli until he promises a delay. He asks whether the phone
  is the only copy, and she hesitates.
pattern:
  cause: deadline
  method: blackmail
  outcome: costly_win
  response: give_ultimatum
turn: b2f78873
facts:
- subject: Adrian
  attribute: knows
  aspect: second phone
  value: Nora has the phone with his recorded threats, including leaving the marriage in an urn
  source:
    episode: 5
    line: e0da24a8
    quote: She recorded you. There's more, but that's the one I'd play a jury.
  scene: 1
  line_number: 4
  known_by:
  - Nora
  - Adrian
  goals:
  - G4
- subject: Walter's debt
  attribute: event
  aspect: offer
  value: Adrian offers to forgive it; Nora refuses
  source:
    episode: 5
    line: b1bc3946
    quote: Then think of your father. I could forgive his debt tonight. He could grow old in his own home.
  scene: 1
  line_number: 10
  known_by:
  - Nora
  - Adrian
- subject: delay
  attribute: setup
  aspect: promise
  value: Adrian promises to sign a delay Thursday morning
  source:
    episode: 5
    line: b2f78873
    quote: Very well. I'll sign a delay in the morning. Hang up, please.
  scene: 1
  line_number: 17
  claimed: true
  known_by:
  - Nora
  - Adrian
  goals:
  - G4
- subject: second phone
  attribute: holder
  value: Nora; gold with a cracked corner
  source:
    episode: 5
    line: 95ee34a0
    quote: Nora draws the phone against her chest. Adrian begins to smile.
  scene: 1
  line_number: 22
  goals:
  - G4
- subject: second phone
  attribute: amount
  aspect: copies
  value: Nora unconvincingly claims there are copies
  source:
    episode: 5
    line: 116a892a
    quote: Of course not.
  scene: 1
  line_number: 23
  claimed: true
  known_by:
  - Nora
  - Adrian
  goals:
  - G4
