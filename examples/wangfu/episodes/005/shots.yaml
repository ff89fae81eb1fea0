- episode: 5
  number: 1
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  - 赵桂芬
  description: 夜里红霓虹下的铁皮棚口，右侧六十岁、花白卷发、紫棉马甲的赵桂芬摊着手；左侧三十三岁、低马尾、反光马甲的沈青把亮屏的裂角黑手机放上去，开口说话。
  lines:
  - d8d73176
  - e51e665e
  dialogue:
  - speaker: 沈青
    text: 妈，您儿子要出国了。
  transition: 切
  sound: 深夜街声
  music: 低音起
- episode: 5
  number: 2
  scene: 1
  location: 代驾站
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 4.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬张口就驳，说到一半眼神躲开，挤出干笑；夜里铁皮棚的红霓虹照着她耳后的半片膏药。
  lines:
  - 17c1a54d
  dialogue:
  - speaker: 赵桂芬
    text: 胡说，人都烧了五年了……你吃了没有？
  transition: 切
  sound: 霓虹电流声
- episode: 5
  number: 3
  scene: 1
  location: 代驾站
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 6.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青平静地朝右侧说话，缠黑胶布的食指向下一点，目光不移；夜里的红霓虹映着身后的铁皮棚。
  lines:
  - 86719fac
  dialogue:
  - speaker: 沈青
    text: 录像是您拍的，就别绕了。三天后办完婚礼他就飞。您数数，几个人。
  transition: 切
  sound: 远处车声
- episode: 5
  number: 4
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 推
  seconds: 6.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬把裂角黑手机举远，指头点着屏幕细看，猛地瞪眼大喊；夜里铁皮棚下，冷光与红光交在脸上。
  lines:
  - 6ae54d11
  - 309b1eea
  dialogue:
  - speaker: 赵桂芬
    text: 一个？不可能！他上个月还说带我走！
  transition: 切
  sound: 指甲点屏
- episode: 5
  number: 5
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 沈青
  - 赵桂芬
  description: 红霓虹下的铁皮棚，左侧三十三岁、低马尾、反光马甲的沈青冷声说着抽回黑手机；右侧六十岁、花白卷发、紫棉马甲的赵桂芬手僵在半空。
  lines:
  - a1b43fa5
  - caacfeb6
  dialogue:
  - speaker: 沈青
    text: 上个月。您知道他活着，还收了我一千八百天的钱。
  transition: 切
  sound: 皮筋弹响
  music: 低音停
- episode: 5
  number: 6
  scene: 1
  location: 代驾站
  size: 特写
  angle: 平视
  movement: 手持
  seconds: 4.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬梗着脖子朝左侧嚷，腮帮发颤，眼皮直眨；夜里铁皮棚外的红霓虹在她身后晕成一片。
  lines:
  - 8b7456c5
  dialogue:
  - speaker: 赵桂芬
    text: 少挑拨！我生的我不知道？我那张准是另买的。
  transition: 切
  sound: 拍胸口声
- episode: 5
  number: 7
  scene: 1
  location: 代驾站
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 4.5
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青朝右侧抬抬下巴，客客气气地说话，神色笃定；夜里铁皮棚的红光勾出她瘦削的侧脸。
  lines:
  - 6da1a21b
  dialogue:
  - speaker: 沈青
    text: 那您问。问完我要是错了，今晚的车钱翻倍给您。
  transition: 切
  sound: 风吹铁皮
- episode: 5
  number: 8
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬按下老人机贴到耳边，赔着小心发问，听着听着眉开眼笑；夜里铁皮棚内映着红霓虹。
  lines:
  - 63dafee0
  - a4ad19ca
  - 5588f08f
  dialogue:
  - speaker: 赵桂芬
    text: 川啊，妈那张票，买了没？
  - speaker: 陆川
    text: 买了，靠窗的。不是商量好别打电话吗？
    voice: off_screen
  transition: 切
  sound: 响亮按键音
- episode: 5
  number: 9
  scene: 1
  location: 代驾站
  size: 中景
  angle: 过肩
  movement: 固定
  seconds: 5.0
  characters:
  - 赵桂芬
  - 沈青
  description: 红光棚内，左前景三十三岁、低马尾、反光马甲的沈青用缠黑胶布的食指指着黑手机屏幕；六十岁、花白卷发、紫棉马甲的赵桂芬扬起的下巴落下，对着老人机迟疑发问。
  lines:
  - 602d3a23
  - 8e4139ce
  dialogue:
  - speaker: 赵桂芬
    text: 那……是拿妈的护照买的？
  transition: 切
  sound: 听筒底噪
  music: 细弦起
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 红光棚内，左前景三十三岁、低马尾、反光马甲的沈青指指黑手机屏幕；六十岁、花白卷发、紫棉马甲的赵桂芬扬起的下巴落下，对着老人机迟疑发问。
    after: 红光棚内，左前景三十三岁、低马尾、反光马甲的沈青用缠黑胶布的食指指着黑手机屏幕；六十岁、花白卷发、紫棉马甲的赵桂芬扬起的下巴落下，对着老人机迟疑发问。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 5
  number: 10
  scene: 1
  location: 代驾站
  size: 特写
  angle: 平视
  movement: 推
  seconds: 5.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬把老人机贴在耳边，嘴角的笑一点点僵住，眼神发直；夜里铁皮棚的红霓虹在她脸上明灭。
  lines:
  - 0c9f0a37
  dialogue:
  - speaker: 陆川
    text: 当然，号码我都存着。您哪儿也别去，在家等我接。
    voice: off_screen
  transition: 切
  sound: 听筒杂音
  music: 细弦断掉
