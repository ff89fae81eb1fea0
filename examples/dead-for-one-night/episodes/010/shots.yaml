- episode: 10
  number: 1
  scene: 1
  location: CREMATORY
  size: wide
  angle: low
  movement: tilt
  seconds: 3.0
  characters:
  - Nora
  - Eli
  - Walter
  description: Beneath a wall clock at nine, Nora, 29, black hair pinned with a lip brush, charcoal apron,
    Eli, 33, dark skin, close beard, brown field jacket, and handcuffed Walter, 61, white crew cut, shiny
    black suit, wait tensely by an open casket. Orange furnace glow, bare brick.
  lines:
  - a4c0abb4
  transition: cut
  sound: Clock ticks, furnace rumble
  music: Ticking pulse starts
- episode: 10
  number: 2
  scene: 1
  location: CREMATORY
  size: medium
  angle: eye level
  movement: push in
  seconds: 6.0
  characters:
  - Adrian
  - Lena
  description: Lena, 38, cropped copper hair, thread-mended glasses, camel coat, slaps a signed form over
    a furnace's red button and speaks. Adrian, 42, silver temples, black cashmere coat with a pearl earring
    on the lapel, halts his reaching hand at right and answers softly. Orange light washes bare brick.
  lines:
  - b8475058
  - f8a0e26f
  - 01a88a43
  dialogue:
  - speaker: LENA
    text: I'm holding her for autopsy.
  - speaker: ADRIAN
    text: Lena, think what this will cost you.
  transition: cut
  sound: Paper slaps steel
  repairs:
  - kind: omission
    dimension: wardrobe
    state: Adrian wears the pearl earring on his lapel
    before: Lena, 38, cropped copper hair, thread-mended glasses, camel coat, slaps a signed form over
      a furnace's red button and speaks. Adrian, 42, silver temples, black cashmere coat, halts his reaching
      hand at right and answers softly. Orange light washes bare brick.
    after: Lena, 38, cropped copper hair, thread-mended glasses, camel coat, slaps a signed form over
      a furnace's red button and speaks. Adrian, 42, silver temples, black cashmere coat with a pearl
      earring on the lapel, halts his reaching hand at right and answers softly. Orange light washes bare
      brick.
    source:
      episode: 1
      line: 56ef8fbb
      quote: Adrian, tall, a pearl earring on his lapel, ushers in Eli, a stocky, bearded detective.
- episode: 10
  number: 3
  scene: 1
  location: CREMATORY
  size: close-up
  angle: low
  movement: static
  seconds: 2.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat collar, speaks
    crisply toward frame right with her chin level. Furnace flames reflect in both lenses, and orange
    light glows on the blurred brick behind her.
  lines:
  - fa1c1b86
  dialogue:
  - speaker: LENA
    text: I've done the arithmetic.
  transition: cut
  sound: Furnace rumble
- episode: 10
  number: 4
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: eye level
  movement: pan
  seconds: 5.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, turns from a steel furnace and speaks smoothly, extending an open hand toward frame left.
    Orange light flickers over the bare brick.
  lines:
  - f0e49920
  dialogue:
  - speaker: ADRIAN
    text: Then whatever you find, charge it to Miss Vale. They're her fingerprints.
  transition: cut
  sound: Shoe pivots on concrete
- episode: 10
  number: 5
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: low
  movement: static
  seconds: 5.5
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, rests a hand holding a wooden
    rosary on a casket's edge and speaks lightly toward frame right, almost smiling. Orange furnace light
    warms her face against bare brick.
  lines:
  - 85bfafb0
  dialogue:
  - speaker: NORA
    text: She went peacefully, you know. Fell asleep thinking she'd never see you again.
  transition: cut
  sound: Beads tap wood
- episode: 10
  number: 6
  scene: 1
  location: CREMATORY
  size: close-up
  angle: eye level
  movement: static
  seconds: 3.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere collar, speaks toward frame
    left through a stiff, thinning smile as a muscle jumps in his cheek. Orange furnace light gleams on
    his damp forehead against blurred dark brick.
  lines:
  - 3ba1a1a5
  dialogue:
  - speaker: ADRIAN
    text: My wife loved me. Please be quiet.
  transition: cut
  sound: Furnace rumble
  music: Pulse quickens
