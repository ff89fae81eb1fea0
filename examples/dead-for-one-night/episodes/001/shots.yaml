- episode: 1
  number: 1
  scene: 1
  location: PREP ROOM
  size: medium
  angle: high
  movement: push in
  seconds: 3.0
  characters:
  - Nora
  - Celeste
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, briskly unzips a body bag
    on a steel table, uncovering Celeste, 34, long ash-blond hair, ivory silk nightgown, gray skin and
    rose lips. A white surgical lamp glares against green tile.
  lines:
  - e4df7e5c
  transition: cut
  sound: Long zipper, lamp hum
  music: Low ticking pulse starts
- episode: 1
  number: 2
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 3.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, charcoal apron strap at
    her collar, leans down and whispers with a dry half smile. A white surgical lamp rims her hair against
    blurred green tile.
  lines:
  - eba3a63b
  dialogue:
  - speaker: NORA
    text: Wake up. You paid for one night.
  transition: cut
  sound: Plastic rustle
- episode: 1
  number: 3
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: overhead
  movement: static
  seconds: 3.0
  characters:
  - Celeste
  description: Celeste, 34, long ash-blond hair, single pearl earring, gray skin and rose lips, lies with
    closed eyes in an open body bag. Two fingers from a makeup-striped wrist press her neck, wait, then
    press harder under white surgical light.
  lines:
  - aa38df84
  transition: cut
  sound: Lamp hum
  music: Pulse stops
- episode: 1
  number: 4
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: eye level
  movement: push in
  seconds: 4.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, stares downward and whispers
    rapidly, her chin starting to tremble. Hard white surgical light drains the color from her face, with
    green tile blurred behind her.
  lines:
  - d39c2384
  dialogue:
  - speaker: NORA
    text: You're cold. Celeste, it's makeup. I only made you look dead.
  transition: cut
  sound: Approaching footsteps
- episode: 1
  number: 5
  scene: 1
  location: PREP ROOM
  size: wide
  angle: low
  movement: static
  seconds: 5.0
  characters:
  - Adrian
  - Eli
  description: Adrian, 42, tall, silver temples, black cashmere coat with a pearl earring on the lapel,
    speaks as he ushers Eli, 33, stocky, dark skin, close beard, brown field jacket, through a doorway.
    A green-tiled mortuary room with a mirrored cabinet glares under a white lamp.
  lines:
  - 56ef8fbb
  - 4805cde5
  dialogue:
  - speaker: ADRIAN
    text: My wife was thirty-four, Detective. Please look at everything.
  transition: cut
  sound: Door swings, shoes on tile
  music: Low drone enters
- episode: 1
  number: 6
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 4.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, scar through his right eyebrow, brown field jacket, looks
    up from a small notebook and asks a question, his face level and watchful. White surgical light falls
    across the green tiles behind him.
  lines:
  - 121397e3
  dialogue:
  - speaker: ELI
    text: Tuesday, nine a.m. Where were you last night?
  transition: cut
  sound: Pen click
- episode: 1
  number: 7
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, speaks softly toward frame left as tears gather along his lashes. White lamplight catches
    the pearl against a blur of green mortuary tile.
  lines:
  - e23eefd2
  dialogue:
  - speaker: ADRIAN
    text: Away, all night. I first saw her after Walter, the undertaker, laid her out.
  transition: cut
  sound: Lamp hum
- episode: 1
  number: 8
  scene: 1
  location: PREP ROOM
  size: medium
  angle: eye level
  movement: static
  seconds: 4.0
  characters:
  - Eli
  - Celeste
  description: Celeste, 34, long ash-blond hair, rose lips, ivory silk nightgown, lies still in the foreground
    in an unzipped body bag on a steel table. Behind her Eli, 33, dark skin, close beard, brown field
    jacket, writes attentively in a notebook under white light in a green-tiled room.
  lines:
  - e23eefd2
  - 54f5870b
  dialogue:
  - speaker: ADRIAN
    text: Lips pink as our wedding day.
  transition: cut
  sound: Pen scratching
  repairs:
  - kind: omission
    dimension: prop
    state: Celeste lies in the unzipped body bag
    before: Celeste, 34, long ash-blond hair, rose lips, ivory silk nightgown, lies still in the foreground
      on a steel table. Behind her Eli, 33, dark skin, close beard, brown field jacket, writes attentively
      in a notebook under white light in a green-tiled room.
    after: Celeste, 34, long ash-blond hair, rose lips, ivory silk nightgown, lies still in the foreground
      in an unzipped body bag on a steel table. Behind her Eli, 33, dark skin, close beard, brown field
      jacket, writes attentively in a notebook under white light in a green-tiled room.
    source:
      episode: 1
      line: e4df7e5c
      quote: Nora, wiry, a lip brush pinning her black hair, unzips a body bag on Celeste, ash-blond in
        ivory silk.
