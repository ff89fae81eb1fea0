lines:
- d63dd49c
- c94eb234
- d95c11a6
- 763fdc04
- 28cb3e3d
- 83b5a10d
- 07861143
- fca529f8
- e53435ce
- bd8ba1df
- ead1ff65
- c114a452
- e90035d2
- e3de839e
- f282c8fc
- 558af333
- 6a0fdb58
- 0a81e3b9
- 64702f0b
- 852ce2d8
- 423d4cdd
- f6fe8004
- 25fe9934
- a9881fa7
- c32a0567
- 268649d7
- db13d381
summary: 陆川来投诉并给何东放认尸录像，沈青被迫承认死者是何小满。何东不等她指认陆川便封号，录音永久失去。
pattern:
  cause: rival_advance
  method: play_rivals_off
  outcome: resource_lost
  response: change_plan
turn: 852ce2d8
facts:
- subject: 时间
  attribute: new_day
  value: 第五夜，沈青试探何东的次日
  source:
    episode: 7
    line: c94eb234
    quote: 昨晚一点四十，你说乘客讲的。哪一单？
  scene: 1
  line_number: 2
  lasts: day
- subject: 陆川
  attribute: knows
  aspect: 录音
  value: 知道自己的醉话被录音
  source:
    episode: 7
    line: 763fdc04
    quote: 何站长，我投诉。她趁我喝醉套话，车上还录着音，我不踏实。
  scene: 1
  line_number: 4
  known_by:
  - 陆川
  - 沈青
  - 何东
- subject: 何东
  attribute: knows
  aspect: 周叙
  value: 听周叙说录像买自债主，不知他是陆川
  source:
    episode: 7
    line: 83b5a10d
    quote: 那商量着看一段。我替未婚妻查她的账，从债主手里买的。
  scene: 1
  line_number: 6
  claimed: true
  goals:
  - G1
- subject: 录像暂停处
  attribute: setup
  value: 陆川仍在沈青抬左腕时暂停
  source:
    episode: 7
    line: e53435ce
    quote: 画面里她刚抬左腕，陆川按下暂停，点点日期。
  scene: 1
  line_number: 9
  goals:
  - G1
- subject: 旧病历
  attribute: holder
  value: 沈青藏在马甲里
  source:
    episode: 7
    line: e3de839e
    quote: 沈青隔着马甲按住旧病历，看向他胸前的旧工牌。
  scene: 1
  line_number: 14
  known_by:
  - 沈青
  goals:
  - G1
- subject: 何东
  attribute: knows
  aspect: 小满之死
  value: 五年前十月沈青明知不是丈夫仍签字火化的是何小满，她昨晚才知身份；棠棠不知
  source:
    episode: 7
    line: f282c8fc
    quote: 是小满。
  scene: 1
  line_number: 15
  known_by:
  - 何东
  - 沈青
  - 陆川
  - 赵桂芬
  goals:
  - G3
- subject: 认尸录像
  attribute: holder
  value: 陆川带走优盘
  source:
    episode: 7
    line: f6fe8004
    quote: 陆川拔走优盘，出了棚子。
  scene: 1
  line_number: 22
  goals:
  - G2
- subject: 醉话录音
  attribute: holder
  value: 沈青账号永久封禁，录音再也调不出；接单手机仍在她手里
  source:
    episode: 7
    line: 25fe9934
    quote: 沈青猛戳接单手机，屏上显示永久封禁，录音无法调取。
  scene: 1
  line_number: 23
  known_by:
  - 何东
  - 沈青
  - 陆川
  goals:
  - G3
- subject: 何东
  attribute: bond
  aspect: 沈青
  value: 决裂，不再听她解释
  source:
    episode: 7
    line: c32a0567
    quote: 你的话，我一句也不听了。五年，我还一直谢你。
  scene: 1
  line_number: 25
  goals:
  - G3
