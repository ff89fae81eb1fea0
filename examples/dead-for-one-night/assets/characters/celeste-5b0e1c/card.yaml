name: Celeste
looks:
- episode: 1
  scene: 1
  attribute: wardrobe
  aspect: clothes
  value: ivory silk
  quote: Nora, wiry, a lip brush pinning her black hair, unzips a body bag on Celeste, ash-blond in ivory
    silk.
- episode: 1
  scene: 1
  attribute: condition
  aspect: prints
  value: one person's prints all over her face, lifted by Eli
  quote: Prints, all over her face. One person's. Nora, have you started on her?
- episode: 2
  scene: 1
  attribute: injury
  aspect: lips
  value: ink blue from poison under the paint; Nora had left them Dove Gray
  quote: She swabs the rose lips. Underneath, they are ink blue.
- episode: 2
  scene: 1
  attribute: condition
  aspect: lip color
  value: painted rose again
  quote: He brushes the lips rose again and pockets the lip paint.
- episode: 9
  scene: 1
  attribute: condition
  aspect: lip color
  value: repainted rose by Nora
  quote: Nora strokes rose over the blue.
appearances:
  1:
  - 1
  - 3
  - 8
  - 9
  2:
  - 1
  - 3
  - 10
  - 16
  8:
  - 21
  9:
  - 1
  - 4
  - 5
  - 10
  - 16
  10:
  - 10
  - 21