- episode: 10
  number: 7
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: high
  movement: push in
  seconds: 5.5
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat, listens with flaring
    nostrils as his fist closes around the pearl earring on his lapel, crushing the cloth. Orange furnace
    light burns along his knuckles in a bare brick room.
  lines:
  - a0b9c56b
  - ff293fc0
  dialogue:
  - speaker: NORA
    text: She paid forty thousand dollars to ride away from you in a bag.
  transition: cut
  sound: Hard breathing
- episode: 10
  number: 8
  scene: 1
  location: CREMATORY
  size: close-up
  angle: low
  movement: push in
  seconds: 6.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, leans toward frame right
    and speaks with slow, sweet precision, watching without a blink. Orange firelight edges her cheekbones
    against the blurred brick of a crematory.
  lines:
  - 1610966b
  dialogue:
  - speaker: NORA
    text: Happiest face I ever worked on. She died smiling, and you never crossed her mind.
  transition: smash cut
  sound: Furnace roar builds
  music: Pulse peaks
- episode: 10
  number: 9
  scene: 1
  location: CREMATORY
  size: close-up
  angle: dutch
  movement: handheld
  seconds: 4.5
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat, shouts toward frame left
    with his face contorted, his fist clenched over the pearl on his lapel. Orange furnace light blazes
    on his wet cheeks against blurred bare brick.
  lines:
  - 4b401351
  dialogue:
  - speaker: ADRIAN
    text: Smiling? Her lips were blue! There was nothing peaceful about it!
  transition: smash cut
  sound: Shout echoes off brick
  music: Cuts dead
- episode: 10
  number: 10
  scene: 1
  location: CREMATORY
  size: medium
  angle: low
  movement: static
  seconds: 5.0
  characters:
  - Celeste
  - Adrian
  description: Celeste, 34, long ash-blond hair, ivory silk nightgown, lies in an open casket in the foreground,
    her lips a perfect rose. Behind her Adrian, 42, silver temples, black cashmere coat, slowly lowers
    his gaze and pales. Orange furnace glow, bare brick.
  lines:
  - 7546d74f
  - ea057124
  dialogue:
  - speaker: NORA
    text: That's Chapel Rose, Mr. Ashford.
  transition: cut
  sound: Wall clock ticks
- episode: 10
  number: 11
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 4.0
  characters:
  - Walter
  description: Walter, 61, white crew cut, shiny black suit, straightens his stooped back and speaks solemnly
    toward frame right, his handcuffed hands folded at his chest. Orange furnace light warms his lined
    face against a bare brick wall.
  lines:
  - ef312972
  dialogue:
  - speaker: WALTER
    text: I covered the blue at dawn, before anyone came.
  transition: cut
  sound: Chain clinks
- episode: 10
  number: 12
  scene: 1
  location: CREMATORY
  size: medium
  angle: low
  movement: static
  seconds: 5.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown field jacket, flips
    open a small notebook and reads aloud with a stony face. A large wall clock hangs above him on bare
    brick in orange furnace light.
  lines:
  - d25ce222
  - 788d767e
  dialogue:
  - speaker: ELI
    text: Your words. Away all night. First saw her laid out.
  transition: cut
  sound: Pages flip
  music: Slow pulse begins
- episode: 10
  number: 13
  scene: 1
  location: CREMATORY
  size: close-up
  angle: high
  movement: push in
  seconds: 5.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere collar, listens with his mouth
    slightly open as his eyes dart from side to side. Sweat beads on his upper lip in orange furnace light
    against a blur of brick.
  lines:
  - 788d767e
  dialogue:
  - speaker: ELI
    text: Lips pink as our wedding day. So when did you see blue?
  transition: cut
  sound: Clock ticks
- episode: 10
  number: 14
  scene: 1
  location: CREMATORY
  size: close-up
  angle: low
  movement: static
  seconds: 4.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, speaks toward frame right
    with quiet, unwavering certainty. Orange furnace light burns steadily in her eyes, with the bare brick
    of a crematory blurred behind her.
  lines:
  - c3046e38
  dialogue:
  - speaker: NORA
    text: Only one person was with her between me and my father.
  transition: cut
  sound: Furnace rumble
