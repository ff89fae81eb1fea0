name: Adrian
looks:
- episode: 1
  scene: 1
  attribute: wardrobe
  aspect: lapel
  value: pearl earring pinned on lapel
  quote: Adrian, tall, a pearl earring on his lapel, ushers in Eli, a stocky, bearded detective.
appearances:
  1:
  - 5
  - 7
  - 13
  - 19
  - 21
  - 22
  4:
  - 1
  - 2
  - 14
  - 15
  - 17
  5:
  - 1
  - 4
  - 5
  - 6
  - 9
  - 13
  - 15
  - 18
  - 19
  6:
  - 1
  - 3
  - 4
  - 6
  - 9
  - 11
  - 12
  - 14
  10:
  - 2
  - 4
  - 6
  - 7
  - 9
  - 10
  - 13
  - 15
  - 16
  - 20
