lines:
- a11e6e18
- 480cfbe4
- 98c56c58
- 523dba31
- 64577cf2
- 21b17d7e
- 1dbf481c
- 8c79c7e6
- d7ced3d1
- b3dbb97f
- d5171420
- 7b384727
- 09a99260
- 59201fbb
- e450b721
- 63d10702
- 30c32fc6
- 23969be5
- 49dc7a94
- 41d4a0cf
- 9e12e676
- 4b8d34d9
- 4eb2cf58
- 6de54a81
- 0f113a8c
summary: 沈青撕掉合同签名页，棠棠拿出备份，说押房是为替她还三百万。沈青独自在天井打电话自首。
pattern:
  cause: loved_one_in_danger
  method: sabotage
  outcome: backfire
  response: commit
turn: d7ced3d1
facts:
- subject: 时间
  attribute: new_day
  value: 封号之后的白天
  source:
    episode: 8
    line: a11e6e18
    quote: 沈青闯进堂屋，从棠棠手下抽走抵押合同，一把撕下签名页。
  scene: 1
  line_number: 1
  lasts: day
- subject: 抵押合同
  attribute: condition
  aspect: 原件
  value: 签名页被沈青撕碎，另有一份完好备份
  source:
    episode: 8
    line: 64577cf2
    quote: 沈青把那页撕碎，棠棠从八仙桌下取出备份。
  scene: 1
  line_number: 5
  known_by:
  - 沈青
  - 棠棠
  goals:
  - G2
- subject: 沈青
  attribute: knows
  aspect: 押房原因
  value: 棠棠押房是因周叙答应拿三百万替沈青清债
  source:
    episode: 8
    line: 7b384727
    quote: 他答应了，钱一下来就替你清债。我一做完手术你就欠了三百万，你当我不会算？
  scene: 1
  line_number: 12
  known_by:
  - 沈青
  - 棠棠
  - 陆川
  goals:
  - G3
- subject: 沈青
  attribute: injury
  aspect: 食指
  value: 开裂，缠着胶布
  source:
    episode: 8
    line: 59201fbb
    quote: 那跟谁有关系？问你你说过吗？你手指裂成那样，缠块胶布就骗我不疼？
  scene: 1
  line_number: 14
- subject: 机票短信照片
  attribute: holder
  value: 仍在沈青的接单手机里，她没给棠棠看
  source:
    episode: 8
    line: 49dc7a94
    quote: 沈青掏出接单手机，翻到机票照片，看见棠棠发抖的手攥着药盒，又按灭了屏幕。
  scene: 1
  line_number: 19
  known_by:
  - 沈青
  - 赵桂芬
- subject: 棠棠
  attribute: knows
  aspect: 真相
  value: 不知周叙身份和认尸作假，以为债因自己手术而起，仍要签字
  source:
    episode: 8
    line: 41d4a0cf
    quote: 又没有。那我照签。签完了，你别再管我，我也不欠你。
  scene: 1
  line_number: 20
  goals:
  - G1
- subject: 抵押合同
  attribute: holder
  aspect: 备份
  value: 棠棠持有，是周叙给她核对的
  source:
    episode: 8
    line: 9e12e676
    quote: 棠棠抱着完好的备份进屋，关上门。
  scene: 1
  line_number: 21
  goals:
  - G1
- subject: 旧病历
  attribute: holder
  value: 沈青持有
  source:
    episode: 8
    line: 4b8d34d9
    quote: 沈青独自走到天井，从马甲里掏出旧病历。
  scene: 1
  line_number: 22
  goals:
  - G1
- subject: 沈青
  attribute: event
  aspect: 自首
  value: 打报警电话自首，棠棠和陆川不知
  source:
    episode: 8
    line: 0f113a8c
    quote: 我叫沈青，我要自首。
  scene: 1
  line_number: 25
  known_by:
  - 沈青
  goals:
  - G2
