name: Lena
looks:
- episode: 3
  scene: 2
  attribute: wardrobe
  aspect: glasses
  value: mended with blue thread
  quote: Nora blocks the aisle before Lena, angular and copper-haired, her glasses mended with blue thread.
appearances:
  3:
  - 4
  - 6
  - 9
  - 10
  - 11
  - 12
  - 13
  - 14
  - 16
  - 17
  - 18
  4:
  - 1
  - 4
  - 5
  - 8
  - 14
  9:
  - 1
  - 5
  - 6
  - 8
  - 9
  - 10
  - 11
  10:
  - 2
  - 3
  - 17
