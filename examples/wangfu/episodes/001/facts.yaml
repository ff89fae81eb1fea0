lines:
- ad8657a5
- fbb2ff0f
- '81623277'
- 2d973a9b
- 5fa33a8c
- 6eeb3766
- 964ec397
- 2e8b1690
- 39d97f00
- 62633dc9
- 83954ee0
- 6038adc1
- 306ac13f
- 153de6dd
- ddd0bbfd
- a14acb56
- 5e52e3a9
- 458726eb
- 00e7f814
- eacce5f5
- 7eb357a2
- 306c1343
- cbcee099
- 4ac7fa95
- ca5cc58d
summary: 沈青被婆婆收走车钱后接单，认出醉客是亡夫陆川，诈他报出本名并录音。终点开门的是妹妹棠棠，她说七天后要嫁给这个周叙。
pattern:
  cause: suspicion
  method: bluff
  outcome: greater_threat
  response: conceal
turn: 153de6dd
facts:
- subject: 沈青
  attribute: amount
  aspect: 债务
  value: 三百万，已还五年，每天车钱交赵桂芬
  source:
    episode: 1
    line: fbb2ff0f
    quote: 我儿子是你签字烧的，三百万，你还到死！
  scene: 1
  line_number: 2
  goals:
  - G3
- subject: 沈青
  attribute: event
  aspect: 火化
  value: 五年前签字火化了被认作陆川的遗体，亲手抱回骨灰
  source:
    episode: 1
    line: fbb2ff0f
    quote: 我儿子是你签字烧的，三百万，你还到死！
  scene: 1
  line_number: 2
  goals:
  - G4
- subject: 接单手机
  attribute: holder
  value: 沈青持有
  source:
    episode: 1
    line: 5fa33a8c
    quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
  scene: 1
  line_number: 5
  goals:
  - G6
- subject: 沈青
  attribute: wardrobe
  aspect: 食指
  value: 缠黑胶布
  source:
    episode: 1
    line: 5fa33a8c
    quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
  scene: 1
  line_number: 5
- subject: 沈青
  attribute: knows
  aspect: 周叙身份
  value: 周叙就是活着的陆川；棠棠不知
  source:
    episode: 1
    line: 153de6dd
    quote: 别，外头冷……陆川。我叫陆川。
  scene: 2
  line_number: 14
  known_by:
  - 沈青
  - 陆川
  - 赵桂芬
  goals:
  - G1
- subject: 醉话录音
  attribute: holder
  value: 陆川自报本名的录音已上传至沈青账号，陆川不知
  source:
    episode: 1
    line: ddd0bbfd
    quote: 陆川闭着眼睡过去，屏幕显示录音已上传。
  scene: 2
  line_number: 15
  known_by:
  - 沈青
- subject: 沈青
  attribute: knows
  aspect: 婚房
  value: 今晚才知道棠棠的婚房地址
  source:
    episode: 1
    line: 458726eb
    quote: 姐？怎么是你呀！新房我还没敢告诉你呢。
  scene: 3
  line_number: 18
- subject: 陆川的手表
  attribute: setup
  aspect: 左腕
  value: 陆川攥住左腕不让摘表，棠棠说他洗澡都不摘
  source:
    episode: 1
    line: 306c1343
    quote: 好好好，不动。就这块表，他洗澡都不摘。
  scene: 3
  line_number: 22
  known_by:
  - 沈青
  - 棠棠
  - 陆川
  goals:
  - G1
- subject: 婚礼
  attribute: schedule
  aspect: 日期
  value: 第一夜起七天后，棠棠嫁周叙
  source:
    episode: 1
    line: ca5cc58d
    quote: 姐，这是周叙。七天后，他就是你妹夫。
  scene: 3
  line_number: 25
  goals:
  - G1
