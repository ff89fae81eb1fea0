name: 何东
looks:
- episode: 3
  scene: 1
  attribute: wardrobe
  aspect: 工牌
  value: 胸前挂两张工牌
  quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
appearances:
  3:
  - 1
  - 2
  - 3
  - 4
  - 6
  - 9
  - 11
  6:
  - 9
  - 11
  - 13
  - 14
  - 18
  - 19
  7:
  - 1
  - 3
  - 6
  - 7
  - 8
  - 11
  - 12
  - 16
  10:
  - 7
  - 9
  - 10
