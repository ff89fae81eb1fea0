lines:
- d8d73176
- e51e665e
- 17c1a54d
- 86719fac
- 6ae54d11
- 309b1eea
- a1b43fa5
- caacfeb6
- 8b7456c5
- 6da1a21b
- 63dafee0
- a4ad19ca
- 5588f08f
- 602d3a23
- 8e4139ce
- 0c9f0a37
- 2f4afb06
- 951d66c3
- 875e6124
- ebdd8cc3
- 837ef7ac
- 1f306b42
- 3cd2032b
- 5b2ec699
- f0bb05e2
summary: 沈青用单人机票激赵桂芬试探儿子，赵桂芬识破谎话，交出旧病历但不肯作证。临走时她认出了寻人启事上的何小满。
pattern:
  cause: suspicion
  method: test_loyalty
  outcome: power_shifts
  response: investigate
turn: ebdd8cc3
facts:
- subject: 时间
  attribute: new_day
  value: 第四夜，沈青说三天后办婚礼，婚后陆川就飞
  source:
    episode: 5
    line: 86719fac
    quote: 录像是您拍的，就别绕了。三天后办完婚礼他就飞。您数数，几个人。
  scene: 1
  line_number: 4
  lasts: day
- subject: 沈青
  attribute: knows
  aspect: 婆婆知情
  value: 确认赵桂芬早知陆川活着
  source:
    episode: 5
    line: a1b43fa5
    quote: 上个月。您知道他活着，还收了我一千八百天的钱。
  scene: 1
  line_number: 7
  known_by:
  - 沈青
  - 赵桂芬
  - 陆川
  goals:
  - G5
- subject: 接单手机
  attribute: holder
  value: 沈青拿回
  source:
    episode: 5
    line: caacfeb6
    quote: 沈青从她僵住的手里拿回手机。
  scene: 1
  line_number: 8
- subject: 赵桂芬
  attribute: knows
  aspect: 被抛下
  value: 自己没有护照，识破儿子谎称订票、不会带她走
  source:
    episode: 5
    line: 951d66c3
    quote: 我哪来的护照。我还烫了头，等他带我去照相呢。
  scene: 1
  line_number: 18
  known_by:
  - 赵桂芬
  - 沈青
  goals:
  - G5
- subject: 旧病历
  attribute: holder
  value: 赵桂芬交给沈青，蓝皮，含手腕烫伤记录和牙片；陆川不知
  source:
    episode: 5
    line: ebdd8cc3
    quote: 她从棉马甲里掏出蓝皮的旧病历，塞给沈青。
  scene: 1
  line_number: 20
  known_by:
  - 赵桂芬
  - 沈青
  goals:
  - G1
- subject: 赵桂芬
  attribute: bond
  aspect: 陆川
  value: 要他走不成，但不肯作证
  source:
    episode: 5
    line: 3cd2032b
    quote: 不去！我就要他走不成。让当妈的送他坐牢，没门。
  scene: 1
  line_number: 23
  goals:
  - G1
- subject: 代驾站
  attribute: condition
  aspect: 白板
  value: 贴何小满寻人启事的白板平日背朝棚口
  source:
    episode: 5
    line: 5b2ec699
    quote: 她起身要走，绕到平日背朝棚口的白板前停住，盯着何小满的寻人启事。
  scene: 1
  line_number: 24
  goals:
  - G4
- subject: 赵桂芬认得何小满
  attribute: setup
  value: 她在沈青面前认出寻人启事上的何小满
  source:
    episode: 5
    line: f0bb05e2
    quote: 这孩子，家里还在找啊？
  scene: 1
  line_number: 25
  known_by:
  - 赵桂芬
  - 沈青
  goals:
  - G4
