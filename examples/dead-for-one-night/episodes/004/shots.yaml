- episode: 4
  number: 1
  scene: 1
  location: VIEWING CHAPEL
  size: medium
  angle: eye level
  movement: push in
  seconds: 3.0
  characters:
  - Adrian
  - Lena
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, holds
    a form just beyond the green pen of Lena, 38, cropped copper hair, thread-mended glasses, camel coat,
    who shrinks beside an oak lectern in amber chapel light.
  lines:
  - 1c3ae549
  transition: cut
  sound: Paper flexes
  music: Low drone starts
- episode: 4
  number: 2
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere collar, bends his head toward
    frame left and murmurs with a tender, patient expression. Amber chapel light glints on the pearl earring
    on his lapel against a blurred velvet curtain.
  lines:
  - '69006166'
  dialogue:
  - speaker: ADRIAN
    text: Whose sedative will they find? Let her burn, and I need never have asked.
  transition: cut
  sound: Quiet room tone
- episode: 4
  number: 3
  scene: 1
  location: VIEWING CHAPEL
  size: wide
  angle: eye level
  movement: static
  seconds: 5.0
  characters:
  - Nora
  - Eli
  - Walter
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, strides up an amber-lit chapel
    aisle. Eli, 33, dark skin, close beard, brown field jacket, follows, speaking. Walter, 61, white crew
    cut, shiny black suit, stoops in the daylit doorway behind.
  lines:
  - e540abeb
  - 19d29942
  dialogue:
  - speaker: ELI
    text: Wednesday, three p.m. I hear you're stopping the cremation, Doctor?
  transition: cut
  sound: Door opens, footsteps
- episode: 4
  number: 4
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: high
  movement: static
  seconds: 4.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat, bends over
    an oak lectern as a black-sleeved hand slides a form before her. Her green pen trembles above the
    paper in warm amber chapel light.
  lines:
  - 6f87791f
  - 95cc0266
  dialogue:
  - speaker: NORA
    text: Bottom line. You promised.
  transition: cut
  sound: Paper slides
- episode: 4
  number: 5
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: low
  movement: static
  seconds: 3.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat collar, presses
    the cap onto a green pen before her chest and speaks, her face emptying. Amber light shines on her
    lenses against a velvet chapel curtain.
  lines:
  - b7a4c9ec
  - b2fdc825
  dialogue:
  - speaker: LENA
    text: The death was natural.
  transition: cut
  sound: Sharp pen click
  music: Drone stops
- episode: 4
  number: 6
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: high
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, listens as her expectant
    look collapses and her mouth falls slightly open. Amber chapel light warms one side of her face, with
    pews blurred behind her.
  lines:
  - b2fdc825
  dialogue:
  - speaker: LENA
    text: Ms. Vale cornered me last night and pressured me to say otherwise.
  transition: cut
  sound: Quiet room tone
- episode: 4
  number: 7
  scene: 1
  location: VIEWING CHAPEL
  size: medium
  angle: eye level
  movement: tilt
  seconds: 4.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks bitterly toward frame
    right while her fingers ease the blue-bordered corner of a certificate from her apron pocket. She
    stands between wooden pews in amber chapel light.
  lines:
  - b063c613
  - 0d2b4f48
  dialogue:
  - speaker: NORA
    text: She was your best friend.
  transition: cut
  sound: Paper against cloth
  music: Ticking pulse
- episode: 4
  number: 8
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat over scrubs,
    grips the edges of an oak lectern and speaks pointedly down toward frame left. Amber chapel light
    falls on her white knuckles and the velvet curtain.
  lines:
  - 2413882d
  dialogue:
  - speaker: LENA
    text: If you know something about Monday night, tell the detective how you know it.
  transition: cut
  sound: Wood creak
- episode: 4
  number: 9
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: eye level
  movement: pan
  seconds: 3.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown jacket collar, turns
    his head slowly toward frame left and asks a careful question. Amber light catches the crease between
    his brows against a blurred chapel.
  lines:
  - 8e23827d
  dialogue:
  - speaker: ELI
    text: Nora? You were home washing brushes.
  transition: cut
  sound: Jacket rustle
- episode: 4
  number: 10
  scene: 1
  location: VIEWING CHAPEL
  size: medium
  angle: high
  movement: static
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, thumbs a blue-bordered paper
    back into her pocket and speaks toward frame right with a forced light smile. Amber light falls over
    the chapel pews around her.
  lines:
  - 90452af3
  - 848baf0c
  dialogue:
  - speaker: NORA
    text: I was. I just thought thirty-four was young for a heart.
  transition: cut
  sound: Paper crumples softly
