- episode: 8
  number: 1
  scene: 1
  location: COLD ROOM
  size: medium
  angle: eye level
  movement: handheld
  seconds: 6.0
  characters:
  - Nora
  - Eli
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, jabs a keypad repeatedly,
    a wooden rosary in her fist. Behind her at right Eli, 33, dark skin, close beard, brown field jacket,
    arrives speaking irritably, phone lit. Blue light spills from a vault doorway.
  lines:
  - 2528d9b9
  - 956c24ad
  dialogue:
  - speaker: ELI
    text: Fourteen alerts. What? It's Thursday, nearly midnight.
  transition: cut
  sound: Keypad beeps, phone buzz
- episode: 8
  number: 2
  scene: 1
  location: COLD ROOM
  size: insert
  angle: high
  movement: static
  seconds: 4.0
  description: A woman's hand, wooden rosary beads trailing from it, lays a laminated license and a creased
    blue-bordered certificate with a green signature on the lip of a closed steel drawer. Cold blue light
    gleams on the frosted handle.
  lines:
  - 2e6cd68b
  - 0385584f
  dialogue:
  - speaker: NORA
    text: My father didn't kill her.
  transition: cut
  sound: Card taps steel
- episode: 8
  number: 3
  scene: 1
  location: COLD ROOM
  size: medium close-up
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown field jacket, speaks
    flatly toward frame left with one palm raised. He fills the heavy doorway of a narrow vault, his breath
    misting in blue light.
  lines:
  - b01a1b91
  dialogue:
  - speaker: ELI
    text: No more stories, Ms. Vale. He signed. Back him up and you walk away free.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 4
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: eye level
  movement: static
  seconds: 3.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, answers quietly toward frame
    right, her eyelids red and her chin firm. Cold blue light falls across her face against a blur of
    steel mortuary drawers.
  lines:
  - a7682833
  dialogue:
  - speaker: NORA
    text: And he dies in a cell.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 5
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 4.5
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown jacket collar, speaks
    bitterly and lets his eyes slide away from frame left. Blue vault light catches a muscle tightening
    in his cheek beside a steel door.
  lines:
  - 315aef7c
  dialogue:
  - speaker: ELI
    text: I asked you this morning. You gave me a makeup lesson.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 6
  scene: 1
  location: COLD ROOM
  size: medium
  angle: eye level
  movement: track
  seconds: 3.0
  characters:
  - Nora
  - Eli
  description: Eli, 33, dark skin, close beard, brown field jacket, turns toward the door at right. Nora,
    29, black hair pinned with a lip brush, charcoal apron, a wooden rosary in her fist, pulls a small
    recorder from his pocket and thumbs it on, lips tight. Narrow blue-lit vault.
  lines:
  - 9a83c6a9
  transition: cut
  sound: Recorder click
  music: Soft piano enters
  repairs:
  - kind: omission
    dimension: prop
    state: Nora has the rosary in her fist
    before: Eli, 33, dark skin, close beard, brown field jacket, turns toward the door at right. Nora,
      29, black hair pinned with a lip brush, charcoal apron, pulls a small recorder from his pocket and
      thumbs it on, lips tight. Narrow blue-lit vault.
    after: Eli, 33, dark skin, close beard, brown field jacket, turns toward the door at right. Nora,
      29, black hair pinned with a lip brush, charcoal apron, a wooden rosary in her fist, pulls a small
      recorder from his pocket and thumbs it on, lips tight. Narrow blue-lit vault.
    source:
      episode: 8
      line: 2528d9b9
      quote: Rosary in her fist, Nora punches her code again and again. Eli arrives, phone buzzing.
- episode: 8
  number: 7
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: high
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, speaks softly in profile
    to a closed steel drawer, a small recorder held beneath her chin. Her breath fogs the metal in the
    vault's cold blue light.
  lines:
  - 0e04e6ae
  dialogue:
  - speaker: NORA
    text: Celeste paid me forty thousand dollars to make her look dead.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 8
  scene: 1
  location: COLD ROOM
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 3.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown field jacket, turns
    back from a heavy door and speaks gently toward frame left. His shoulders ease in the cold blue light
    of a narrow steel vault.
  lines:
  - a8faae62
  dialogue:
  - speaker: ELI
    text: You're telling the drawer. Tell me.
  transition: cut
  sound: Boot scrape
- episode: 8
  number: 9
  scene: 1
  location: COLD ROOM
  size: medium
  angle: eye level
  movement: static
  seconds: 3.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, turns slowly from a wall
    of steel drawers to face frame right. A wooden rosary shakes in one hand and a small recorder glows
    in the other, under cold blue light.
  lines:
  - cde09636
  transition: cut
  sound: Beads rattle
