lines:
- 758430f5
- d6f963ab
- 04be9f3a
- 7c442781
- 22e7045b
- bee7c019
- 078a42d9
- fedd65e7
- 0cbcd0ac
- a65064e6
- ef99870e
- 88cc4b6f
- dc63d76b
- 022f01cf
- a1d9ffc2
- 7e8ae190
- 8dc8598c
- 951ca899
- b7861ee0
- d1604c89
- 54bae9eb
- 4937e7b1
- 168155c0
- 3afec52c
- 405ed077
summary: 沈青逼赵桂芬承认烧掉的是何小满。她试探何东后不敢坦白，何东起疑记下了她的话。
pattern:
  cause: old_guilt
  method: test_loyalty
  outcome: backfire
  response: conceal
turn: b7861ee0
facts:
- subject: 何小满
  attribute: life
  value: 代驾，五年前十月失踪，实已死亡并被当作陆川火化
  source:
    episode: 6
    line: 7c442781
    quote: 何小满，代驾，五年前十月失踪。陆川说，那晚他叫了人开车。
  scene: 1
  line_number: 4
  known_by:
  - 沈青
  - 赵桂芬
  - 陆川
  goals:
  - G4
- subject: 赵桂芬认得何小满
  attribute: payoff
  value: 她承认烧掉的就是小满，年年给他烧纸，但出了棚不认
  source:
    episode: 6
    line: 0cbcd0ac
    quote: 就是他，小满。出了这个棚，谁问我都不认！
  scene: 1
  line_number: 9
  known_by:
  - 沈青
  - 赵桂芬
  goals:
  - G4
- subject: 沈青
  attribute: knows
  aspect: 死者身份
  value: 烧掉的是何小满，瞒着何东
  source:
    episode: 6
    line: 0cbcd0ac
    quote: 就是他，小满。出了这个棚，谁问我都不认！
  scene: 1
  line_number: 9
  known_by:
  - 沈青
  - 赵桂芬
  - 陆川
  goals:
  - G3
- subject: 旧病历
  attribute: holder
  value: 沈青塞在马甲里
  source:
    episode: 6
    line: ef99870e
    quote: 何东抱着新印的启事回来，沈青把旧病历塞进马甲。
  scene: 1
  line_number: 11
  known_by:
  - 沈青
  goals:
  - G1
- subject: 寻人启事
  attribute: condition
  aspect: 新印
  value: 何东新印了彩色的，沈青五年来头一回没拿
  source:
    episode: 6
    line: 88cc4b6f
    quote: 一点四十了，还不收工？你看，这回印的彩色的，好认。
  scene: 1
  line_number: 12
- subject: 沈青
  attribute: event
  aspect: 试探
  value: 问何东认错尸的事，改口称是乘客讲的故事
  source:
    episode: 6
    line: 54bae9eb
    quote: 其实是乘客讲的故事。喝多了，瞎编的。
  scene: 1
  line_number: 21
  known_by:
  - 沈青
  - 何东
  goals:
  - G3
- subject: 何东的本子
  attribute: setup
  value: 记下一点四十、认尸，圈住沈青的名字
  source:
    episode: 6
    line: 405ed077
    quote: 他在本上写下一点四十、认尸，圈住沈青的名字。
  scene: 1
  line_number: 25
  known_by:
  - 何东
  goals:
  - G3