- episode: 10
  number: 15
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: high
  movement: static
  seconds: 3.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, opens his hands and murmurs through a failing smile. A steel furnace with a signed form
    over its button glows orange behind his shoulder.
  lines:
  - 43edc07d
  dialogue:
  - speaker: ADRIAN
    text: Surely we can come to terms.
  transition: cut
  sound: Furnace rumble
  repairs:
  - kind: contradiction
    dimension: prop
    state: The objection covers the red button
    before: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on the
      lapel, opens his hands and murmurs through a failing smile. A steel furnace with a red button glows
      orange behind his shoulder.
    after: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on the
      lapel, opens his hands and murmurs through a failing smile. A steel furnace with a signed form over
      its button glows orange behind his shoulder.
    source:
      episode: 10
      line: b8475058
      quote: Adrian reaches for the red button. Lena covers it with her objection.
- episode: 10
  number: 16
  scene: 1
  location: CREMATORY
  size: medium
  angle: eye level
  movement: pan
  seconds: 6.0
  characters:
  - Eli
  - Adrian
  - Walter
  description: Eli, 33, dark skin, close beard, brown field jacket, unlocks handcuffs from Walter, 61,
    white crew cut, shiny black suit, at left, and speaks firmly while snapping them onto slumping Adrian,
    42, silver temples, black cashmere coat. Orange furnace light, bare brick.
  lines:
  - ebda2355
  - 420e02b3
  dialogue:
  - speaker: ELI
    text: Nine-oh-three. Adrian Ashford, you're under arrest for murder.
  transition: cut
  sound: Key turns, cuffs ratchet
  music: Pulse resolves
- episode: 10
  number: 17
  scene: 1
  location: CREMATORY
  size: close-up
  angle: low
  movement: static
  seconds: 3.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat collar, speaks
    toward frame right with cold precision, her eyes dry and steady. Orange furnace light glints across
    her lenses against a blur of bare brick.
  lines:
  - e3a51411
  dialogue:
  - speaker: LENA
    text: No cremation, no inheritance. Zero, Adrian.
  transition: cut
  sound: Furnace rumble
- episode: 10
  number: 18
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 5.0
  characters:
  - Walter
  description: Walter, 61, white crew cut, shiny black suit, rubs his freed wrist and speaks humbly toward
    frame right, his shoulders loosening. Orange furnace light softens the lines of his face against the
    bare brick wall of a crematory.
  lines:
  - a7d6ae90
  dialogue:
  - speaker: WALTER
    text: I bore false witness, Detective. She had departed before I found her.
  transition: cut
  sound: Sleeve rustle
  music: Soft cello enters
- episode: 10
  number: 19
  scene: 1
  location: CREMATORY
  size: close-up
  angle: low
  movement: static
  seconds: 5.5
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown jacket collar, speaks
    toward frame left, his firm expression easing into regret. Orange furnace light warms one side of
    his face against blurred bare brick.
  lines:
  - 43839d56
  dialogue:
  - speaker: ELI
    text: All three of you still face charges. And your license is gone, Nora.
  transition: cut
  sound: Clock ticks
- episode: 10
  number: 20
  scene: 1
  location: CREMATORY
  size: full
  angle: high
  movement: static
  seconds: 3.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on its crumpled lapel,
    walks handcuffed with his head bowed as a uniformed officer's arm steers him through a doorway. Pale
    daylight cuts into the orange glow of the brick crematory.
  lines:
  - 9090c29f
  transition: cut
  sound: Footsteps, heavy door
- episode: 10
  number: 21
  scene: 1
  location: CREMATORY
  size: medium
  angle: high
  movement: tilt
  seconds: 5.0
  characters:
  - Nora
  - Celeste
  description: Nora, 29, charcoal apron, draws a lip brush from her black hair, which falls loose, and
    tenderly lays it beside Celeste, 34, long ash-blond hair, rose lips, ivory silk nightgown, resting
    in an open casket. Soft orange light fills the brick room.
  lines:
  - b47d9334
  - a8949ea8
  dialogue:
  - speaker: ELI
    text: Full statement. Name?
  transition: cut
  sound: Brush settles on satin
  music: Piano joins
- episode: 10
  number: 22
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: eye level
  movement: push in
  seconds: 6.0
  characters:
  - Nora
  - Walter
  description: Nora, 29, loose black hair, charcoal apron, clasps the left hand of Walter, 61, white crew
    cut, shiny black suit, a wooden rosary between their palms. She lifts her face and speaks calmly as
    he watches. Daylight mingles with orange glow on bare brick.
  lines:
  - 29da4e9e
  - c20effb4
  dialogue:
  - speaker: NORA
    text: Nora Vale. I'll start from the beginning.
  transition: cut to black
  sound: Beads click
  music: Resolves on a warm chord
