- episode: 2
  number: 1
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: over the shoulder
  movement: push in
  seconds: 4.0
  characters:
  - Nora
  - Celeste
  description: Nora, 29, black hair pinned with a lip brush, holds a cracked gold phone in inked fingers
    beside Celeste, 34, long ash-blond hair, rose lips, lying dead on steel. The screen shows the same
    blond woman winking in gray makeup. White surgical light.
  lines:
  - 79c400dc
  transition: cut
  sound: Lamp hum
  music: Thin high drone
- episode: 2
  number: 2
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, frowns downward and murmurs,
    her eyes flicking from side to side. Phone glow lights her chin beneath a white surgical lamp, with
    green tile blurred behind.
  lines:
  - 70eb40f5
  dialogue:
  - speaker: NORA
    text: That's not my color. I left you in Dove Gray.
  transition: cut
  sound: Lamp hum
- episode: 2
  number: 3
  scene: 1
  location: PREP ROOM
  size: extreme close-up
  angle: overhead
  movement: static
  seconds: 3.0
  characters:
  - Celeste
  description: A cotton swab drags slowly across the mouth of Celeste, 34, gray-skinned and still, a strand
    of ash-blond hair at her cheek. Waxy rose paint wipes away to uncover ink-blue lips under the hard
    white glare of a surgical lamp.
  lines:
  - '94151843'
  transition: cut
  sound: Soft cotton drag
  music: Bass note drops
- episode: 2
  number: 4
  scene: 1
  location: PREP ROOM
  size: full
  angle: eye level
  movement: static
  seconds: 4.0
  characters:
  - Walter
  description: Walter, 61, stooped, white crew cut, shirtsleeves and black trousers, a wooden rosary around
    his left hand, steps through a doorway at right and speaks gravely. His black jacket hangs on the
    wall of a green-tiled room under white surgical light.
  lines:
  - 125a7ad6
  - e42e9a2c
  dialogue:
  - speaker: WALTER
    text: Let the lady rest, Nora.
  transition: cut
  sound: Door creak, slow steps
- episode: 2
  number: 5
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 6.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, holds up a rose-stained swab
    in inked fingers and speaks quickly toward frame right, her brows drawn. A white surgical lamp shines
    on the mirrored cabinet and green tiles behind her.
  lines:
  - d9e96c16
  dialogue:
  - speaker: NORA
    text: She was poisoned, Dad. Somebody painted over it. Chapel Rose, and the strokes run backward.
  transition: cut
  sound: Lamp hum
  repairs:
  - kind: omission
    dimension: wardrobe
    state: Nora's fingers are still inked
    before: Nora, 29, black hair pinned with a lip brush, charcoal apron, holds up a rose-stained swab
      and speaks quickly toward frame right, her brows drawn. A white surgical lamp shines on the mirrored
      cabinet and green tiles behind her.
    after: Nora, 29, black hair pinned with a lip brush, charcoal apron, holds up a rose-stained swab
      in inked fingers and speaks quickly toward frame right, her brows drawn. A white surgical lamp shines
      on the mirrored cabinet and green tiles behind her.
    source:
      episode: 2
      line: 79c400dc
      quote: Fingers still inked, Nora holds the second phone beside Celeste's face. On it, Celeste winks
        through gray corpse makeup.
- episode: 2
  number: 6
  scene: 1
  location: PREP ROOM
  size: medium
  angle: over the shoulder
  movement: handheld
  seconds: 4.0
  characters:
  - Nora
  - Walter
  description: Walter, 61, white crew cut, shirtsleeves, speaks sternly in the right foreground. Beyond
    him Nora, 29, black hair pinned with a lip brush, charcoal apron, digs a dented brass pot from a hanging
    black jacket and tosses it. White light, green-tiled room.
  lines:
  - 3a0bdbad
  - bee2ea02
  dialogue:
  - speaker: WALTER
    text: Put down the swab.
  transition: cut
  sound: Hanger rattles
- episode: 2
  number: 7
  scene: 1
  location: PREP ROOM
  size: insert
  angle: eye level
  movement: static
  seconds: 2.0
  description: An old man's broad left hand, wound with a wooden rosary below a white shirt cuff, snaps
    shut around a small dented brass pot in midair. The beads swing in hard white light against a blur
    of green tile.
  lines:
  - caf57144
  transition: cut
  sound: Brass smacks beads
  music: Drone stops
- episode: 2
  number: 8
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: eye level
  movement: push in
  seconds: 2.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, stares toward frame right
    and asks a question through a tight jaw. Cold white surgical light hollows her cheeks against the
    blurred green tiles of a mortuary.
  lines:
  - 28e3e6db
  dialogue:
  - speaker: NORA
    text: What did you do to her?
  transition: cut
  sound: Lamp hum
- episode: 2
  number: 9
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Walter
  description: Walter, 61, white crew cut, shirtsleeves, speaks slowly toward frame left, pressing a brass
    pot to his chest with his rosary-wound left hand. White surgical light falls on his heavy, sorrowful
    face, with green tile behind him.
  lines:
  - 6e10a820
  dialogue:
  - speaker: WALTER
    text: I saw you leave last night with your kit.
  transition: cut
  sound: Beads click
- episode: 2
  number: 10
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: overhead
  movement: push in
  seconds: 4.0
  characters:
  - Celeste
  description: Celeste, 34, long ash-blond hair, single pearl earring, ivory silk at her collarbone, lies
    motionless with closed eyes on a steel table. Her ink-blue lips, smeared with rose at one corner,
    stand out beneath a white surgical lamp.
  lines:
  - 6e10a820
  dialogue:
  - speaker: WALTER
    text: At dawn I found her departed, with that mouth.
  transition: cut
  sound: Lamp hum
