- episode: 3
  number: 1
  scene: 1
  location: PREP ROOM
  size: medium
  angle: low
  movement: handheld
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, drops a telephone receiver
    into its cradle and yanks a blue-bordered certificate from a ledger with inked fingers, speaking sharply.
    White surgical light spills into the office alcove of a green-tiled room.
  lines:
  - e6e76d1e
  - 5d9e4c36
  dialogue:
  - speaker: NORA
    text: Not you. Her. When did the medical examiner sign this?
  transition: cut
  sound: Receiver clunks, paper slides
  music: Ticking pulse starts
  repairs:
  - kind: omission
    dimension: wardrobe
    state: Nora's fingers are still inked
    before: Nora, 29, black hair pinned with a lip brush, charcoal apron, drops a telephone receiver into
      its cradle and yanks a blue-bordered certificate from a ledger, speaking sharply. White surgical
      light spills into the office alcove of a green-tiled room.
    after: Nora, 29, black hair pinned with a lip brush, charcoal apron, drops a telephone receiver into
      its cradle and yanks a blue-bordered certificate from a ledger with inked fingers, speaking sharply.
      White surgical light spills into the office alcove of a green-tiled room.
    source:
      episode: 2
      line: 79c400dc
      quote: Fingers still inked, Nora holds the second phone beside Celeste's face. On it, Celeste winks
        through gray corpse makeup.
- episode: 3
  number: 2
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: high
  movement: static
  seconds: 5.0
  characters:
  - Walter
  description: Walter, 61, stooped, white crew cut, shirtsleeves, speaks wearily toward frame left and
    holds out his rosary-wound left hand, palm up. White surgical light cuts across his lined face, with
    the green tiles of a mortuary behind him.
  lines:
  - 315f59c4
  dialogue:
  - speaker: WALTER
    text: Nine last night. Somewhat ahead of the Lord. Put it back, child.
  transition: cut
  sound: Beads click
- episode: 3
  number: 3
  scene: 1
  location: PREP ROOM
  size: insert
  angle: eye level
  movement: static
  seconds: 2.0
  description: Ink-stained fingers fold a blue-bordered certificate across its green signature and push
    it deep into the pocket of a charcoal apron. Foundation swatches stripe the left wrist, bright under
    hard white light against a blur of green tile.
  lines:
  - b080c2fc
  transition: cut
  sound: Paper creases
- episode: 3
  number: 4
  scene: 2
  location: VIEWING CHAPEL
  size: wide
  angle: eye level
  movement: static
  seconds: 3.0
  characters:
  - Nora
  - Lena
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, steps from the left to block
    a chapel aisle. Lena, 38, cropped copper hair, thread-mended glasses, camel coat over scrubs, stops
    short. Six pews and a velvet curtain glow amber at night.
  lines:
  - 0e458c67
  transition: cut
  sound: Footsteps halt
  music: Sparse plucked strings
- episode: 3
  number: 5
  scene: 2
  location: VIEWING CHAPEL
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 6.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, charcoal apron, speaks firmly
    toward frame right with her shoulders squared. Amber chapel light warms one cheek while wooden pews
    recede into the night shadows behind her.
  lines:
  - 5e4c8876
  dialogue:
  - speaker: NORA
    text: Stop the cremation, Dr. Shaw. One objection from you and Celeste gets an autopsy.
  transition: cut
  sound: Quiet room tone
- episode: 3
  number: 6
  scene: 2
  location: VIEWING CHAPEL
  size: close-up
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat collar, speaks
    toward frame left with her chin raised and her neck rigid. Amber chapel light glints on her lenses
    against a blurred velvet curtain.
  lines:
  - fafa42bd
  dialogue:
  - speaker: LENA
    text: Her heart failed. She was my best friend, and nobody is cutting her open.
  transition: cut
  sound: Coat rustle
- episode: 3
  number: 7
  scene: 2
  location: VIEWING CHAPEL
  size: close-up
  angle: eye level
  movement: push in
  seconds: 4.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, leans closer and speaks
    evenly, watching frame right with an unblinking stare. Low amber light edges her cheekbone against
    the soft darkness of a funeral chapel.
  lines:
  - 6d2b5955
  dialogue:
  - speaker: NORA
    text: I painted her dead at eleven last night. She kept giggling.
  transition: cut
  sound: Floorboard creak
- episode: 3
  number: 8
  scene: 2
  location: VIEWING CHAPEL
  size: insert
  angle: eye level
  movement: tilt
  seconds: 3.0
  description: A woman's hand with ink-stained fingertips raises a creased, blue-bordered certificate,
    a looping green ink signature along its bottom edge. Amber lamplight glows through the paper, with
    the wooden pews of a dim chapel blurred behind it.
  lines:
  - 459a1ad8
  - ee0f9630
  dialogue:
  - speaker: NORA
    text: You certified her at nine.
  transition: cut
  sound: Paper snaps open
  music: Low accent
- episode: 3
  number: 9
  scene: 2
  location: VIEWING CHAPEL
  size: medium close-up
  angle: low
  movement: static
  seconds: 5.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat over scrubs,
    pushes her glasses up with one finger and answers coldly toward frame left. Amber chapel light falls
    over her and the velvet curtain behind.
  lines:
  - 2350cecc
  dialogue:
  - speaker: LENA
    text: A clerical error. And you have just placed yourself in her bedroom.
  transition: cut
  sound: Quiet room tone
