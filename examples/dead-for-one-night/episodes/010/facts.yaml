lines:
- a4c0abb4
- b8475058
- f8a0e26f
- 01a88a43
- fa1c1b86
- f0e49920
- 85bfafb0
- 3ba1a1a5
- a0b9c56b
- ff293fc0
- 1610966b
- 4b401351
- 7546d74f
- ea057124
- ef312972
- d25ce222
- 788d767e
- c3046e38
- 43edc07d
- ebda2355
- 420e02b3
- e3a51411
- a7d6ae90
- 43839d56
- 9090c29f
- b47d9334
- a8949ea8
- 29da4e9e
- c20effb4
summary: Lena stops the cremation, and Nora goads Adrian into naming the blue lips, so Eli arrests him.
  Walter retracts, and Nora begins her statement holding his hand.
pattern:
  cause: public_insult
  method: set_trap
  outcome: costly_win
  response: commit
turn: 4b401351
facts:
- subject: objection
  attribute: payoff
  value: Lena lodges it at nine; Celeste is unburned and held for autopsy
  source:
    episode: 10
    line: b8475058
    quote: Adrian reaches for the red button. Lena covers it with her objection.
  scene: 1
  line_number: 2
  goals:
  - G1
- subject: Adrian
  attribute: event
  aspect: slip
  value: says Celeste's lips were blue while they are painted rose
  source:
    episode: 10
    line: 4b401351
    quote: Smiling? Her lips were blue! There was nothing peaceful about it!
  scene: 1
  line_number: 12
  known_by:
  - Nora
  - Eli
  - Lena
  - Walter
  - Adrian
  goals:
  - G1
- subject: Adrian's statement
  attribute: payoff
  aspect: alibi
  value: Eli reads it back, proving Adrian saw her before Walter came
  source:
    episode: 10
    line: 788d767e
    quote: Your words. Away all night. First saw her laid out. Lips pink as our wedding day. So when did
      you see blue?
  scene: 1
  line_number: 17
  goals:
  - G1
- subject: Adrian
  attribute: whereabouts
  value: arrested for murder at 9:03, in the cuffs taken off Walter; inherits nothing
  source:
    episode: 10
    line: 420e02b3
    quote: Nine-oh-three. Adrian Ashford, you're under arrest for murder.
  scene: 1
  line_number: 21
  goals:
  - G1
- subject: Walter
  attribute: event
  aspect: retraction
  value: withdraws his false confession
  source:
    episode: 10
    line: a7d6ae90
    quote: I bore false witness, Detective. She had departed before I found her.
  scene: 1
  line_number: 23
- subject: Nora
  attribute: event
  aspect: charges
  value: loses her license; she, Walter and Lena face charges
  source:
    episode: 10
    line: 43839d56
    quote: All three of you still face charges. And your license is gone, Nora.
  scene: 1
  line_number: 24
- subject: lip brush
  attribute: holder
  value: out of Nora's hair, laid beside Celeste
  source:
    episode: 10
    line: b47d9334
    quote: Nora draws the lip brush from her hair and lays it beside Celeste.
  scene: 1
  line_number: 26
