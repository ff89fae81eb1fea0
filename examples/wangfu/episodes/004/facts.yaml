lines:
- e089e2db
- 9efecd3c
- 7c2bbe15
- e0462cb3
- 8029dd4f
- d4869b52
- 1c64c960
- bd7c4f14
- c4ab2c46
- e120bb31
- 79cf071f
- 0bda450b
- 4fd71941
- 93ba2900
- 9282f9fd
- 9205cf2c
- 33bdbd40
- 77360a0b
- 4780141b
- 95f4b705
- 6df48d72
- 6c9bf19c
- 0853012b
- cc63f785
- fabdb034
- b7a0aed9
- c54274a1
summary: 沈青假要二十万封口费，趁机拍下陆川的单人机票短信。陆川把价码纸交给棠棠，棠棠赶走姐姐并答应婚礼当天签字。
pattern:
  cause: deadline
  method: bargain
  outcome: costly_win
  response: change_plan
turn: 93ba2900
facts:
- subject: 时间
  attribute: new_day
  value: 第三夜，江桥套话的次日
  source:
    episode: 4
    line: 9efecd3c
    quote: 昨晚在桥上，你听见什么了？
  scene: 1
  line_number: 2
  lasts: day
- subject: 机票
  attribute: amount
  aspect: 人数
  value: 出境航班只有周叙一人，凭护照登机
  source:
    episode: 4
    line: c4ab2c46
    quote: 陆川亮出短信：出境航班，凭护照登机，周叙，共一人。
  scene: 1
  line_number: 9
  known_by:
  - 沈青
  - 陆川
  goals:
  - G5
- subject: 机票短信照片
  attribute: holder
  value: 在沈青的接单手机里，陆川不知被拍
  source:
    episode: 4
    line: 0bda450b
    quote: 她竖起接单手机，趁陆川看向门口，无声拍下短信。
  scene: 1
  line_number: 12
  known_by:
  - 沈青
  goals:
  - G5
- subject: 沈青
  attribute: amount
  aspect: 封口费
  value: 开价二十万，一分没拿
  source:
    episode: 4
    line: 77360a0b
    quote: 我一分没拿。棠棠，这个人他……
  scene: 1
  line_number: 18
  known_by:
  - 沈青
  - 陆川
  - 棠棠
- subject: 认尸录像
  attribute: holder
  value: 陆川随身带着优盘
  source:
    episode: 4
    line: 4780141b
    quote: 棠棠背后，陆川用手指绕着优盘的红绳。
  scene: 1
  line_number: 19
  goals:
  - G2
- subject: 价码纸
  attribute: holder
  value: 棠棠持有，沈青亲笔写着二十万，婚事我不拦
  source:
    episode: 4
    line: 0853012b
    quote: 棠棠攥着纸，把沈青一步步推到门外。
  scene: 1
  line_number: 23
- subject: 棠棠
  attribute: bond
  aspect: 沈青
  value: 以为姐姐拿婚事讹钱，将她赶走
  source:
    episode: 4
    line: 0853012b
    quote: 棠棠攥着纸，把沈青一步步推到门外。
  scene: 1
  line_number: 23
  goals:
  - G3
- subject: 抵押合同
  attribute: schedule
  aspect: 签字
  value: 棠棠答应婚礼当天当众签
  source:
    episode: 4
    line: fabdb034
    quote: 不等了。婚礼那天拿来，我当着所有人签。
  scene: 1
  line_number: 25
  known_by:
  - 沈青
  - 陆川
  - 棠棠
  goals:
  - G1
