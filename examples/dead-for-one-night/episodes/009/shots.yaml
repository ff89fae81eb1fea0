- episode: 9
  number: 1
  scene: 1
  location: COLD ROOM
  size: medium
  angle: eye level
  movement: push in
  seconds: 5.0
  characters:
  - Lena
  - Celeste
  description: Lena, 38, cropped copper hair, thread-mended glasses, camel coat over scrubs, speaks stiffly
    facing a wall in the foreground. Behind her Celeste, 34, long ash-blond hair, rose lips, ivory silk
    nightgown, lies in an open steel drawer in a narrow blue-lit vault.
  lines:
  - 39a5cf6b
  - 97b9d0d9
  dialogue:
  - speaker: LENA
    text: I know what killed her. I measured it.
  transition: cut
  sound: Compressor hum
  music: Ticking pulse starts
- episode: 9
  number: 2
  scene: 1
  location: COLD ROOM
  size: medium close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown field jacket, speaks
    tersely toward frame right, his breath misting. Cold blue light slides over his shoulders and the
    wall of steel mortuary drawers behind him.
  lines:
  - e32cba9f
  dialogue:
  - speaker: ELI
    text: Friday, eight thirty-five. She burns in twenty-five minutes, Doctor.
  transition: cut
  sound: Compressor hum
- episode: 9
  number: 3
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: eye level
  movement: static
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, speaks gently toward frame
    right with her head tilted in appeal. Her breath clouds in the cold blue light of a vault, steel drawers
    blurred behind.
  lines:
  - c0e7e55b
  dialogue:
  - speaker: NORA
    text: My father painted over something. Look once, and I'll never ask again.
  transition: cut
  sound: Compressor hum
- episode: 9
  number: 4
  scene: 1
  location: COLD ROOM
  size: extreme close-up
  angle: overhead
  movement: static
  seconds: 4.0
  characters:
  - Celeste
  description: Steel tweezers peel a single waxy layer of rose paint from the mouth of Celeste, 34, gray-skinned
    and still, ash-blond hair at her cheek. The lips beneath are a deep ink blue, stark even in the vault's
    cold blue light.
  lines:
  - 82dde387
  transition: cut
  sound: Faint wax peel
  music: Pulse stops
- episode: 9
  number: 5
  scene: 1
  location: COLD ROOM
  size: medium
  angle: low
  movement: push in
  seconds: 6.0
  characters:
  - Lena
  - Celeste
  description: Lena, 38, cropped copper hair, camel coat, straightens her thread-mended glasses and speaks
    intently, bending over Celeste, 34, long ash-blond hair, ink-blue lips, ivory silk nightgown, who
    lies in an open steel drawer. Cold blue light fills the narrow vault.
  lines:
  - b42c5c40
  - d6ecd77d
  dialogue:
  - speaker: LENA
    text: That's a stain. My sedative can't do that, at any dose.
  transition: cut
  sound: Coat brushes steel
- episode: 9
  number: 6
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: eye level
  movement: static
  seconds: 3.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat collar, slowly
    raises her head and speaks, her face slack with shock. Cold blue light reflects in her lenses against
    a blur of steel drawers.
  lines:
  - d6ecd77d
  dialogue:
  - speaker: LENA
    text: Someone gave her something else.
  transition: cut
  sound: Compressor hum
  music: Low cello enters
- episode: 9
  number: 7
  scene: 1
  location: COLD ROOM
  size: medium close-up
  angle: low
  movement: static
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, lowers a pair of tweezers
    and asks a question toward frame right, her gaze steady. Blue light rims her shoulders before a wall
    of steel mortuary drawers.
  lines:
  - 502a3ad3
  dialogue:
  - speaker: NORA
    text: Someone who knew she'd be lying there helpless. Who did you tell?
  transition: cut
  sound: Tweezers clink
- episode: 9
  number: 8
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: high
  movement: push in
  seconds: 6.0
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat collar, speaks
    in a whisper with her eyes lowered and her mouth twisting. Her breath mists in the cold blue light
    of a steel-walled vault.
  lines:
  - e1afd3af
  dialogue:
  - speaker: LENA
    text: Adrian. In bed. I thought if he knew she was leaving, he'd choose me.
  transition: cut
  sound: Shaky breath
- episode: 9
  number: 9
  scene: 1
  location: COLD ROOM
  size: medium
  angle: over the shoulder
  movement: static
  seconds: 6.0
  characters:
  - Eli
  - Lena
  description: Eli, 33, dark skin, close beard, brown field jacket, asks a sharp question from the left
    foreground. Lena, 38, cropped copper hair, thread-mended glasses, camel coat over scrubs, answers
    while hugging her own arms. Blue light gleams on steel drawers.
  lines:
  - f66009a7
  - 7c195b57
  dialogue:
  - speaker: ELI
    text: You're his lover?
  - speaker: LENA
    text: I told him I'd killed her. He held me while I cried.
  transition: cut
  sound: Compressor hum
