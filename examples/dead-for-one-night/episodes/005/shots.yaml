- episode: 5
  number: 1
  scene: 1
  location: VIEWING CHAPEL
  size: medium
  angle: eye level
  movement: track
  seconds: 5.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, walks
    up a dark chapel aisle and freezes with his fingers on a button, his mouth shut tight. Dim amber lamps
    glow over the pews behind him.
  lines:
  - d7e174e3
  - 5ad9839f
  dialogue:
  - speaker: ADRIAN
    text: You'll leave this marriage in an urn, Celeste.
    voice: voice_over
  transition: cut
  sound: Footsteps stop, recording hiss
- episode: 5
  number: 2
  scene: 1
  location: VIEWING CHAPEL
  size: full
  angle: low
  movement: static
  seconds: 3.0
  characters:
  - Nora
  description: Nora, 29, wiry, black hair pinned with a lip brush, charcoal apron, steps through a velvet
    curtain beside an oak lectern, her face set. A small gold phone glows in her raised hand, cold against
    the chapel's dim amber light.
  lines:
  - 152b9f94
  transition: cut
  sound: Curtain rings slide
  music: Low pulse starts
- episode: 5
  number: 3
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: low
  movement: static
  seconds: 5.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, speaks dryly toward frame
    right with one eyebrow slightly raised. Phone light catches her chin from below against a dark velvet
    curtain in an amber-lit chapel.
  lines:
  - e0da24a8
  dialogue:
  - speaker: NORA
    text: She recorded you. There's more, but that's the one I'd play a jury.
  transition: cut
  sound: Quiet room tone
- episode: 5
  number: 4
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: eye level
  movement: static
  seconds: 4.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, smooths his collar and speaks mildly toward frame left. Dim amber light traces his shoulders
    among the wooden pews of a night chapel.
  lines:
  - 8390d0bf
  dialogue:
  - speaker: ADRIAN
    text: Married people say things. What are you asking for it?
  transition: cut
  sound: Coat rustle
- episode: 5
  number: 5
  scene: 1
  location: VIEWING CHAPEL
  size: wide
  angle: over the shoulder
  movement: static
  seconds: 3.0
  characters:
  - Nora
  - Adrian
  description: Beyond Adrian, 42, silver temples, black cashmere coat, in the right foreground, Nora,
    29, black hair pinned with a lip brush, charcoal apron, speaks firmly from the aisle's end with a
    glowing gold phone. Six pews lie in dim amber light.
  lines:
  - d8fb978b
  dialogue:
  - speaker: NORA
    text: You're next of kin. Postpone Friday's cremation.
  transition: cut
  sound: Chapel echo
- episode: 5
  number: 6
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: low
  movement: push in
  seconds: 5.5
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere collar, speaks gently toward
    frame left with a look of grave concern. Amber lamplight leaves half his face in shadow and glints
    on his lapel pearl in the dark chapel.
  lines:
  - ea0ad5ab
  dialogue:
  - speaker: ADRIAN
    text: My wife paid you forty thousand dollars, and by morning she was dead.
  transition: cut
  sound: Quiet room tone
- episode: 5
  number: 7
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: high
  movement: static
  seconds: 3.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, listens with her lips pressed
    together and blinks once, slowly. Cold phone glow and warm amber lamplight divide her face against
    a blurred velvet chapel curtain.
  lines:
  - ea0ad5ab
  dialogue:
  - speaker: ADRIAN
    text: I've been keeping that to myself, interest free.
  transition: cut
  sound: Quiet room tone
- episode: 5
  number: 8
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, lifts one shoulder and answers
    toward frame right with a hard little smile, a gold phone held up beside her. Amber light washes the
    chapel's velvet curtain behind.
  lines:
  - 66251b2d
  dialogue:
  - speaker: NORA
    text: My prints come back tomorrow. You can't ruin me twice.
  transition: cut
  sound: Apron rustle
- episode: 5
  number: 9
  scene: 1
  location: VIEWING CHAPEL
  size: medium
  angle: eye level
  movement: tilt
  seconds: 6.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, settles
    into a wooden pew and draws his coat aside to make room, speaking warmly toward frame left. Dim amber
    lamps light the night chapel.
  lines:
  - b5e95925
  - b1bc3946
  dialogue:
  - speaker: ADRIAN
    text: Then think of your father. I could forgive his debt tonight.
  transition: cut
  sound: Pew creaks
  music: Pulse softens
- episode: 5
  number: 10
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: high
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, turns her eyes to a worn
    oak lectern beside her, her face softening as the gold phone sinks in her hand. Amber chapel light
    shines on the rubbed wood.
  lines:
  - b1bc3946
  - 79c6d278
  dialogue:
  - speaker: ADRIAN
    text: He could grow old in his own home.
  transition: cut
  sound: Building settles