- episode: 2
  number: 11
  scene: 1
  location: PREP ROOM
  size: medium
  angle: over the shoulder
  movement: static
  seconds: 4.0
  characters:
  - Nora
  - Walter
  description: Past the shoulder of Nora, 29, black hair pinned with a lip brush, charcoal apron, Walter,
    61, white crew cut, shirtsleeves, speaks heavily, a brass pot in his rosary-wound left hand. She snaps
    a question back. White surgical light, green-tiled room.
  lines:
  - 6e10a820
  - 1654acdd
  dialogue:
  - speaker: WALTER
    text: I covered it before another soul came.
  - speaker: NORA
    text: For who?
  transition: cut
  sound: Rosary beads click
- episode: 2
  number: 12
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: eye level
  movement: push in
  seconds: 3.0
  characters:
  - Walter
  description: Walter, 61, white crew cut, broad lined face, white shirt collar, lifts his eyes toward
    frame left and speaks very quietly, his mouth unsteady. A white surgical lamp deepens his creases
    against a soft blur of green tile.
  lines:
  - c3828c00
  dialogue:
  - speaker: WALTER
    text: I have only the one child.
  transition: cut
  sound: Lamp hum
  music: Single cello note
- episode: 2
  number: 13
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: high
  movement: static
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, lets a rose-stained swab
    fall from her inked fingers and speaks, her gray eyes filling. White surgical light isolates her against
    the green tiles of a mortuary room.
  lines:
  - 352c27f1
  - 7f390fbe
  dialogue:
  - speaker: NORA
    text: You thought I killed her. And you fixed her lipstick.
  transition: cut
  sound: Swab taps tile
- episode: 2
  number: 14
  scene: 1
  location: PREP ROOM
  size: medium
  angle: eye level
  movement: static
  seconds: 6.0
  characters:
  - Nora
  - Walter
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks urgently at left,
    her inked fingers holding up a cracked gold phone showing a winking blond woman in gray makeup. Walter,
    61, white crew cut, shirtsleeves, stoops toward it. White lamp, green-tiled room.
  lines:
  - cb830194
  - c822aa74
  dialogue:
  - speaker: NORA
    text: She paid me to fake it, to escape her husband. I left her laughing.
  transition: cut
  sound: Apron rustle
  repairs:
  - kind: omission
    dimension: wardrobe
    state: Nora's fingers are still inked
    before: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks urgently at left, holding
      up a cracked gold phone showing a winking blond woman in gray makeup. Walter, 61, white crew cut,
      shirtsleeves, stoops toward it. White lamp, green-tiled room.
    after: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks urgently at left, her
      inked fingers holding up a cracked gold phone showing a winking blond woman in gray makeup. Walter,
      61, white crew cut, shirtsleeves, stoops toward it. White lamp, green-tiled room.
    source:
      episode: 2
      line: 79c400dc
      quote: Fingers still inked, Nora holds the second phone beside Celeste's face. On it, Celeste winks
        through gray corpse makeup.
- episode: 2
  number: 15
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Walter
  description: Walter, 61, white crew cut, white shirt collar, closes his eyes briefly and speaks with
    a slow shake of the head. Faint phone glow touches his lined cheek beneath white surgical light, with
    green tile blurred behind him.
  lines:
  - 4eb9ae74
  dialogue:
  - speaker: WALTER
    text: Forgive me. I believe you. No jury will.
  transition: cut
  sound: Lamp hum
- episode: 2
  number: 16
  scene: 1
  location: PREP ROOM
  size: medium
  angle: high
  movement: static
  seconds: 6.0
  characters:
  - Walter
  - Celeste
  description: Walter, 61, white crew cut, shirtsleeves, speaks gravely as his rosary-wound left hand
    brushes rose over the blue lips of Celeste, 34, long ash-blond hair, ivory silk nightgown, lying on
    a steel table. He pockets a brass pot under white surgical light.
  lines:
  - 88989aad
  - 3991c0ec
  dialogue:
  - speaker: WALTER
    text: On Friday she goes to the fire, and your trouble with her.
  transition: cut
  sound: Brass lid clicks
- episode: 2
  number: 17
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: eye level
  movement: handheld
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, leans toward frame right
    and pleads, spreading her ink-blackened fingertips before her chest. White surgical light bounces
    from a mirrored cabinet in the green-tiled room behind her.
  lines:
  - e2a58b18
  dialogue:
  - speaker: NORA
    text: Eli has my prints. That blue is the only clue I've got.
  transition: cut
  sound: Shoe scuffs tile
- episode: 2
  number: 18
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: high
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, listens with her lips slightly
    parted, then swallows hard as her gaze drops. Cold white lamplight shines in her wet eyes against
    softly blurred green tile.
  lines:
  - 2fc71b15
  dialogue:
  - speaker: WALTER
    text: And the man who hid it will finish his days in prison.
  transition: cut
  sound: Lamp hum
  music: Cello darkens
- episode: 2
  number: 19
  scene: 1
  location: PREP ROOM
  size: medium
  angle: over the shoulder
  movement: push in
  seconds: 6.0
  characters:
  - Walter
  - Nora
  description: Walter, 61, white crew cut, shirtsleeves, speaks steadily and extends a corded telephone
    receiver in his rosary-wound left hand. Nora, 29, black hair pinned with a lip brush, charcoal apron,
    stands rigid in the left foreground. White light spills into a green-tiled office alcove.
  lines:
  - 3ae1568f
  - 1b549e74
  dialogue:
  - speaker: WALTER
    text: There's your clue, child. Call Eli. Tell him whose hand it was.
  transition: cut to black
  sound: Dial tone
  music: Cue stops
