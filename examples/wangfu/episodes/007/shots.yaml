- episode: 7
  number: 1
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 何东
  - 沈青
  description: 夜里红霓虹下的铁皮棚，右侧坐着的三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东敲着本子上的圈追问；左侧三十三岁、低马尾、反光马甲的沈青垂眼站着。
  lines:
  - d63dd49c
  - c94eb234
  dialogue:
  - speaker: 何东
    text: 昨晚一点四十，你说乘客讲的。哪一单？
  transition: 切
  sound: 指节敲本子
  music: 低鼓起
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 何东胸前挂两张工牌
    before: 夜里红霓虹下的铁皮棚，右侧坐着的三十八岁、寸头、藏蓝夹克的何东敲着本子上的圈追问；左侧三十三岁、低马尾、反光马甲的沈青垂眼站着。
    after: 夜里红霓虹下的铁皮棚，右侧坐着的三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东敲着本子上的圈追问；左侧三十三岁、低马尾、反光马甲的沈青垂眼站着。
    source:
      episode: 3
      line: 8ee77e37
      quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
- episode: 7
  number: 2
  scene: 1
  location: 代驾站
  size: 中景
  angle: 仰拍
  movement: 跟
  seconds: 6.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川背着红霓虹走进夜里的铁皮棚，把拴红绳的银色优盘轻轻放上电脑桌，欠身含笑说话。
  lines:
  - d95c11a6
  - 763fdc04
  dialogue:
  - speaker: 陆川
    text: 何站长，我投诉。她趁我喝醉套话，车上还录着音，我不踏实。
  transition: 切
  sound: 皮鞋声、优盘落桌
- episode: 7
  number: 3
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 何东
  - 沈青
  description: 三十八岁、寸头、藏蓝夹克的何东坐在电脑桌前，抬手一挡，硬声回话；他左后方站着三十三岁、低马尾、反光马甲的沈青，铁皮棚映着红光。
  lines:
  - 28cb3e3d
  dialogue:
  - speaker: 何东
    text: 录音是规定。她再有一次就封号，没凭据，我不录。
  transition: 切
  sound: 椅子吱响
- episode: 7
  number: 4
  scene: 1
  location: 代驾站
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 5.5
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川微微俯首，温声解释，眉间摆出为难的样子；夜里铁皮棚外的红霓虹沿着他的发际勾出一道边。
  lines:
  - 83b5a10d
  dialogue:
  - speaker: 陆川
    text: 那商量着看一段。我替未婚妻查她的账，从债主手里买的。
  transition: 切
  sound: 霓虹电流声
- episode: 7
  number: 5
  scene: 1
  location: 代驾站
  size: 插入特写
  angle: 主观
  movement: 推
  seconds: 5.0
  description: 红光里的电脑插着银色优盘，冷青色录像中低马尾女人在白布前开口，刚抬左腕就定格；灰西装袖口的手指点了点屏幕一角。
  lines:
  - 07861143
  - fca529f8
  - e53435ce
  dialogue:
  - speaker: 沈青
    text: 疤不对。
    voice: voice_over
  transition: 切
  sound: 录像底噪、按键声
- episode: 7
  number: 6
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 陆川
  - 何东
  description: 夜里的铁皮棚内，三十六岁、背头、灰西装的陆川弯腰在旁低语；坐着的三十八岁、寸头、藏蓝夹克的何东盯着屏幕，冷光照得脸发青。
  lines:
  - bd8ba1df
  dialogue:
  - speaker: 陆川
    text: 江里捞的。明知不是她丈夫，她还是签字烧了。
  transition: 切
  sound: 主机风扇声
- episode: 7
  number: 7
  scene: 1
  location: 代驾站
  size: 近景
  angle: 仰拍
  movement: 纵摇
  seconds: 5.0
  characters:
  - 何东
  description: 三十八岁、寸头、藏蓝夹克、挂两张工牌的何东喃喃自语，目光从屏幕落到本子上，撑着桌沿慢慢站起；铁皮棚顶映着红霓虹。
  lines:
  - ead1ff65
  - c114a452
  dialogue:
  - speaker: 何东
    text: 五年前，十月。小满就是那几天……
  transition: 切
  sound: 椅腿刮地
  music: 弦乐收紧
- episode: 7
  number: 8
  scene: 1
  location: 代驾站
  size: 近景
  angle: 过肩
  movement: 推
  seconds: 6.0
  characters:
  - 何东
  - 沈青
  description: 越过左侧三十三岁、低马尾、反光马甲的沈青肩头，三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东站着发问，眼里带着哀求；夜里铁皮棚红光昏暗。
  lines:
  - e90035d2
  dialogue:
  - speaker: 何东
    text: 沈青，白布底下是谁？你说不知道，我就信，这投诉我给你压下。
  transition: 切
  sound: 粗重呼吸
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 何东胸前挂两张工牌
    before: 越过左侧三十三岁、低马尾、反光马甲的沈青肩头，三十八岁、寸头、藏蓝夹克的何东站着发问，眼里带着哀求；夜里铁皮棚红光昏暗。
    after: 越过左侧三十三岁、低马尾、反光马甲的沈青肩头，三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东站着发问，眼里带着哀求；夜里铁皮棚红光昏暗。
    source:
      episode: 3
      line: 8ee77e37
      quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