- episode: 5
  number: 11
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: low
  movement: push in
  seconds: 4.0
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, raises her eyes toward frame
    right and speaks quietly as her jaw firms. Amber lamplight warms her cheek against the dark velvet
    curtain of a night chapel.
  lines:
  - 6514bb24
  dialogue:
  - speaker: NORA
    text: She asked me to make sure she woke up.
  transition: cut
  sound: Quiet room tone
  music: Music drops out
- episode: 5
  number: 12
  scene: 1
  location: VIEWING CHAPEL
  size: insert
  angle: overhead
  movement: static
  seconds: 3.0
  description: A woman's thumb taps a green call icon, then a speaker icon, on a small gold phone with
    a cracked corner. The screen lights the foundation swatches striping her wrist against the amber blur
    of a dark chapel floor.
  lines:
  - e50c3284
  transition: cut
  sound: First ring on speaker
- episode: 5
  number: 13
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: high
  movement: static
  seconds: 4.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, leans forward in a pew and speaks warningly toward frame left, gripping the rail. Dim amber
    chapel light shines on his forehead.
  lines:
  - 5417dee0
  dialogue:
  - speaker: ADRIAN
    text: He'll ask where you got it. You'll go to prison.
  transition: cut
  sound: Line hiss
- episode: 5
  number: 14
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: low
  movement: static
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, holds a glowing gold phone
    out on her palm and speaks coolly down toward frame right. She stands tall before a velvet curtain
    in dim amber chapel light.
  lines:
  - b23fa4e5
  dialogue:
  - speaker: NORA
    text: We can share the van. He always picks up on the fourth.
  transition: cut
  sound: Line hiss
- episode: 5
  number: 15
  scene: 1
  location: VIEWING CHAPEL
  size: medium
  angle: high
  movement: tilt
  seconds: 6.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, rises
    abruptly from a wooden pew and speaks with one palm lifted, his smile gone. Amber lamps throw his
    long shadow across the night chapel.
  lines:
  - 3d96cf1e
  - b2f78873
  dialogue:
  - speaker: ADRIAN
    text: Very well. I'll sign a delay in the morning. Hang up, please.
  transition: cut
  sound: Two rings, pew creak
- episode: 5
  number: 16
  scene: 1
  location: VIEWING CHAPEL
  size: medium close-up
  angle: eye level
  movement: handheld
  seconds: 4.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, stabs a gold phone with a
    shaking thumb and speaks toward frame right, her chest rising fast. Amber light glistens on her damp
    temple before a velvet chapel curtain.
  lines:
  - 27a93166
  - 9ef9744a
  dialogue:
  - speaker: NORA
    text: Thursday, first thing. In ink.
  transition: cut
  sound: Call-end beep
- episode: 5
  number: 17
  scene: 1
  location: VIEWING CHAPEL
  size: insert
  angle: point of view
  movement: push in
  seconds: 2.0
  description: A woman's fingers clamp around a small gold phone, the knuckles white beside its cracked
    corner. Foundation swatches stripe her wrist. Dim amber chapel light runs along the fracture, with
    a charcoal apron blurred behind the hand.
  lines:
  - 99a1f163
  transition: cut
  sound: Case creaks
  music: Low drone creeps in
- episode: 5
  number: 18
  scene: 1
  location: VIEWING CHAPEL
  size: close-up
  angle: low
  movement: push in
  seconds: 5.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere collar, lifts his gaze toward
    frame left and asks a soft question, his head tilting with interest. Amber lamplight puts a pinpoint
    in each eye against the chapel's darkness.
  lines:
  - 98e72917
  dialogue:
  - speaker: ADRIAN
    text: I searched the whole house for that. Is it the only copy?
  transition: cut
  sound: Quiet room tone
- episode: 5
  number: 19
  scene: 1
  location: VIEWING CHAPEL
  size: medium
  angle: eye level
  movement: push in
  seconds: 5.0
  characters:
  - Nora
  - Adrian
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, draws a gold phone to her
    chest in the left foreground, hesitates, then speaks. Beyond her Adrian, 42, silver temples, black
    cashmere coat with a pearl earring on the lapel, begins to smile. Dim amber chapel light.
  lines:
  - 95ee34a0
  - 116a892a
  dialogue:
  - speaker: NORA
    text: Of course not.
  transition: cut to black
  sound: A swallow
  music: Drone cuts dead
  repairs:
  - kind: omission
    dimension: wardrobe
    state: Adrian wears the pearl earring on his lapel
    before: Nora, 29, black hair pinned with a lip brush, charcoal apron, draws a gold phone to her chest
      in the left foreground, hesitates, then speaks. Beyond her Adrian, 42, silver temples, black cashmere
      coat, begins to smile. Dim amber chapel light.
    after: Nora, 29, black hair pinned with a lip brush, charcoal apron, draws a gold phone to her chest
      in the left foreground, hesitates, then speaks. Beyond her Adrian, 42, silver temples, black cashmere
      coat with a pearl earring on the lapel, begins to smile. Dim amber chapel light.
    source:
      episode: 1
      line: 56ef8fbb
      quote: Adrian, tall, a pearl earring on his lapel, ushers in Eli, a stocky, bearded detective.