- episode: 5
  number: 11
  scene: 1
  location: 代驾站
  size: 中景
  angle: 俯拍
  movement: 固定
  seconds: 6.0
  characters:
  - 赵桂芬
  description: 夜里映着红霓虹的铁皮棚内，六十岁、花白卷发、紫棉马甲的赵桂芬按掉老人机，扶着电脑桌缓缓坐下，摸着卷发喃喃说话。
  lines:
  - 2f4afb06
  - 951d66c3
  dialogue:
  - speaker: 赵桂芬
    text: 我哪来的护照。我还烫了头，等他带我去照相呢。
  transition: 切
  sound: 挂断音、凳子响
- episode: 5
  number: 12
  scene: 1
  location: 代驾站
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青站着望向右下方，嘴唇抿紧，慢慢眨了一下眼；夜里铁皮棚外的红霓虹映着她瘦削的脸颊。
  lines:
  - 875e6124
  dialogue:
  - speaker: 赵桂芬
    text: 两块钱的葱我都舍不得，替他哭了五年坟。
  transition: 切
  sound: 远处车声
  music: 二胡低起
- episode: 5
  number: 13
  scene: 1
  location: 代驾站
  size: 插入特写
  angle: 俯拍
  movement: 固定
  seconds: 5.0
  description: 红霓虹光下，一只苍老的胖手从紫棉马甲里掏出卷边蓝皮本，塞进食指缠黑胶布的手里；本子边缘露出照片和黑色牙片的一角。
  lines:
  - ebdd8cc3
  - 837ef7ac
  dialogue:
  - speaker: 赵桂芬
    text: 手腕上的烫伤，还有牙片，都在里头。
  transition: 切
  sound: 衣料与纸页声
- episode: 5
  number: 14
  scene: 1
  location: 代驾站
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 4.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬坐着仰起脸，朝左上方压着嗓子叮嘱，眼圈通红；夜里铁皮棚的红光照着耳后半片膏药。
  lines:
  - 837ef7ac
  dialogue:
  - speaker: 赵桂芬
    text: 名字能改，这个改不了。别让他知道。
  transition: 切
  sound: 吸鼻子声
- episode: 5
  number: 15
  scene: 1
  location: 代驾站
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手攥着卷边蓝皮本，俯身朝右下方说话，目光紧追不放；夜里铁皮棚顶映着红色霓虹。
  lines:
  - 1f306b42
  dialogue:
  - speaker: 沈青
    text: 光有本子不够，您跟我去作证。
  transition: 切
  sound: 本子捏响
  music: 二胡停
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 三十三岁、低马尾、反光马甲的沈青攥着卷边蓝皮本，俯身朝右下方说话，目光紧追不放；夜里铁皮棚顶映着红色霓虹。
    after: 三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手攥着卷边蓝皮本，俯身朝右下方说话，目光紧追不放；夜里铁皮棚顶映着红色霓虹。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 5
  number: 16
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 手持
  seconds: 5.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬坐在电脑桌旁，猛一甩手，扯着嗓门回绝，把脸扭向一边；夜里铁皮棚内红光昏暗。
  lines:
  - 3cd2032b
  dialogue:
  - speaker: 赵桂芬
    text: 不去！我就要他走不成。让当妈的送他坐牢，没门。
  transition: 切
  sound: 手拍桌沿
- episode: 5
  number: 17
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 跟
  seconds: 4.0
  characters:
  - 赵桂芬
  description: 夜里红光下的铁皮棚，六十岁、花白卷发、紫棉马甲的赵桂芬起身绕过背朝棚口的白板，忽然停步，直盯着板上年轻男子的寻人照片。
  lines:
  - 5b2ec699
  transition: 切
  sound: 脚步顿住
  music: 悬疑低音起
- episode: 5
  number: 18
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 推
  seconds: 4.0
  characters:
  - 赵桂芬
  - 沈青
  description: 红光下的铁皮棚，前景六十岁、花白卷发、紫棉马甲的赵桂芬对着白板失神开口；身后三十三岁、低马尾、反光马甲的沈青从蓝皮本上猛然抬头。
  lines:
  - f0bb05e2
  dialogue:
  - speaker: 赵桂芬
    text: 这孩子，家里还在找啊？
  transition: 切黑
  sound: 纸角轻响
  music: 重音收
