lines:
- 05af71bb
- 185d5ca3
- ec6fd2b0
- 313f052e
- 9981e759
- 910cae43
- bae692bc
- bcbe4865
- a399627b
- 2ba57b56
- d46e72ea
- fca529f8
- 9be88469
- 0f510771
- c4da3c50
- 58d71bc7
- 306eba6d
- f421280c
- 7a91c1c8
- bab9e7ae
- a56c937b
- dd6c4ee4
- 7d390917
- a83a61cf
- 956e3447
- 3adf847f
- b4bbcca8
- b6a00e5b
- acf44463
summary: 沈青发现陆川要抵押老宅，想喊妹妹，却被他用认尸录像逼得住口。她从拍摄角度认出偷拍的是赵桂芬。
pattern:
  cause: loved_one_in_danger
  method: blackmail
  outcome: power_shifts
  response: investigate
turn: 58d71bc7
facts:
- subject: 沈青
  attribute: knows
  aspect: 抵押
  value: 陆川要抵押沈家老宅，只差棠棠签名
  source:
    episode: 2
    line: 910cae43
    quote: 沈家老宅？我替你还了五年债，你回来骗我妹的房？
  scene: 1
  line_number: 6
  known_by:
  - 沈青
  - 陆川
  - 棠棠
  goals:
  - G3
- subject: 棠棠
  attribute: knows
  aspect: 姐夫
  value: 没见过姐夫，以为沈青与周叙初次见面
  source:
    episode: 2
    line: bae692bc
    quote: 就差她一个签名。她没见过姐夫，你也没见过我，这样大家都好过。
  scene: 1
  line_number: 7
  goals:
  - G1
- subject: 认尸录像
  attribute: holder
  value: 陆川持有，存在拴红绳的银色优盘里
  source:
    episode: 2
    line: d46e72ea
    quote: 陆川把拴红绳的银色优盘插上手机，认尸录像里，沈青站在白布前。
  scene: 1
  line_number: 11
  known_by:
  - 沈青
  - 陆川
  goals:
  - G2
- subject: 录像暂停处
  attribute: setup
  value: 陆川两次都在沈青说完疤不对、刚抬左腕时暂停
  source:
    episode: 2
    line: 9be88469
    quote: 画面里她刚抬起左腕，陆川按下暂停。
  scene: 1
  line_number: 13
  known_by:
  - 沈青
  - 陆川
  goals:
  - G1
- subject: 沈青
  attribute: knows
  aspect: 认尸作假
  value: 看出遗体不是陆川仍签字，保险金用于棠棠换肾；不能让棠棠知道
  source:
    episode: 2
    line: 0f510771
    quote: 看出来不是我，你还是签了。保险金一到，棠棠就换了肾。
  scene: 1
  line_number: 14
  known_by:
  - 沈青
  - 陆川
  - 赵桂芬
  goals:
  - G1
- subject: 陆川的威胁
  attribute: setup
  value: 沈青敢认他，就让她因骗保坐牢、让棠棠知情
  source:
    episode: 2
    line: 58d71bc7
    quote: 我理解。可这叫骗保。你敢认我，我就送你坐牢。
  scene: 1
  line_number: 16
  known_by:
  - 沈青
  - 陆川
  goals:
  - G2
- subject: 抵押合同
  attribute: holder
  value: 陆川持有，未签字
  source:
    episode: 2
    line: a83a61cf
    quote: 棠棠回了厨房，陆川把合同收到身后。
  scene: 1
  line_number: 24
  goals:
  - G1
- subject: 沈青
  attribute: knows
  aspect: 拍摄者
  value: 从左侧角度推断录像是赵桂芬拍的；陆川称是买的
  source:
    episode: 2
    line: acf44463
    quote: 那天站在我左边的，只有你妈。
  scene: 1
  line_number: 29
  claimed: true
  known_by:
  - 沈青
  - 陆川
  goals:
  - G5
