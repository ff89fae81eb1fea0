- episode: 6
  number: 1
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 3.0
  characters:
  - 沈青
  - 赵桂芬
  description: 夜里红霓虹下，左侧三十三岁、低马尾、反光马甲的沈青握着蓝皮本堵住铁皮棚口，用缠黑胶布的食指指向白板发问；六十岁、花白卷发、紫棉马甲的赵桂芬猛地刹住脚。
  lines:
  - 758430f5
  - d6f963ab
  dialogue:
  - speaker: 沈青
    text: 您在哪儿见过他？
  transition: 切
  sound: 铁皮震响
  music: 紧鼓点起
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 夜里红霓虹下，左侧三十三岁、低马尾、反光马甲的沈青握着蓝皮本堵住铁皮棚口，指向白板发问；六十岁、花白卷发、紫棉马甲的赵桂芬猛地刹住脚。
    after: 夜里红霓虹下，左侧三十三岁、低马尾、反光马甲的沈青握着蓝皮本堵住铁皮棚口，用缠黑胶布的食指指向白板发问；六十岁、花白卷发、紫棉马甲的赵桂芬猛地刹住脚。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 6
  number: 2
  scene: 1
  location: 代驾站
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 5.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬堆起笑打岔，眼珠左右乱转，耳后露出半片膏药；夜里铁皮棚的红霓虹照着她额头的汗。
  lines:
  - 04be9f3a
  dialogue:
  - speaker: 赵桂芬
    text: 看岔了，年轻人都长一个样。你吃了没有？妈给你买……
  transition: 切
  sound: 霓虹电流声
- episode: 6
  number: 3
  scene: 1
  location: 代驾站
  size: 插入特写
  angle: 平视
  movement: 推
  seconds: 5.5
  description: 夜里铁皮棚的白板上贴着一张褪色卷角的寻人启事，照片里的年轻男子咧嘴笑着，下方字迹虚化；红霓虹的光在纸面上明灭。
  lines:
  - 7c442781
  dialogue:
  - speaker: 沈青
    text: 何小满，代驾，五年前十月失踪。陆川说，那晚他叫了人开车。
  transition: 切
  sound: 纸角被风掀动
- episode: 6
  number: 4
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 手持
  seconds: 5.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬拍着手背朝左侧嚷嚷，脖子梗起，身子却往后缩；夜里铁皮棚内，红光映着她身后的电脑桌。
  lines:
  - 22e7045b
  dialogue:
  - speaker: 赵桂芬
    text: 病历都给你了，你还要怎么着？买把青菜还得搭根葱啊？
  transition: 切
  sound: 拍手声
- episode: 6
  number: 5
  scene: 1
  location: 代驾站
  size: 特写
  angle: 仰拍
  movement: 推
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青立在铁皮棚口，盯着右下方一句句逼问，下颌绷紧；夜里的红霓虹从她背后打来，勾出轮廓。
  lines:
  - bee7c019
  dialogue:
  - speaker: 沈青
    text: 站长马上回来。您不跟我说，就跟他说。我烧的是谁？
  transition: 切
  sound: 街上车声
- episode: 6
  number: 6
  scene: 1
  location: 代驾站
  size: 近景
  angle: 过肩
  movement: 固定
  seconds: 6.0
  characters:
  - 赵桂芬
  - 沈青
  description: 红光下的铁皮棚内，六十岁、花白卷发、紫棉马甲的赵桂芬揪着衣角小声辩解；左前景三十三岁、低马尾、反光马甲的沈青侧脸冷冷开口。
  lines:
  - 078a42d9
  - fedd65e7
  dialogue:
  - speaker: 赵桂芬
    text: 我年年给他烧纸，买的都是最贵的，我没亏待他。
  - speaker: 沈青
    text: 说名字。
  transition: 切
  sound: 衣料揉搓
- episode: 6
  number: 7
  scene: 1
  location: 代驾站
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 4.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬闭了闭眼，小声吐出几个字，随即瞪眼急急补话；夜里铁皮棚的红光照着她发抖的腮帮。
  lines:
  - 0cbcd0ac
  dialogue:
  - speaker: 赵桂芬
    text: 就是他，小满。出了这个棚，谁问我都不认！
  transition: 切
  sound: 街声退远
  music: 鼓点骤停
- episode: 6
  number: 8
  scene: 1
  location: 代驾站
  size: 中景
  angle: 倾斜
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 夜里红光下的铁皮棚内，三十三岁、低马尾、反光马甲的沈青握着蓝皮本，踉跄扶住白板，脸正对着启事照片上年轻男子的笑容。
  lines:
  - a65064e6
  transition: 切
  sound: 跑远的脚步、耳鸣
- episode: 6
  number: 9
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 何东
  - 沈青
  description: 红霓虹下，三十八岁、寸头、藏蓝夹克的何东抱着彩色启事进棚，笑着招呼；左前景三十三岁、低马尾、反光马甲的沈青背身把蓝皮本塞进马甲。
  lines:
  - ef99870e
  - 88cc4b6f
  dialogue:
  - speaker: 何东
    text: 一点四十了，还不收工？你看，这回印的彩色的，好认。
  transition: 切
  sound: 脚步、纸张声
- episode: 6
  number: 10
  scene: 1
  location: 代驾站
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青转过脸，望着右侧小心发问，说到一半咽了口唾沫；夜里铁皮棚内，红霓虹映着虚化的白板。
  lines:
  - dc63d76b
  dialogue:
  - speaker: 沈青
    text: 何站长，问你个事。要是有人认错了尸，害你白找五年呢？
  transition: 切
  sound: 霓虹电流声