- episode: 1
  number: 9
  scene: 1
  location: PREP ROOM
  size: medium
  angle: low
  movement: tilt
  seconds: 6.0
  characters:
  - Eli
  - Celeste
  description: Eli, 33, dark skin, close beard, brown field jacket, peels clear tape from the jaw of Celeste,
    34, long ash-blond hair, rose lips, ivory silk nightgown, lying in an unzipped body bag on steel.
    He raises it to the white surgical lamp and speaks, frowning. Green-tiled room.
  lines:
  - 9ab4c378
  - bebc8b06
  dialogue:
  - speaker: ELI
    text: Prints, all over her face. One person's. Nora, have you started on her?
  transition: cut
  sound: Tape peels
  repairs:
  - kind: omission
    dimension: prop
    state: Celeste lies in the unzipped body bag
    before: Eli, 33, dark skin, close beard, brown field jacket, peels clear tape from the jaw of Celeste,
      34, long ash-blond hair, rose lips, ivory silk nightgown, lying on steel. He raises it to the white
      surgical lamp and speaks, frowning. Green-tiled room.
    after: Eli, 33, dark skin, close beard, brown field jacket, peels clear tape from the jaw of Celeste,
      34, long ash-blond hair, rose lips, ivory silk nightgown, lying in an unzipped body bag on steel.
      He raises it to the white surgical lamp and speaks, frowning. Green-tiled room.
    source:
      episode: 1
      line: e4df7e5c
      quote: Nora, wiry, a lip brush pinning her black hair, unzips a body bag on Celeste, ash-blond in
        ivory silk.
- episode: 1
  number: 10
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, charcoal apron, answers
    toward frame right with an easy little shrug. White surgical light gleams on a mirrored cosmetics
    cabinet and the green tiles behind her.
  lines:
  - bbbc50db
  dialogue:
  - speaker: NORA
    text: I just opened the bag. I was home all night, washing brushes.
  transition: cut
  sound: Lamp hum
- episode: 1
  number: 11
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: low
  movement: static
  seconds: 2.0
  characters:
  - Eli
  description: Eli, 33, dark skin, close beard, brown jacket collar, lifts his scarred right eyebrow and
    asks a short question toward frame left, holding his gaze steady. Hard white lamplight outlines his
    face against a blur of green tile.
  lines:
  - 96ea9335
  dialogue:
  - speaker: ELI
    text: You'd swear to that?
  transition: cut
  sound: Lamp hum
- episode: 1
  number: 12
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: eye level
  movement: push in
  seconds: 5.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, looks directly toward frame
    right and speaks with soft, unblinking earnestness. A white surgical lamp puts a small highlight in
    each eye against blurred green tile.
  lines:
  - 1645a99e
  dialogue:
  - speaker: NORA
    text: You lived with me two years, Eli. I swear I never touched her.
  transition: cut
  sound: Quiet room tone
  music: Drone thins
- episode: 1
  number: 13
  scene: 1
  location: PREP ROOM
  size: medium
  angle: low
  movement: static
  seconds: 5.5
  characters:
  - Adrian
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, goes rigid in the left foreground.
    Behind her Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, speaks
    with a kindly open palm. White lamp, green-tiled room.
  lines:
  - 3dbc9bfb
  dialogue:
  - speaker: ADRIAN
    text: Then let's spare her any gossip. Take her prints, and rule her out.
  transition: cut
  sound: Coat rustle
  music: Ticking returns
