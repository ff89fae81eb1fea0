- episode: 6
  number: 1
  scene: 1
  location: CREMATORY
  size: medium
  angle: low
  movement: push in
  seconds: 5.0
  characters:
  - Adrian
  - Nora
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, speaks
    pleasantly at right as he hands a form to Nora, 29, black hair pinned with a lip brush, charcoal apron.
    A steel furnace throws orange light over bare brick.
  lines:
  - 5596701c
  - 15d1303c
  dialogue:
  - speaker: ADRIAN
    text: Thursday morning, in ink. One telephone, gold.
  transition: cut
  sound: Furnace roar
  music: Low drone starts
- episode: 6
  number: 2
  scene: 1
  location: CREMATORY
  size: close-up
  angle: high
  movement: static
  seconds: 3.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, snaps her gaze up from a
    sheet of paper and speaks sharply toward frame right. Orange furnace light flickers over her frown
    against blurred bare brick.
  lines:
  - b37b81dc
  dialogue:
  - speaker: NORA
    text: Personal effects, to be burned. Where's my delay?
  transition: cut
  sound: Paper crackle
- episode: 6
  number: 3
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: low
  movement: static
  seconds: 6.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, speaks mildly toward frame left with an apologetic tilt of the head. Flames glow in a steel
    furnace behind him, reddening the brick.
  lines:
  - 6d17998d
  dialogue:
  - speaker: ADRIAN
    text: There won't be one. It was my wife's phone, and I'm next of kin.
  transition: cut
  sound: Furnace roar
- episode: 6
  number: 4
  scene: 1
  location: CREMATORY
  size: medium
  angle: eye level
  movement: static
  seconds: 4.5
  characters:
  - Nora
  - Adrian
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks with her chin raised
    at left. Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, answers
    with a faint smile. Orange furnace light wavers between them in a bare brick room.
  lines:
  - 2fafad95
  - f4cdc33c
  dialogue:
  - speaker: NORA
    text: I told you, I have copies.
  - speaker: ADRIAN
    text: Then you won't miss it.
  transition: cut
  sound: Metal ticking
  repairs:
  - kind: omission
    dimension: wardrobe
    state: Adrian wears the pearl earring on his lapel
    before: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks with her chin raised
      at left. Adrian, 42, silver temples, black cashmere coat, answers with a faint smile. Orange furnace
      light wavers between them in a bare brick room.
    after: Nora, 29, black hair pinned with a lip brush, charcoal apron, speaks with her chin raised at
      left. Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, answers
      with a faint smile. Orange furnace light wavers between them in a bare brick room.
    source:
      episode: 1
      line: 56ef8fbb
      quote: Adrian, tall, a pearl earring on his lapel, ushers in Eli, a stocky, bearded detective.
- episode: 6
  number: 5
  scene: 1
  location: CREMATORY
  size: full
  angle: eye level
  movement: track
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, pulls out a cracked gold
    phone and strides left to a door, speaking fiercely over her shoulder. Orange furnace glow stretches
    her shadow up bare brick beneath a large wall clock.
  lines:
  - b2c456a3
  - ae463445
  dialogue:
  - speaker: NORA
    text: Eli's parked outside. One shout and he hears you threaten her.
  transition: cut
  sound: Quick steps, handle rattle
  music: Drone quickens
- episode: 6
  number: 6
  scene: 1
  location: CREMATORY
  size: close-up
  angle: low
  movement: static
  seconds: 4.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere collar, speaks unhurriedly
    toward frame left with his brows politely raised. Orange firelight slides over one cheek and the pearl
    earring on his lapel against a blur of dark brick.
  lines:
  - 9c36d007
  dialogue:
  - speaker: ADRIAN
    text: And learns you faked her death. Do read this first.
  transition: cut
  sound: Coat rustle
- episode: 6
  number: 7
  scene: 1
  location: CREMATORY
  size: insert
  angle: eye level
  movement: push in
  seconds: 4.5
  description: A man's manicured hand in a black cashmere cuff holds up a small paper slip bearing a heavy,
    backward-slanting ink signature. Orange furnace light shines through the thin paper, with bare brick
    softly blurred in the background.
  lines:
  - bf40f07d
  - 70dee8eb
  dialogue:
  - speaker: ADRIAN
    text: Your father collected her, on a certificate he knew was false.
  transition: cut
  sound: Paper flutter
  music: Bass note drops
- episode: 6
  number: 8
  scene: 1
  location: CREMATORY
  size: close-up
  angle: high
  movement: static
  seconds: 5.5
  characters:
  - Nora
  description: Nora, 29, tired gray eyes, black hair pinned with a lip brush, presses back against a door
    and protests toward frame right, shaking her head. Orange furnace light trembles in her eyes beside
    a blur of bare brick.
  lines:
  - 70dee8eb
  - f572ae30
  dialogue:
  - speaker: ADRIAN
    text: Prove the hoax, and he's your accomplice.
  - speaker: NORA
    text: He was never part of it.
  transition: cut
  sound: Furnace roar
