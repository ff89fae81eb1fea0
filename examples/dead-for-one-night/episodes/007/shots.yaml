- episode: 7
  number: 1
  scene: 1
  location: PREP ROOM
  size: wide
  angle: eye level
  movement: push in
  seconds: 3.0
  characters:
  - Eli
  - Nora
  - Walter
  description: Eli, 33, dark skin, close beard, brown field jacket, at right, slaps a fingerprint card
    onto a steel table. Nora, 29, black hair pinned with a lip brush, charcoal apron, flinches. Walter,
    61, white crew cut, shiny black suit, watches from an alcove. White lamp, green tile.
  lines:
  - d90bf089
  transition: cut
  sound: Slap on steel
  music: Low pulse starts
- episode: 7
  number: 2
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 5.5
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown jacket collar, leans
    toward frame left and speaks with tightly held anger. A white surgical lamp glares above his head
    against a blur of green tile.
  lines:
  - 38417b7a
  dialogue:
  - speaker: ELI
    text: You swore you never touched her. Every print on that body is yours.
  transition: cut
  sound: Lamp hum
- episode: 7
  number: 3
  scene: 1
  location: PREP ROOM
  size: medium
  angle: eye level
  movement: static
  seconds: 6.0
  characters:
  - Eli
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks with folded arms at
    left. Across a steel table bearing a fingerprint card, Eli, 33, dark skin, close beard, brown field
    jacket, answers, his shoulders sinking. White surgical light fills the green-tiled room.
  lines:
  - 1a757a19
  - 68ef0a8d
  dialogue:
  - speaker: NORA
    text: Labs make mistakes.
  - speaker: ELI
    text: I made them run it twice. I stood there and hoped.
  transition: cut
  sound: Lamp hum
  repairs:
  - kind: omission
    dimension: prop
    state: The print card lies on the table
    before: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks with folded arms at left.
      Across a steel table Eli, 33, dark skin, close beard, brown field jacket, answers, his shoulders
      sinking. White surgical light fills the green-tiled room.
    after: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks with folded arms at left.
      Across a steel table bearing a fingerprint card, Eli, 33, dark skin, close beard, brown field jacket,
      answers, his shoulders sinking. White surgical light fills the green-tiled room.
    source:
      episode: 7
      line: d90bf089
      quote: Eli slaps the print card on the steel table before Nora. Walter stands in the alcove.
- episode: 7
  number: 4
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: eye level
  movement: push in
  seconds: 6.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, brown field jacket, thumbs off a small recorder and speaks
    softly toward frame left, his eyes pleading. White surgical light reflects up from a steel table onto
    his face in a green-tiled room.
  lines:
  - 757ebcf8
  - ff77609b
  dialogue:
  - speaker: ELI
    text: Nobody's listening. Give me one true sentence, Nora. I can work with one.
  transition: cut
  sound: Recorder click
  music: Pulse stops
- episode: 7
  number: 5
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: high
  movement: static
  seconds: 5.0
  characters:
  - Nora
  - Walter
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, glances back at Walter, 61,
    white crew cut, shiny black suit, standing in a shadowed alcove, then faces frame right and speaks
    smoothly. White surgical light, green tile.
  lines:
  - 600e6fd4
  - f75940ca
  dialogue:
  - speaker: NORA
    text: I gave her a makeup lesson. Monday, four o'clock.
  transition: cut
  sound: Faint bead click
- episode: 7
  number: 6
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: eye level
  movement: static
  seconds: 4.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown jacket collar, listens
    and slowly closes his eyes, his mouth flattening. Hard white lamplight lies across his forehead against
    the blurred green tiles of a mortuary.
  lines:
  - f75940ca
  dialogue:
  - speaker: NORA
    text: She wanted a softer jaw, so we tried Warm Bisque.
  transition: cut
  sound: Lamp hum
- episode: 7
  number: 7
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: high
  movement: push in
  seconds: 4.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, listens as her small practiced
    smile drains away and color climbs her throat. White surgical light exposes every flicker of her face
    against blurred green tile.
  lines:
  - 346ceabb
  dialogue:
  - speaker: ELI
    text: You always add a color. That's how I used to know.
  transition: cut
  sound: Lamp hum
