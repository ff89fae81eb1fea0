recalled:
  goals:
  - 沈青当众认罪，棠棠验出陆川真身并拒签，陆川被带走。 (setup)
scenes:
- location: 代驾站
  setting: exterior
  time: night
  beats:
  - 赵桂芬抽走沈青的车钱，骂她签字烧了儿子，三百万得还到死。
  - 沈青想留十块饭钱也被夺走，只好再接一单。
- location: 轿车内
  setting: interior
  time: night
  beats:
  - 沈青提醒醉客系安全带，从后视镜认出亡夫的脸。
  - 她谎称平台不核对本名就不能到家，醉客先报周叙，被追问后吐出陆川。
  - 沈青确认录音已上传，照导航开往终点。
- location: 婚房
  setting: interior
  time: night
  beats:
  - 沈青架着陆川到门口，开门的棠棠叫了声姐。
  - 棠棠要摘表给他擦手，他攥住左腕，她笑说他洗澡都不摘。
  - 棠棠搂住他，宣布七天后他就是妹夫。
