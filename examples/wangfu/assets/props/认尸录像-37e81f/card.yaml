name: 认尸录像
looks:
- episode: 2
  scene: 1
  attribute: holder
  value: 陆川持有，存在拴红绳的银色优盘里
  quote: 陆川把拴红绳的银色优盘插上手机，认尸录像里，沈青站在白布前。
- episode: 4
  scene: 1
  attribute: holder
  value: 陆川随身带着优盘
  quote: 棠棠背后，陆川用手指绕着优盘的红绳。
- episode: 7
  scene: 1
  attribute: holder
  value: 陆川带走优盘
  quote: 陆川拔走优盘，出了棚子。
- episode: 9
  scene: 1
  attribute: holder
  value: 优盘完好，在陆川礼服左内袋
  quote: 火灭了。陆川把优盘放进衣架上礼服的左内袋。
- episode: 10
  scene: 1
  attribute: holder
  value: 与旧病历一起由警方带走
  quote: 优盘、病历我们带走。赵桂芬，你也来接受调查。
