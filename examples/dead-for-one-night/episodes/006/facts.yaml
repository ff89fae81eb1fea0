lines:
- 5596701c
- 15d1303c
- b37b81dc
- 6d17998d
- 2fafad95
- f4cdc33c
- b2c456a3
- ae463445
- 9c36d007
- bf40f07d
- 70dee8eb
- f572ae30
- e5db21c3
- 2d21d39f
- 7a01fee1
- f2b7b0d1
- 5e67edbb
- 98caea47
- e3dbde90
- dcf10f5f
- 9125e267
- b62da42e
- a4158e1a
- '27449165'
summary: Adrian refuses the delay and uses Walter's signature to make Nora surrender the second phone,
  which he burns. Eli arrives with the lab result.
pattern:
  cause: loved_one_in_danger
  method: blackmail
  outcome: resource_lost
  response: withdraw
turn: 7a01fee1
facts:
- subject: story day
  attribute: new_day
  value: Thursday morning
  source:
    episode: 6
    line: 15d1303c
    quote: Thursday morning, in ink. One telephone, gold.
  scene: 1
  line_number: 2
  lasts: day
- subject: delay
  attribute: payoff
  aspect: promise
  value: Adrian breaks his promise and signs no delay
  source:
    episode: 6
    line: 6d17998d
    quote: There won't be one. It was my wife's phone, and I'm next of kin.
  scene: 1
  line_number: 4
  known_by:
  - Nora
  - Adrian
  goals:
  - G2
- subject: removal slip
  attribute: holder
  value: Adrian; signed by Walter, implicating him
  source:
    episode: 6
    line: bf40f07d
    quote: He holds up a removal slip, signed Walter Vale in a backward slant.
  scene: 1
  line_number: 10
  known_by:
  - Nora
  - Adrian
  goals:
  - G4
- subject: Adrian
  attribute: event
  aspect: promise
  value: says he will never name Walter to Eli
  source:
    episode: 6
    line: 5e67edbb
    quote: Eli will never hear his name from me.
  scene: 1
  line_number: 17
  claimed: true
  known_by:
  - Nora
  - Adrian
- subject: second phone
  attribute: holder
  value: destroyed in the furnace by Adrian, with recordings and photo
  source:
    episode: 6
    line: dcf10f5f
    quote: Eyes wet, he tosses it into the furnace.
  scene: 1
  line_number: 20
  known_by:
  - Nora
  - Adrian
  goals:
  - G3
- subject: cremation
  attribute: schedule
  value: still Friday at nine
  source:
    episode: 6
    line: 9125e267
    quote: Tomorrow at nine, as arranged. Do make her lovely.
  scene: 1
  line_number: 21
  goals:
  - G2
- subject: print card
  attribute: holder
  value: Eli, in its brown envelope, with the lab result known
  source:
    episode: 6
    line: a4158e1a
    quote: Eli walks in, the print card showing from its brown envelope.
  scene: 1
  line_number: 23
  goals:
  - G4
