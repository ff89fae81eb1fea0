lines:
- 7c16139d
- a1e8f3a6
- 92bbfe2a
- 8d8f27cd
- 982fc1bf
- c2f1e21a
- 4fdd76da
- 3e21761a
- 8b7e8580
- 946c06e0
- 57ff5a76
- 63d11e37
- 70f45bfd
- 2be41fae
- c79030eb
- 533378c0
- fdd7a994
- 04ffbaef
- 581b163b
- f4e2d8ff
- ac8a90dc
- 0c3f545d
- b7585a8e
- f26dbf73
- 2dc4a0b0
summary: 沈青在婚礼上激陆川放出录像并当众认罪，棠棠解表验疤后拒签，陆川被捕。数月后何小满的名字刻上墓碑，棠棠送姐姐去受审。
pattern:
  cause: loved_one_in_danger
  method: go_public
  outcome: costly_win
  response: commit
turn: de9e451e
facts:
- subject: 时间
  attribute: new_day
  value: 婚礼当天
  source:
    episode: 10
    line: 7c16139d
    quote: 喜宴上，穿礼服的陆川把合同推给穿嫁衣的棠棠，示意沈青递笔。
  scene: 1
  line_number: 1
  lasts: day
  goals:
  - G1
- subject: 陆川的威胁
  attribute: payoff
  value: 陆川当众放出认尸录像
  source:
    episode: 10
    line: 982fc1bf
    quote: 他掏出优盘插上电视，录像里的沈青抬起左腕。
  scene: 1
  line_number: 5
  goals:
  - G1
- subject: 录像暂停处
  attribute: payoff
  value: 沈青拦住暂停，录像播出陆川左腕有月牙烫疤
  source:
    episode: 10
    line: 4fdd76da
    quote: 陆川左腕有块烫疤，月牙形的。这个人没有。
  scene: 1
  line_number: 7
  goals:
  - G1
- subject: 沈青
  attribute: event
  aspect: 认罪
  value: 当众承认认尸作假，死者是何小满，自己已自首
  source:
    episode: 10
    line: 3e21761a
    quote: 我看出来了，还是签了，为了保险金。烧掉的人叫何小满。我已经自首了。
  scene: 1
  line_number: 8
  known_by:
  - 沈青
  - 陆川
  - 棠棠
  - 赵桂芬
  - 何东
  goals:
  - G1
- subject: 陆川的手表
  attribute: payoff
  aspect: 左腕
  value: 棠棠解表露出月牙疤，认出陆川并拒签
  source:
    episode: 10
    line: 63d11e37
    quote: 棠棠拽过他的左腕解开表带，露出月牙疤。
  scene: 1
  line_number: 12
  goals:
  - G1
- subject: 陆川
  attribute: whereabouts
  value: 被民警铐走，赵桂芬接受调查
  source:
    episode: 10
    line: 2be41fae
    quote: 民警从门外进来，铐住陆川，何东跟在后面。
  scene: 1
  line_number: 14
  goals:
  - G1
- subject: 认尸录像
  attribute: holder
  value: 与旧病历一起由警方带走
  source:
    episode: 10
    line: c79030eb
    quote: 优盘、病历我们带走。赵桂芬，你也来接受调查。
  scene: 1
  line_number: 15
  goals:
  - G1
- subject: 陆川
  attribute: event
  aspect: 未呼救
  value: 赵桂芬说出他上岸后没呼救；何东承认私单是自己让弟弟接的
  source:
    episode: 10
    line: 533378c0
    quote: 川啊，人家孩子在水里，你上了岸，怎么就不喊一声啊！
  scene: 1
  line_number: 16
- subject: 时间
  attribute: new_day
  value: 数月后，沈青已退赔，九点开庭，刑期未定
  source:
    episode: 10
    line: f4e2d8ff
    quote: 数月后，棠棠握着方向盘，副驾的沈青捏着传票和退赔收据。
  scene: 2
  line_number: 20
  lasts: day
- subject: 棠棠
  attribute: bond
  aspect: 沈青
  value: 和好，老宅保住
  source:
    episode: 10
    line: 0c3f545d
    quote: 老宅在，我也在。咱俩的账，不算了。
  scene: 2
  line_number: 22
- subject: 何小满
  attribute: whereabouts
  aspect: 墓
  value: 墓碑已刻上本名，何东发来照片
  source:
    episode: 10
    line: b7585a8e
    quote: 接单手机亮起，何东只发来一张照片，墓碑上刻着何小满。
  scene: 2
  line_number: 23
