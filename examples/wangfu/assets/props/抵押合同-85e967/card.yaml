name: 抵押合同
looks:
- episode: 2
  scene: 1
  attribute: holder
  value: 陆川持有，未签字
  quote: 棠棠回了厨房，陆川把合同收到身后。
- episode: 8
  scene: 1
  attribute: condition
  aspect: 原件
  value: 签名页被沈青撕碎，另有一份完好备份
  quote: 沈青把那页撕碎，棠棠从八仙桌下取出备份。
- episode: 8
  scene: 1
  attribute: holder
  aspect: 备份
  value: 棠棠持有，是周叙给她核对的
  quote: 棠棠抱着完好的备份进屋，关上门。
- episode: 9
  scene: 1
  attribute: holder
  aspect: 备份
  value: 棠棠已交给陆川
  quote: 备份棠棠已经给我了。你看你，号没了，妹妹也没了，图什么呢？