- episode: 7
  number: 8
  scene: 1
  location: PREP ROOM
  size: medium
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Eli
  description: Eli, 33, stocky, dark skin, close beard, brown field jacket, clicks on a small recorder
    and draws steel handcuffs from his belt, speaking formally toward frame left. The cuffs flash beneath
    a white surgical lamp in the green-tiled room.
  lines:
  - d54c15b3
  - e0e787e3
  dialogue:
  - speaker: ELI
    text: Thursday, ten-twelve. Ms. Vale, I'm arresting you for the murder of Celeste Ashford.
  transition: cut
  sound: Recorder click, cuffs jingle
  music: Pulse returns
- episode: 7
  number: 9
  scene: 1
  location: PREP ROOM
  size: medium
  angle: low
  movement: push in
  seconds: 6.0
  characters:
  - Walter
  - Eli
  description: Walter, 61, white crew cut, shiny black suit, a rosary around his left hand, steps in from
    the left and speaks solemnly to Eli, 33, dark skin, close beard, brown field jacket, who halts with
    open handcuffs. White surgical light, green-tiled room.
  lines:
  - 535b0bb5
  - e31f5ee7
  dialogue:
  - speaker: WALTER
    text: Is that machine running, Detective? Good. I sent Mrs. Ashford to her rest.
  transition: cut
  sound: Heavy step
  music: Pulse gives way to cello
- episode: 7
  number: 10
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 6.0
  characters:
  - Walter
  - Nora
  description: Walter, 61, white crew cut, shiny black suit, speaks steadily toward frame right with his
    eyes fixed ahead. Behind his shoulder Nora, 29, black hair pinned with a lip brush, charcoal apron,
    pleads. White surgical light falls on green tile.
  lines:
  - 90a1fa1a
  - ac8200cf
  dialogue:
  - speaker: NORA
    text: Dad, stop.
  - speaker: WALTER
    text: Her husband holds my debt. I wished him to lose something too.
  transition: cut
  sound: Lamp hum
- episode: 7
  number: 11
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: eye level
  movement: static
  seconds: 2.5
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown jacket collar, tilts
    his head and asks a skeptical question toward frame left. White surgical light sharpens the crease
    in his brow against blurred green tile.
  lines:
  - 6ff90b16
  dialogue:
  - speaker: ELI
    text: Then why are the prints hers?
  transition: cut
  sound: Cuff chain clinks
- episode: 7
  number: 12
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Walter
  description: Walter, 61, white crew cut, shiny black suit collar, lifts his chin and speaks toward frame
    right with calm, measured dignity. A white surgical lamp haloes his short hair against the soft green
    blur of a tiled mortuary wall.
  lines:
  - 82de5c70
  dialogue:
  - speaker: WALTER
    text: I wore gloves, and I made my daughter move her.
  transition: cut
  sound: Beads click
- episode: 7
  number: 13
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: high
  movement: push in
  seconds: 3.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, listens with her face crumpling
    and her head beginning to shake. Tears gather under hard white surgical light, with green tile blurred
    softly behind her.
  lines:
  - 82de5c70
  dialogue:
  - speaker: WALTER
    text: She honored her father and asked no questions.
  transition: cut
  sound: Ragged breath
- episode: 7
  number: 14
  scene: 1
  location: PREP ROOM
  size: medium
  angle: over the shoulder
  movement: handheld
  seconds: 4.0
  characters:
  - Nora
  - Eli
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, surges forward shouting at
    Eli, 33, dark skin, close beard, brown field jacket, who stands braced in the right foreground. White
    surgical light glares across the green-tiled room.
  lines:
  - e8ae3350
  dialogue:
  - speaker: NORA
    text: He's lying! Eli, you know him, he carries spiders outside!
  transition: cut
  sound: Echo off tile
- episode: 7
  number: 15
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: low
  movement: static
  seconds: 5.5
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown field jacket, lowers
    a pair of handcuffs and speaks urgently toward frame left, searching with his eyes. White surgical
    light shines on the green tiles behind him.
  lines:
  - 53a1554e
  dialogue:
  - speaker: ELI
    text: Then what happened? He'll die in prison, so if you know, tell me.
  transition: cut
  sound: Chain clinks
  music: Cello stops
- episode: 7
  number: 16
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: over the shoulder
  movement: static
  seconds: 4.0
  characters:
  - Nora
  - Walter
  description: Nora, 29, black hair pinned with a lip brush, parts her lips in the left foreground, then
    closes them. Beyond her Walter, 61, white crew cut, shiny black suit, gives the smallest shake of
    his head. White lamplight, blurred green tile.
  lines:
  - 07faee79
  transition: cut
  sound: Lamp hum