- episode: 1
  number: 14
  scene: 1
  location: PREP ROOM
  size: insert
  angle: overhead
  movement: static
  seconds: 3.0
  description: A dark-skinned hand in a brown jacket cuff sets an open black ink pad beside a white card
    with ten empty boxes on a steel surface. A charcoal apron, pockets bulging with clenched hands, edges
    the frame under white light.
  lines:
  - 4baad06c
  transition: cut
  sound: Tin lid snaps
- episode: 1
  number: 15
  scene: 1
  location: PREP ROOM
  size: medium
  angle: over the shoulder
  movement: static
  seconds: 4.0
  characters:
  - Nora
  - Eli
  description: Eli, 33, dark skin, close beard, brown field jacket, asks a question from the right foreground.
    Nora, 29, black hair pinned with a lip brush, hands buried in her charcoal apron, answers with a thin
    smile. White surgical light, green-tiled room.
  lines:
  - 6e52dcf0
  - 3cd0cf58
  dialogue:
  - speaker: ELI
    text: Is there a problem?
  - speaker: NORA
    text: Lamp black. It never comes off.
  transition: cut
  sound: Lamp hum
- episode: 1
  number: 16
  scene: 1
  location: PREP ROOM
  size: insert
  angle: high
  movement: push in
  seconds: 3.0
  description: A man's dark-skinned hand rolls a woman's inked fingertip across a white card, adding a
    crisp black print to a growing row. Foundation swatches stripe her left wrist. White surgical light
    glares off the steel surface beneath the card.
  lines:
  - ead806c0
  transition: cut
  sound: Tacky ink, card scrape
- episode: 1
  number: 17
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: high
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, listens with her face held
    carefully still as a swallow travels down her throat. White surgical light picks out sweat at her
    temple against blurred green tile.
  lines:
  - 3c3fcf3f
  dialogue:
  - speaker: ELI
    text: Whoever matches was with her the night she died. That's my suspect.
  transition: cut
  sound: Lamp hum
- episode: 1
  number: 18
  scene: 1
  location: PREP ROOM
  size: full
  angle: eye level
  movement: pan
  seconds: 2.0
  characters:
  - Eli
  description: Eli, 33, stocky, dark skin, close beard, brown field jacket, walks toward a doorway with
    a set face, carrying a white card of ten black fingerprints and a strip of clear tape. White surgical
    light fills the green-tiled mortuary room.
  lines:
  - 26ed9a94
  transition: cut
  sound: Boots on tile
- episode: 1
  number: 19
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, inclines his head and speaks courteously toward frame left. A white surgical lamp glares
    above his shoulder in a green-tiled room.
  lines:
  - 744ee0c3
  dialogue:
  - speaker: ADRIAN
    text: The cremation is Friday at nine. I'd like you to do her face, Miss Vale.
  transition: cut
  sound: Lamp hum
- episode: 1
  number: 20
  scene: 1
  location: PREP ROOM
  size: medium close-up
  angle: high
  movement: static
  seconds: 3.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, edges backward as she speaks,
    her gaze sliding away and her ink-black fingertips curled at her chest. White surgical light reflects
    from the mirrored cabinet and green tiles behind.
  lines:
  - c2bc66b4
  dialogue:
  - speaker: NORA
    text: My father can do it. I'm booked.
  transition: cut
  sound: Heel scuffs
- episode: 1
  number: 21
  scene: 1
  location: PREP ROOM
  size: medium
  angle: eye level
  movement: push in
  seconds: 3.0
  characters:
  - Adrian
  - Nora
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, weeps
    at right as he clasps the inked hand of Nora, 29, black hair pinned with a lip brush, charcoal apron,
    and pulls her close. White lamp, green-tiled room.
  lines:
  - 57b61686
  transition: cut
  sound: Coat rustle, wet breath
  music: Drone swells
- episode: 1
  number: 22
  scene: 1
  location: PREP ROOM
  size: close-up
  angle: over the shoulder
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  - Adrian
  description: Nora, 29, gray eyes, black hair pinned with a lip brush, stares frozen over the shoulder
    of Adrian, 42, silver temples, black cashmere coat, who whispers at her ear with a tear on his cheek.
    White surgical light, blurred green tile.
  lines:
  - a422dac1
  dialogue:
  - speaker: ADRIAN
    text: Forty thousand. I trust that covers Friday too.
  transition: cut to black
  sound: Close breath
  music: Cuts dead