- episode: 9
  number: 10
  scene: 1
  location: COLD ROOM
  size: medium
  angle: high
  movement: static
  seconds: 4.0
  characters:
  - Lena
  - Celeste
  description: Lena, 38, cropped copper hair, thread-mended glasses, camel coat, murmurs as her gloved
    hand smooths the hair of Celeste, 34, long ash-blond hair, ink-blue lips, ivory silk nightgown, lying
    in an open steel drawer. Cold blue light fills the vault.
  lines:
  - 7c195b57
  - 37fb9afa
  dialogue:
  - speaker: LENA
    text: He said anyone can miscount.
  transition: cut
  sound: Glove on hair
- episode: 9
  number: 11
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: low
  movement: push in
  seconds: 4.5
  characters:
  - Lena
  description: Lena, 38, cropped copper hair, glasses mended with blue thread, camel coat collar, straightens
    and speaks toward frame left with her jaw set hard. A tear track shines on her cheek in cold blue
    light against blurred steel drawers.
  lines:
  - aa74266e
  dialogue:
  - speaker: LENA
    text: Three days he let me think it. Give me the form.
  transition: cut
  sound: Compressor hum
  music: Cello turns resolute
- episode: 9
  number: 12
  scene: 1
  location: COLD ROOM
  size: insert
  angle: high
  movement: static
  seconds: 4.0
  description: A gloved hand slashes a green ink signature across a form braced on the edge of a steel
    drawer, then folds the paper into a camel coat pocket. Cold blue light gleams along the frosted metal
    beneath it.
  lines:
  - 85e094fc
  - c62fd2fe
  dialogue:
  - speaker: NORA
    text: Don't tell him until he's at the furnace.
  transition: cut
  sound: Pen on steel, paper folds
- episode: 9
  number: 13
  scene: 1
  location: COLD ROOM
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 6.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown field jacket, speaks
    with a small, grim shake of the head. His breath mists in cold blue light before a wall of steel mortuary
    drawers.
  lines:
  - 58f7b6ae
  dialogue:
  - speaker: ELI
    text: An autopsy shows poison. It won't show whose. I've still only got your prints.
  transition: cut
  sound: Compressor hum
- episode: 9
  number: 14
  scene: 1
  location: COLD ROOM
  size: close-up
  angle: low
  movement: push in
  seconds: 6.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, lifts her gaze toward frame
    left and speaks with quickening energy, one corner of her mouth rising. Cold blue light edges her
    face against blurred steel.
  lines:
  - 83edfda3
  dialogue:
  - speaker: NORA
    text: He says he first saw her after Dad laid her out. Lend me that pot.
  transition: cut
  sound: Compressor hum
  music: Ticking pulse returns
- episode: 9
  number: 15
  scene: 1
  location: COLD ROOM
  size: insert
  angle: eye level
  movement: static
  seconds: 2.0
  description: A dark-skinned hand in a brown jacket cuff tips a small dented brass pot from a clear evidence
    bag into a woman's palm, her wrist striped with foundation swatches. The brass glows warm against
    cold blue light and blurred steel.
  lines:
  - 72bb2594
  transition: cut
  sound: Plastic crinkle
- episode: 9
  number: 16
  scene: 1
  location: COLD ROOM
  size: extreme close-up
  angle: overhead
  movement: static
  seconds: 4.0
  characters:
  - Celeste
  description: A fine brush lays smooth rose paint over the ink-blue lips of Celeste, 34, gray-skinned
    and still, a strand of ash-blond hair beside her jaw. The last sliver of blue vanishes under the bristles
    in cold vault light.
  lines:
  - 2f7b7910
  - c88d0849
  dialogue:
  - speaker: ELI
    text: So he's never seen what's under there.
  transition: cut
  sound: Soft bristles
- episode: 9
  number: 17
  scene: 1
  location: COLD ROOM
  size: medium close-up
  angle: low
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  - Eli
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, drops a brass pot into the
    palm of Eli, 33, dark skin, close beard, brown field jacket, at left, and speaks with level resolve.
    Blue light shines on steel drawers behind.
  lines:
  - b86aca97
  - 5085d9c0
  dialogue:
  - speaker: NORA
    text: Then let him tell us what color they were.
  transition: cut to black
  sound: Brass lid clicks
  music: Pulse peaks and stops