- episode: 7
  number: 9
  scene: 1
  location: 代驾站
  size: 近景
  angle: 俯拍
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青用缠黑胶布的右手按住马甲前襟，望着右前方略低处，艰难地开口；夜里铁皮棚的红光照着湿润的眼。
  lines:
  - e3de839e
  - f282c8fc
  - 558af333
  dialogue:
  - speaker: 沈青
    text: 是小满。
  - speaker: 何东
    text: 什么时候知道的？
  transition: 切
  sound: 街声退远
  music: 音乐停
- episode: 7
  number: 10
  scene: 1
  location: 代驾站
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 2.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青垂下眼皮，嘴唇轻轻动了两下，下巴抵向领口；夜里铁皮棚内，红霓虹在她脸侧微微闪动。
  lines:
  - 6a0fdb58
  dialogue:
  - speaker: 沈青
    text: 昨晚。
  transition: 切
  sound: 霓虹电流声
- episode: 7
  number: 11
  scene: 1
  location: 代驾站
  size: 特写
  angle: 平视
  movement: 推
  seconds: 4.0
  characters:
  - 何东
  description: 三十八岁、黑脸寸头、藏蓝夹克的何东点着头喃喃说话，嘴角抽动，整张脸慢慢垮下；夜里铁皮棚内，电脑冷光映出他眼里的泪。
  lines:
  - 0a81e3b9
  dialogue:
  - speaker: 何东
    text: 昨晚。我还跟你说，彩色的好认。
  transition: 切
  sound: 发颤的鼻息
  music: 低音涌起
- episode: 7
  number: 12
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 4.0
  characters:
  - 沈青
  - 何东
  description: 红光下的铁皮棚内，左侧三十三岁、低马尾、反光马甲的沈青扑向桌子大喊；右侧三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东已把手指砸在键盘上。
  lines:
  - 64702f0b
  - 852ce2d8
  dialogue:
  - speaker: 沈青
    text: 别按！号里有录音，你先听，这个人他……
  transition: 硬切
  sound: 按键脆响
  music: 骤停
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 何东胸前挂两张工牌
    before: 红光下的铁皮棚内，左侧三十三岁、低马尾、反光马甲的沈青扑向桌子大喊；右侧三十八岁、寸头、藏蓝夹克的何东已把手指砸在键盘上。
    after: 红光下的铁皮棚内，左侧三十三岁、低马尾、反光马甲的沈青扑向桌子大喊；右侧三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东已把手指砸在键盘上。
    source:
      episode: 3
      line: 8ee77e37
      quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
- episode: 7
  number: 13
  scene: 1
  location: 代驾站
  size: 中景
  angle: 仰拍
  movement: 横摇
  seconds: 4.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川欠身轻声致意，从电脑上拔下拴红绳的银色优盘，转身走出铁皮棚，背影没入夜里的红霓虹。
  lines:
  - 423d4cdd
  - f6fe8004
  dialogue:
  - speaker: 陆川
    text: 给您添麻烦了。节哀。
  transition: 切
  sound: 皮鞋声远去
- episode: 7
  number: 14
  scene: 1
  location: 代驾站
  size: 插入特写
  angle: 顶拍
  movement: 固定
  seconds: 3.0
  description: 红霓虹的反光下，缠黑胶布的食指连连猛戳一部右上角碎裂、缠皮筋的黑手机；屏幕灰成一片，正中亮着红色锁头图标。
  lines:
  - 25fe9934
  transition: 切
  sound: 连续报错音
- episode: 7
  number: 15
  scene: 1
  location: 代驾站
  size: 近景
  angle: 俯拍
  movement: 手持
  seconds: 3.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手攥着裂角黑手机，仰脸朝右侧急切恳求，碎发散在额前；夜里铁皮棚内红光晃动。
  lines:
  - a9881fa7
  dialogue:
  - speaker: 沈青
    text: 何站长，就一句，你听我说完。
  transition: 切
  sound: 急促呼吸
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 三十三岁、低马尾、反光马甲的沈青攥着裂角黑手机，仰脸朝右侧急切恳求，碎发散在额前；夜里铁皮棚内红光晃动。
    after: 三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手攥着裂角黑手机，仰脸朝右侧急切恳求，碎发散在额前；夜里铁皮棚内红光晃动。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 7
  number: 16
  scene: 1
  location: 代驾站
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 5.0
  characters:
  - 何东
  description: 三十八岁、黑脸寸头、藏蓝夹克的何东双眼通红，缓缓摇头，哑着嗓子朝左侧说话；夜里铁皮棚顶的红光压在他的额头上。
  lines:
  - c32a0567
  dialogue:
  - speaker: 何东
    text: 你的话，我一句也不听了。五年，我还一直谢你。
  transition: 切
  sound: 工牌轻碰
  music: 大提琴低起
- episode: 7
  number: 17
  scene: 1
  location: 代驾站
  size: 近景
  angle: 平视
  movement: 推
  seconds: 5.0
  characters:
  - 沈青
  description: 一摞印着年轻男子笑脸的彩色启事被推到桌沿；三十三岁、低马尾、反光马甲的沈青低头盯着，僵立不动，铁皮棚的红光照着她惨白的脸。
  lines:
  - 268649d7
  - db13d381
  dialogue:
  - speaker: 何东
    text: 你贴的时候，他已经让你烧了。
  transition: 切黑
  sound: 纸摞擦桌
  music: 长音中断