- episode: 3
  number: 10
  scene: 2
  location: VIEWING CHAPEL
  size: medium
  angle: over the shoulder
  movement: track
  seconds: 6.0
  characters:
  - Nora
  - Lena
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, advances while speaking scornfully,
    a blue-bordered certificate in hand. In the right foreground Lena, 38, cropped copper hair, camel
    coat, stiffens and retorts. Amber light fills the narrow chapel aisle.
  lines:
  - '89750586'
  - 48e0606f
  dialogue:
  - speaker: NORA
    text: Where I saw the sedative. Some butcher gave that tiny woman four vials.
  - speaker: LENA
    text: That's absurd.
  transition: cut
  sound: Slow footstep
  music: Strings quicken
- episode: 3
  number: 11
  scene: 2
  location: VIEWING CHAPEL
  size: extreme close-up
  angle: eye level
  movement: push in
  seconds: 5.0
  characters:
  - Lena
  description: Lena, 38, angular face, copper fringe, glasses mended with blue thread, listens with her
    jaw working and her lips pressed white. Her eyelid twitches behind a lens that reflects the small
    amber lamps of a dark chapel.
  lines:
  - 9713b274
  dialogue:
  - speaker: NORA
    text: Four, lined up on the vanity. They can't even have weighed her.
  transition: smash cut
  sound: Tight breathing
- episode: 3
  number: 12
  scene: 2
  location: VIEWING CHAPEL
  size: medium close-up
  angle: eye level
  movement: handheld
  seconds: 4.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat over scrubs,
    lunges toward frame left shouting, one finger thrust upward and her neck taut. Amber chapel light
    flashes across her lenses before a velvet curtain.
  lines:
  - e2559952
  dialogue:
  - speaker: LENA
    text: One! It was one vial, and I weighed her twice!
  transition: cut
  sound: Chapel echo
  music: Strings cut out
- episode: 3
  number: 13
  scene: 2
  location: VIEWING CHAPEL
  size: full
  angle: high
  movement: static
  seconds: 3.0
  characters:
  - Nora
  - Lena
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, stands motionless at left
    holding a blue-bordered certificate. Lena, 38, cropped copper hair, camel coat over scrubs, sinks
    onto a pew at right. Amber light pools in the night chapel.
  lines:
  - f0bd0226
  transition: cut
  sound: Pew creaks
- episode: 3
  number: 14
  scene: 2
  location: VIEWING CHAPEL
  size: close-up
  angle: high
  movement: push in
  seconds: 6.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat collar, sits
    whispering toward her lap as a tear slides under one lens. Low amber chapel light glows on the polished
    pew blurred behind her.
  lines:
  - d6dbbbee
  dialogue:
  - speaker: LENA
    text: She was supposed to wake up. I keep redoing the arithmetic. I killed her.
  transition: cut
  sound: Unsteady breath
- episode: 3
  number: 15
  scene: 2
  location: VIEWING CHAPEL
  size: medium close-up
  angle: low
  movement: static
  seconds: 4.5
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, stands with a blue-bordered
    certificate raised beside her shoulder and speaks firmly down toward frame right. Amber lamplight
    carves her set jaw out of the chapel's darkness.
  lines:
  - 8ddab4de
  dialogue:
  - speaker: NORA
    text: Then find out for certain. Object, or Detective Ross gets this.
  transition: cut
  sound: Paper rustle
- episode: 3
  number: 16
  scene: 2
  location: VIEWING CHAPEL
  size: medium
  angle: eye level
  movement: static
  seconds: 6.0
  characters:
  - Lena
  - Nora
  description: Lena, 38, cropped copper hair, thread-mended glasses, camel coat, nods and speaks from
    a foreground pew. Behind her Nora, 29, black hair pinned with a lip brush, charcoal apron, turns and
    carries a blue-bordered certificate away down the amber-lit chapel aisle.
  lines:
  - 60a1554d
  - '95749719'
  dialogue:
  - speaker: LENA
    text: Tomorrow. Wednesday afternoon, here. I'll sign it in front of him.
  transition: cut
  sound: Receding steps, door shuts
- episode: 3
  number: 17
  scene: 2
  location: VIEWING CHAPEL
  size: medium close-up
  angle: high
  movement: static
  seconds: 4.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat over scrubs,
    sits wiping her cheek as she lifts a phone to her ear and murmurs. Wooden pews stretch behind her
    in dim amber chapel light.
  lines:
  - a6032fce
  - '60262346'
  dialogue:
  - speaker: LENA
    text: I can't talk now.
  transition: cut
  sound: Phone buzz
- episode: 3
  number: 18
  scene: 2
  location: VIEWING CHAPEL
  size: close-up
  angle: eye level
  movement: push in
  seconds: 4.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, goes utterly still with
    a phone pressed to her ear, her wet eyes fixed ahead. Cold screen light cuts one cheek against the
    amber blur of a night chapel.
  lines:
  - 69c44329
  dialogue:
  - speaker: ADRIAN
    text: You sound as if you owe someone something.
    voice: voice_over
  transition: cut to black
  sound: Faint line hiss
  music: Low drone rises