- episode: 7
  number: 17
  scene: 1
  location: PREP ROOM
  size: insert
  angle: high
  movement: static
  seconds: 2.0
  description: Dark-skinned hands ratchet steel handcuffs shut around an old man's thick wrists, below
    shiny black suit sleeves. A wooden rosary wound around the left hand catches against the chain. White
    surgical light flashes on the metal above green tile.
  lines:
  - 99e1d2e8
  transition: cut
  sound: Cuffs ratchet
- episode: 7
  number: 18
  scene: 1
  location: PREP ROOM
  size: insert
  angle: eye level
  movement: tilt
  seconds: 3.0
  description: A dark-skinned hand in a brown jacket cuff draws a small dented brass pot from the pocket
    of a shiny black suit and turns it over. A smear of rose paint marks the rim under hard white surgical
    light.
  lines:
  - c5be87d0
  - 1c62f948
  dialogue:
  - speaker: ELI
    text: What's this?
  transition: cut
  sound: Cloth rustle
- episode: 7
  number: 19
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: high
  movement: static
  seconds: 4.0
  characters:
  - Walter
  description: Walter, 61, white crew cut, shiny black suit collar, glances down toward frame right and
    speaks with a faint, tired smile. White surgical light settles into the creases around his eyes against
    a soft blur of green tile.
  lines:
  - b8c340e6
  dialogue:
  - speaker: WALTER
    text: A tool of the trade. I won't be needing it.
  transition: cut
  sound: Lamp hum
- episode: 7
  number: 20
  scene: 1
  location: PREP ROOM
  size: full
  angle: eye level
  movement: track
  seconds: 4.0
  characters:
  - Eli
  - Walter
  description: Eli, 33, dark skin, close beard, brown field jacket, grimly seals a brass pot and fingerprint
    card in a clear bag, then steers handcuffed Walter, 61, white crew cut, shiny black suit, a rosary
    around his left hand, toward a door. White light fills the green-tiled room.
  lines:
  - 7db12f36
  transition: cut
  sound: Bag seals, shuffling steps
  repairs:
  - kind: omission
    dimension: prop
    state: Walter still wears the rosary on his left hand
    before: Eli, 33, dark skin, close beard, brown field jacket, grimly seals a brass pot and fingerprint
      card in a clear bag, then steers handcuffed Walter, 61, white crew cut, shiny black suit, toward
      a door. White light fills the green-tiled room.
    after: Eli, 33, dark skin, close beard, brown field jacket, grimly seals a brass pot and fingerprint
      card in a clear bag, then steers handcuffed Walter, 61, white crew cut, shiny black suit, a rosary
      around his left hand, toward a door. White light fills the green-tiled room.
    source:
      episode: 2
      line: 125a7ad6
      quote: Walter, stooped, white crew cut, a rosary around his left hand, enters in shirtsleeves.
- episode: 7
  number: 21
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: low
  movement: static
  seconds: 5.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown field jacket, looks
    back toward frame left and speaks tonelessly, a clear evidence bag in his hand. White surgical light
    falls across the green-tiled doorway behind him.
  lines:
  - c7b9e68a
  dialogue:
  - speaker: ELI
    text: I'll need your statement, Ms. Vale. If it matches his, you're free.
  transition: cut
  sound: Plastic crinkle
- episode: 7
  number: 22
  scene: 1
  location: PREP ROOM
  size: insert
  angle: overhead
  movement: push in
  seconds: 3.0
  description: An old man's handcuffed hands work a wooden rosary off the left palm and pour it into a
    young woman's open hand, her wrist striped with foundation swatches. The worn beads gleam under white
    surgical light above green tile.
  lines:
  - a6aa793b
  transition: cut
  sound: Beads and chain click
  music: Solo cello returns
- episode: 7
  number: 23
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: over the shoulder
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  - Walter
  description: Nora, 29, black hair pinned with a lip brush, stares through tears with a wooden rosary
    clutched under her chin as Walter, 61, white crew cut, shiny black suit, whispers from the right foreground.
    White surgical light, blurred green tile.
  lines:
  - 5a0385c7
  dialogue:
  - speaker: WALTER
    text: You lie so well, child. Just once more.
  transition: cut to black
  sound: Close breath
  music: Cello hangs unresolved