- episode: 8
  number: 10
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: eye level
  movement: static
  seconds: 6.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, speaks haltingly toward
    frame right, forcing her eyes to stay level. Her breath clouds in the cold blue light, with steel
    mortuary drawers blurred behind her.
  lines:
  - a4255751
  dialogue:
  - speaker: NORA
    text: She was running from Adrian. Lena gave her a sedative and signed that early.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 11
  scene: 1
  location: COLD ROOM
  size: medium
  angle: over the shoulder
  movement: static
  seconds: 3.0
  characters:
  - Eli
  - Nora
  description: Eli, 33, dark skin, close beard, brown field jacket, asks a question from the right foreground.
    Nora, 29, black hair pinned with a lip brush, charcoal apron, answers with a small nod, clutching
    a recorder and rosary. Blue light fills the narrow vault.
  lines:
  - 02b8fb55
  - 885c60e5
  dialogue:
  - speaker: ELI
    text: And when you left?
  - speaker: NORA
    text: She was alive.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 12
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: high
  movement: push in
  seconds: 5.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, speaks through a buckling
    mouth as one tear runs to her jaw. Cold blue light glints in the tear against the blurred steel of
    a mortuary vault.
  lines:
  - 885c60e5
  dialogue:
  - speaker: NORA
    text: She couldn't lift her head, and I left her alone in that house.
  transition: cut
  sound: Catch of breath
  music: Piano thins to single notes
- episode: 8
  number: 13
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown jacket collar, says
    one word toward frame left and then listens intently, very still. Cold blue light traces his brow
    against the blur of a heavy steel door.
  lines:
  - 43d490d8
  - d137935e
  dialogue:
  - speaker: ELI
    text: Proof?
  - speaker: NORA
    text: I had her phone, with his threats on it.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 14
  scene: 1
  location: COLD ROOM
  size: medium close-up
  angle: high
  movement: static
  seconds: 3.5
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks with her shoulders
    dropping, her thumb grinding a wooden rosary bead against her chest. Her wet cheek shines in blue
    light before a wall of steel drawers.
  lines:
  - d137935e
  dialogue:
  - speaker: NORA
    text: He burned it this morning. I let him.
  transition: cut
  sound: Bead creak
- episode: 8
  number: 15
  scene: 1
  location: COLD ROOM
  size: medium
  angle: over the shoulder
  movement: static
  seconds: 4.5
  characters:
  - Nora
  - Eli
  description: Eli, 33, dark skin, close beard, brown field jacket, prompts from the right foreground.
    Nora, 29, black hair pinned with a lip brush, charcoal apron, answers while looking down at the wooden
    rosary in her hand. Steel drawers gleam in cold blue light.
  lines:
  - 5cf1a67a
  - 0857c71e
  dialogue:
  - speaker: ELI
    text: And Walter?
  - speaker: NORA
    text: He found her poisoned and thought I'd done it.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 16
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: eye level
  movement: push in
  seconds: 4.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, brown jacket collar, listens as his scarred right eyebrow
    slowly lifts and his lips part. Cold blue light catches the sudden focus in his eyes against the blurred
    steel of a vault.
  lines:
  - 0857c71e
  dialogue:
  - speaker: NORA
    text: He painted over her lips. That's the pot you took.
  transition: cut
  sound: Compressor hum
- episode: 8
  number: 17
  scene: 1
  location: COLD ROOM
  size: medium close-up
  angle: low
  movement: tilt
  seconds: 6.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, brown field jacket, raises his eyes from a blue-bordered
    certificate signed in green and speaks gravely toward frame left. His breath mists above the paper
    in the cold blue light of a narrow vault.
  lines:
  - 7c8e3c3e
  - 63f8149f
  dialogue:
  - speaker: ELI
    text: That's fraud and obstruction. I'm charging you. You'll never work again.
  transition: cut
  sound: Paper rustle
- episode: 8
  number: 18
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: eye level
  movement: static
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, nods once and speaks calmly
    toward frame right, a tear drying on her cheek. Cold blue light rests evenly on her face against blurred
    steel drawers.
  lines:
  - 98a3cf3e
  dialogue:
  - speaker: NORA
    text: That's why I brought the license. Just make Lena look at her.
  transition: cut
  sound: Compressor hum
  music: Piano steadies
- episode: 8
  number: 19
  scene: 1
  location: COLD ROOM
  size: medium
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Eli
  description: Eli, 33, stocky, dark skin, close beard, brown field jacket, tucks a laminated license,
    a blue-bordered certificate and a small recorder inside his jacket, speaking with a reluctant nod.
    Blue light outlines him in the doorway of a steel vault.
  lines:
  - 71ede971
  - b707e23a
  dialogue:
  - speaker: ELI
    text: I'll have her here by morning.
  transition: cut
  sound: Jacket rustle
- episode: 8
  number: 20
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: high
  movement: push in
  seconds: 5.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, listens without blinking
    as her jaw sets and her nostrils flare. A thin mist of breath drifts across her face in the cold blue
    light of a vault.
  lines:
  - b707e23a
  dialogue:
  - speaker: ELI
    text: If Lena won't sign, she burns at nine and I keep you both.
  transition: cut
  sound: Compressor hum
  music: Ticking pulse starts
- episode: 8
  number: 21
  scene: 1
  location: COLD ROOM
  size: medium
  angle: overhead
  movement: pull out
  seconds: 4.0
  characters:
  - Nora
  - Celeste
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, hauls open a steel drawer
    with a determined pull. Celeste, 34, long ash-blond hair, rose lips, ivory silk nightgown, slides
    out with closed eyes into the vault's misty blue light.
  lines:
  - e9a345fe
  transition: cut to black
  sound: Runners rumble, steel clunk
  music: Pulse stops