- episode: 6
  number: 11
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 5.5
  characters:
  - 何东
  description: 三十八岁、寸头、藏蓝夹克、挂两张工牌的何东把一摞彩色启事搁上桌，抬头朝左侧反问，眉头皱起；夜里铁皮棚内映着红霓虹。
  lines:
  - 022f01cf
  dialogue:
  - speaker: 何东
    text: 无名的我都去看过，没有他。你说的是真认错，还是装认错？
  transition: 切
  sound: 纸摞落桌
- episode: 6
  number: 12
  scene: 1
  location: 代驾站
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青避开目光，低声发问，说完咬住下唇；夜里铁皮棚的红霓虹只照亮她半边脸，背景白板虚化。
  lines:
  - a1d9ffc2
  dialogue:
  - speaker: 沈青
    text: 要是她家里，也有人等着救命呢？
  transition: 切
  sound: 霓虹电流声
- episode: 6
  number: 13
  scene: 1
  location: 代驾站
  size: 特写
  angle: 仰拍
  movement: 推
  seconds: 6.0
  characters:
  - 何东
  description: 三十八岁、黑脸寸头、藏蓝夹克的何东越说越急，忽然哽住，别开脸咽了一下；夜里铁皮棚内，红光映出他眼里的血丝。
  lines:
  - 7e8ae190
  dialogue:
  - speaker: 何东
    text: 她家的是命。我五年没敢换号码，半夜响一声就爬起来，就怕小满他……
  transition: 切
  sound: 远处车声
  music: 钢琴低音起
- episode: 6
  number: 14
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 何东
  - 沈青
  description: 红霓虹下的铁皮棚内，右侧三十八岁、寸头、藏蓝夹克的何东低头用拇指擦旧工牌；左侧三十三岁、低马尾、反光马甲的沈青上前半步开口。
  lines:
  - 8dc8598c
  - 951ca899
  dialogue:
  - speaker: 沈青
    text: 何站长，其实……
  transition: 切
  sound: 指腹擦塑料
- episode: 6
  number: 15
  scene: 1
  location: 代驾站
  size: 特写
  angle: 俯拍
  movement: 推
  seconds: 6.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青望着右侧，半张的嘴一点点合上，脖颈绷紧；夜里铁皮棚的红霓虹在她脸上闪了一下。
  lines:
  - b7861ee0
  dialogue:
  - speaker: 何东
    text: 那种人，跟凶手一样。落到我手里，我一天活路都不给。其实什么？
  transition: 切
  sound: 霓虹噼啪
  music: 钢琴停
- episode: 6
  number: 16
  scene: 1
  location: 代驾站
  size: 插入特写
  angle: 主观
  movement: 纵摇
  seconds: 3.0
  description: 夜里铁皮棚的电脑屏幕上，三个并排圆点已有两个亮红；屏幕下方，一只藏蓝袖口的粗壮大手搭在键盘边，映着红霓虹。
  lines:
  - d1604c89
  transition: 切
  sound: 主机风扇声
- episode: 6
  number: 17
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青挤出一点笑，朝右侧飞快地说话，拇指抠着食指上的黑胶布；夜里铁皮棚内红光昏暗。
  lines:
  - 54bae9eb
  dialogue:
  - speaker: 沈青
    text: 其实是乘客讲的故事。喝多了，瞎编的。
  transition: 切
  sound: 胶布轻响
- episode: 6
  number: 18
  scene: 1
  location: 代驾站
  size: 中景
  angle: 过肩
  movement: 固定
  seconds: 5.0
  characters:
  - 何东
  - 沈青
  description: 右前方三十八岁、寸头、藏蓝夹克的何东边问边递出彩色启事；三十三岁、低马尾、反光马甲的沈青伸出食指缠黑胶布的手又缩回，低头走向红霓虹下的棚口。
  lines:
  - 4937e7b1
  - 168155c0
  dialogue:
  - speaker: 何东
    text: 哦。老规矩，带一沓走？
  transition: 切
  sound: 脚步远去
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 右前方三十八岁、寸头、藏蓝夹克的何东边问边递出彩色启事；三十三岁、低马尾、反光马甲的沈青伸手又缩回，低头走向红霓虹下的棚口。
    after: 右前方三十八岁、寸头、藏蓝夹克的何东边问边递出彩色启事；三十三岁、低马尾、反光马甲的沈青伸出食指缠黑胶布的手又缩回，低头走向红霓虹下的棚口。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 6
  number: 19
  scene: 1
  location: 代驾站
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 3.0
  characters:
  - 何东
  description: 三十八岁、黑脸寸头、藏蓝夹克的何东久久望着左侧棚口，低声自语，眉心慢慢拧起；夜里的红霓虹落在他一动不动的脸上。
  lines:
  - 3afec52c
  dialogue:
  - speaker: 何东
    text: 五年，头一回不拿。
  transition: 切
  sound: 风吹纸响
  music: 悬疑低音起
- episode: 6
  number: 20
  scene: 1
  location: 代驾站
  size: 插入特写
  angle: 顶拍
  movement: 推
  seconds: 4.0
  description: 红霓虹映着电脑桌上摊开的小本子，一只藏蓝袖口的粗手握笔写下两行潦草笔迹，又在其中一处重重画圈，笔尖压凹纸面。
  lines:
  - 405ed077
  transition: 切黑
  sound: 笔尖划纸
  music: 重音收
