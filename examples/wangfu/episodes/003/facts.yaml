lines:
- 8ee77e37
- af4dbd28
- 3b7cba0a
- 9ec3ef60
- a5a3712b
- 6362ed33
- e2185e46
- '82045285'
- 9777119b
- 79569fc3
- 9740eb3c
- d3654aee
- b4054fe3
- 9e351895
- 2d972f12
- bed094fc
- d06b9388
- d5ef3972
- 52e8d292
- a195a329
- dc6bd86d
- '42236502'
- 2d039210
- 631342c8
- cb42101d
- 6adb3b32
- bb01c378
summary: 沈青用五年贴寻人启事的记录换得何东派单。过江时她套出陆川坠江那晚另有司机，陆川随即惊醒。
pattern:
  cause: loved_one_in_danger
  method: win_over_enemy
  outcome: ally_gained
  response: investigate
turn: b4054fe3
facts:
- subject: 何东
  attribute: wardrobe
  aspect: 工牌
  value: 胸前挂两张工牌
  source:
    episode: 3
    line: 8ee77e37
    quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
  scene: 1
  line_number: 1
- subject: 沈青
  attribute: rule
  aspect: 投诉
  value: 已有两次，再一次就封号，录音调不出
  source:
    episode: 3
    line: af4dbd28
    quote: 两次投诉了，再一次就封号。按规定，号一封，连录音都调不出来。
  scene: 1
  line_number: 2
  known_by:
  - 沈青
  - 何东
- subject: 时间
  attribute: new_day
  value: 第二夜，距婚礼六天
  source:
    episode: 3
    line: a5a3712b
    quote: 六天后娶我妹的人。我想听听他喝多了说什么。
  scene: 1
  line_number: 5
  lasts: day
- subject: 何东
  attribute: knows
  aspect: 周叙
  value: 知道周叙要娶沈青的妹妹，不知他是陆川
  source:
    episode: 3
    line: a5a3712b
    quote: 六天后娶我妹的人。我想听听他喝多了说什么。
  scene: 1
  line_number: 5
- subject: 寻人启事
  attribute: amount
  aspect: 张贴
  value: 沈青五年替何东贴了两千一百张，寻找其唯一的弟弟何小满
  source:
    episode: 3
    line: '82045285'
    quote: 五年，两千一百张。车开到哪儿，我替你贴到哪儿。我没求过你。
  scene: 1
  line_number: 8
  known_by:
  - 沈青
  - 何东
  goals:
  - G4
- subject: 接单手机
  attribute: holder
  value: 何东连同记录本还给沈青
  source:
    episode: 3
    line: d3654aee
    quote: 何东合上本子，连同手机推回给她。
  scene: 1
  line_number: 12
  goals:
  - G6
- subject: 何东
  attribute: bond
  aspect: 沈青
  value: 答应把周叙的单都派给她，不许偏航
  source:
    episode: 3
    line: b4054fe3
    quote: 往后周叙的单都归你。照导航走，一米也不许偏。
  scene: 1
  line_number: 13
  goals:
  - G7
- subject: 沈青
  attribute: knows
  aspect: 司机
  value: 坠江那晚陆川坐后座，另叫了人开车，只捞上一人；不知司机是谁
  source:
    episode: 3
    line: 631342c8
    quote: 我没开！我叫了人的。那晚我坐后座，就坐这儿。
  scene: 2
  line_number: 24
  known_by:
  - 沈青
  - 陆川
  - 赵桂芬
  goals:
  - G4
- subject: 陆川
  attribute: knows
  aspect: 失言
  value: 察觉自己说漏了司机的事
  source:
    episode: 3
    line: bb01c378
    quote: 后视镜里，陆川捂住自己的嘴，睁开了眼。
  scene: 2
  line_number: 27
  known_by:
  - 陆川
  - 沈青
  goals:
  - G6
