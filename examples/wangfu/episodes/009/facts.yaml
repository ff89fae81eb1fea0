lines:
- bef226aa
- daf23af7
- 08587a4b
- 1815a417
- afb58067
- afb4b21a
- 674b96b0
- 8819571b
- a7a779b4
- 05accf25
- 794c50a0
- e12d43c7
- 538a9cff
- 2df9cf9e
- ef909132
- 9de83068
- 59cd9876
- 734ce580
- 537da2cc
- e9628172
- 44731dca
- 515b388e
- 6f3e1914
- 813daff7
summary: 沈青假意哀求陆川烧掉录像，诱得他把优盘装进礼服。她回到车上，向等候的民警报出位置。
pattern:
  cause: deadline
  method: feign_defeat
  outcome: false_belief
  response: commit
turn: 538a9cff
facts:
- subject: 签名页碎片
  attribute: holder
  value: 八片，沈青捡起
  source:
    episode: 9
    line: 1815a417
    quote: 八片，齐了。周总，是我不懂事，给您赔罪。
  scene: 1
  line_number: 4
  lasts: scene
- subject: 抵押合同
  attribute: holder
  aspect: 备份
  value: 棠棠已交给陆川
  source:
    episode: 9
    line: afb58067
    quote: 备份棠棠已经给我了。你看你，号没了，妹妹也没了，图什么呢？
  scene: 1
  line_number: 5
  goals:
  - G1
- subject: 婚礼
  attribute: schedule
  aspect: 日期
  value: 明天举行，陆川打算签完就走
  source:
    episode: 9
    line: 674b96b0
    quote: 明天签完我就走。这东西留着，对我也不干净。
  scene: 1
  line_number: 7
  goals:
  - G1
- subject: 认尸录像
  attribute: holder
  value: 优盘完好，在陆川礼服左内袋
  source:
    episode: 9
    line: 538a9cff
    quote: 火灭了。陆川把优盘放进衣架上礼服的左内袋。
  scene: 1
  line_number: 13
  known_by:
  - 陆川
  - 沈青
  - 民警
  goals:
  - G1
- subject: 陆川的威胁
  attribute: setup
  aspect: 递笔
  value: 命沈青婚礼上递笔，多说一个字就当众放录像
  source:
    episode: 9
    line: 9de83068
    quote: 多说一个字，我就放给满院子的亲戚看。能商量吗？
  scene: 1
  line_number: 16
  known_by:
  - 陆川
  - 沈青
  goals:
  - G1
- subject: 旧病历
  attribute: holder
  value: 警方验过后交沈青带着指认
  source:
    episode: 9
    line: 734ce580
    quote: 沈青坐进驾驶座，擦干脸，后座伸来一只手，递过旧病历。
  scene: 2
  line_number: 18
  known_by:
  - 沈青
  - 民警
  goals:
  - G1
- subject: 沈青
  attribute: knows
  aspect: 警方安排
  value: 已做自首笔录，明天带民警去婚礼取录像；陆川和棠棠不知
  source:
    episode: 9
    line: 813daff7
    quote: 录像在左边内袋。明天，我给你们带路。
  scene: 2
  line_number: 24
  known_by:
  - 沈青
  - 民警
  goals:
  - G1