- episode: 4
  number: 11
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, brown field jacket, draws out a white card of ten black
    fingerprints and speaks curtly into a phone at his ear. His jaw is hard in the amber light of a small
    chapel.
  lines:
  - 22c9093d
  - f5d2e0b4
  dialogue:
  - speaker: ELI
    text: Lab? Ross. One card, against the prints on the Ashford body. Thursday? Good.
  transition: cut
  sound: Dial beeps
  music: Pulse quickens
- episode: 4
  number: 12
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: high
  movement: static
  seconds: 2.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, leans toward frame right
    and whispers a plea, her brows lifting. Amber light glistens along her lower lashes, with the wooden
    pews of a chapel blurred behind.
  lines:
  - d9873fc9
  dialogue:
  - speaker: NORA
    text: Eli, please.
  transition: cut
  sound: Quiet room tone
- episode: 4
  number: 13
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: over the shoulder
  movement: static
  seconds: 6.0
  characters:
  - Eli
  - Nora
  description: Past the shoulder of Nora, 29, black hair pinned with a lip brush, charcoal apron, Eli,
    33, dark skin, close beard, brown field jacket, speaks stiffly with wounded eyes, a fingerprint card
    against his chest. Amber light fills the chapel.
  lines:
  - 18e7fe3c
  dialogue:
  - speaker: ELI
    text: I sat on it a whole day for you, Ms. Vale. Stay in town.
  transition: cut
  sound: Jacket rustle
- episode: 4
  number: 14
  scene: 1
  location: VIEWING CHAPEL
  size: wide
  angle: eye level
  movement: static
  seconds: 3.0
  characters:
  - Eli
  - Lena
  - Adrian
  description: Adrian, 42, silver temples, black cashmere coat, nods in the foreground. Lena, 38, cropped
    copper hair, glasses mended with blue thread, camel coat, lowers her head and follows Eli, 33, dark
    skin, brown field jacket, who carries a white card down the amber-lit chapel aisle toward daylight.
  lines:
  - 5bf7f083
  transition: cut
  sound: Footsteps, door
  repairs:
  - kind: omission
    dimension: wardrobe
    state: Lena wears mended glasses
    before: Adrian, 42, silver temples, black cashmere coat, nods in the foreground. Lena, 38, cropped
      copper hair, camel coat, lowers her head and follows Eli, 33, dark skin, brown field jacket, who
      carries a white card down the amber-lit chapel aisle toward daylight.
    after: Adrian, 42, silver temples, black cashmere coat, nods in the foreground. Lena, 38, cropped
      copper hair, glasses mended with blue thread, camel coat, lowers her head and follows Eli, 33, dark
      skin, brown field jacket, who carries a white card down the amber-lit chapel aisle toward daylight.
    source:
      episode: 3
      line: 0e458c67
      quote: Nora blocks the aisle before Lena, angular and copper-haired, her glasses mended with blue
        thread.
- episode: 4
  number: 15
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, turns toward frame left and speaks with a pleasant smile. Amber light gilds his shoulders
    before the velvet curtain of a chapel.
  lines:
  - 62f0d59e
  dialogue:
  - speaker: ADRIAN
    text: Walter, I've so enjoyed carrying the loan on this place.
  transition: cut
  sound: Door settles
- episode: 4
  number: 16
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: high
  movement: static
  seconds: 6.0
  characters:
  - Walter
  description: Walter, 61, white crew cut, shiny black suit, looks up toward frame right and pleads, pressing
    his rosary-wound left hand beneath his throat. Amber chapel light settles in the deep lines of his
    face against blurred pews.
  lines:
  - 2d76fd88
  dialogue:
  - speaker: WALTER
    text: Have patience with me, sir, and I will pay thee all. We live upstairs.
  transition: cut
  sound: Beads click
- episode: 4
  number: 17
  scene: 1
  location: VIEWING CHAPEL
  size: medium
  angle: eye level
  movement: static
  seconds: 4.0
  characters:
  - Adrian
  - Walter
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, speaks
    softly at right while tucking a folded paper into the breast pocket of Walter, 61, white crew cut,
    shiny black suit, who sags. Amber chapel light.
  lines:
  - b3753180
  - 30138ccf
  dialogue:
  - speaker: ADRIAN
    text: Friday, in full. Thank your daughter.
  transition: cut
  sound: Paper slides
- episode: 4
  number: 18
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: low
  movement: tilt
  seconds: 3.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, glares toward frame right as her hand closes
    around a small gold phone with a cracked corner at the mouth of her charcoal apron pocket. Amber chapel
    light glints on the metal.
  lines:
  - 9511e312
  transition: cut to black
  sound: Cloth tightens
  music: Hard bass hit