- episode: 6
  number: 9
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: low
  movement: static
  seconds: 5.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere coat with a pearl earring on
    the lapel, speaks sympathetically toward frame left, a paper slip held between two fingers. A steel
    furnace glows orange behind him against bare brick.
  lines:
  - e5db21c3
  dialogue:
  - speaker: ADRIAN
    text: Sixty-one, isn't he? Twenty years is a long term at that age.
  transition: cut
  sound: Furnace roar
- episode: 6
  number: 10
  scene: 1
  location: CREMATORY
  size: medium
  angle: high
  movement: tilt
  seconds: 5.0
  characters:
  - Nora
  description: Nora, 29, black hair pinned with a lip brush, charcoal apron, opens her mouth at a door,
    glances right, and lets her hand slide off the handle. Her other hand clutches a cracked gold phone.
    Orange light flickers on bare brick.
  lines:
  - 2d21d39f
  - 7a01fee1
  transition: cut
  sound: Car door slams, handle springs back
  music: Drone falls away
- episode: 6
  number: 11
  scene: 1
  location: CREMATORY
  size: medium close-up
  angle: over the shoulder
  movement: static
  seconds: 3.5
  characters:
  - Nora
  - Adrian
  description: Past the shoulder of Adrian, 42, silver temples, black cashmere coat, at right, Nora, 29,
    black hair pinned with a lip brush, charcoal apron, speaks through clenched teeth with a gold phone
    against her chest. Orange furnace light washes the brick.
  lines:
  - f2b7b0d1
  dialogue:
  - speaker: NORA
    text: You leave him out of it. Say it.
  transition: cut
  sound: Furnace rumble
- episode: 6
  number: 12
  scene: 1
  location: CREMATORY
  size: close-up
  angle: low
  movement: static
  seconds: 3.5
  characters:
  - Adrian
  description: Adrian, 42, silver temples, red-rimmed eyes, black cashmere collar, bows his head slightly
    and speaks with solemn courtesy toward frame left. Orange firelight pools under his eyes and glints
    on his lapel pearl against blurred dark brick.
  lines:
  - 5e67edbb
  dialogue:
  - speaker: ADRIAN
    text: Eli will never hear his name from me.
  transition: cut
  sound: Furnace rumble
- episode: 6
  number: 13
  scene: 1
  location: CREMATORY
  size: insert
  angle: high
  movement: static
  seconds: 5.0
  description: A man's hand in a black cashmere cuff eases a small gold phone with a cracked corner from
    a woman's loosening fingers. Its screen shows an ash-blond woman winking through gray corpse makeup.
    Orange firelight glints along the case.
  lines:
  - 98caea47
  - e3dbde90
  dialogue:
  - speaker: ADRIAN
    text: She never looked at me like that.
  transition: cut
  sound: Nail scrapes metal
  music: Faint music-box notes
- episode: 6
  number: 14
  scene: 1
  location: CREMATORY
  size: medium
  angle: low
  movement: pan
  seconds: 5.0
  characters:
  - Adrian
  description: Adrian, 42, silver temples, black cashmere coat with a pearl earring on the lapel, tosses
    a gold phone into the open mouth of a steel furnace and speaks calmly, his eyes wet. Flames flare
    orange across the bare brick room.
  lines:
  - dcf10f5f
  - 9125e267
  dialogue:
  - speaker: ADRIAN
    text: Tomorrow at nine, as arranged. Do make her lovely.
  transition: cut
  sound: Clatter, flame whoosh
- episode: 6
  number: 15
  scene: 1
  location: CREMATORY
  size: insert
  angle: eye level
  movement: push in
  seconds: 3.0
  description: A small gold phone lies on glowing firebrick inside a furnace, its case blistering and
    sagging as the cracked screen blackens. Orange flames curl around the edges, and a thread of dark
    smoke rises through the shimmering heat.
  lines:
  - b62da42e
  transition: cut
  sound: Glass pops, hiss
  music: Music box dies
- episode: 6
  number: 16
  scene: 1
  location: CREMATORY
  size: medium
  angle: over the shoulder
  movement: push in
  seconds: 4.0
  characters:
  - Eli
  - Nora
  description: Beyond Nora, 29, black hair pinned with a lip brush, charcoal apron, Eli, 33, dark skin,
    close beard, brown field jacket, steps through a daylit doorway and speaks grimly. A fingerprint card
    protrudes from his brown envelope. Orange glow covers the brick walls.
  lines:
  - a4158e1a
  - '27449165'
  dialogue:
  - speaker: ELI
    text: Ms. Vale. The lab called.
  transition: cut to black
  sound: Door scrapes
  music: Hard bass hit
