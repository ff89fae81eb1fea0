- episode: 8
  number: 1
  scene: 1
  location: 沈家老宅
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 5.0
  characters:
  - 沈青
  - 棠棠
  description: 白天昏黄的老宅堂屋，左侧三十三岁、低马尾、反光马甲的沈青夺过红文件夹撕下末页；八仙桌右侧二十七岁、齐耳发、米色开衫的棠棠起身冷笑开口。
  lines:
  - a11e6e18
  - 480cfbe4
  dialogue:
  - speaker: 棠棠
    text: 姐，二十万没到手，急啦？
  transition: 切
  sound: 撕纸声
  music: 急促鼓点
- episode: 8
  number: 2
  scene: 1
  location: 沈家老宅
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手攥着贴黄签的纸页，朝右侧急声追问，胸口起伏；老宅堂屋灯泡昏黄，天井日光从她背后透入。
  lines:
  - 98c56c58
  dialogue:
  - speaker: 沈青
    text: 咱家就剩这一处房。押出去，你往后病了住哪儿？
  transition: 切
  sound: 座钟滴答
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 三十三岁、低马尾、反光马甲的沈青攥着贴黄签的纸页，朝右侧急声追问，胸口起伏；老宅堂屋灯泡昏黄，天井日光从她背后透入。
    after: 三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手攥着贴黄签的纸页，朝右侧急声追问，胸口起伏；老宅堂屋灯泡昏黄，天井日光从她背后透入。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 8
  number: 3
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠望着左侧反问，下唇发颤，眼圈泛红；白天的老宅堂屋里，昏黄灯泡照着身后虚化的红色窗花。
  lines:
  - 523dba31
  dialogue:
  - speaker: 棠棠
    text: 喜字都贴上了，你就不能盼我一回好？
  transition: 切
  sound: 座钟滴答
- episode: 8
  number: 4
  scene: 1
  location: 沈家老宅
  size: 插入特写
  angle: 俯拍
  movement: 纵摇
  seconds: 3.0
  description: 昏黄灯光下的八仙桌边，食指缠黑胶布的手把贴黄签的纸撕碎，纸片飘落；一只米色袖口的手从桌下抽出另一只完好的红文件夹。
  lines:
  - 64577cf2
  transition: 切
  sound: 连续撕纸声
- episode: 8
  number: 5
  scene: 1
  location: 沈家老宅
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 5.0
  characters:
  - 棠棠
  description: 二十七岁、齐耳发、米色开衫、挂药盒的棠棠把红文件夹举到胸前，扬着下巴朝左侧说话；老宅堂屋灯泡昏黄，身后立着老座钟。
  lines:
  - 21b17d7e
  dialogue:
  - speaker: 棠棠
    text: 周叙让我核对，给了两份。他说你准来，还真让他说着了。
  transition: 切
  sound: 药盒碰响
- episode: 8
  number: 6
  scene: 1
  location: 沈家老宅
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 6.0
  characters:
  - 沈青
  - 棠棠
  description: 昏黄老宅堂屋里，左侧三十三岁、低马尾、反光马甲的沈青拽着红文件夹厉声追问；右侧二十七岁、齐耳发、米色开衫的棠棠双手死扣另一头。
  lines:
  - 1dbf481c
  - 8c79c7e6
  dialogue:
  - speaker: 沈青
    text: 印一百份，我撕一百份。他要多少你就给多少？你图他什么？
  transition: 切
  sound: 桌脚擦地
- episode: 8
  number: 7
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 平视
  movement: 推
  seconds: 3.0
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠朝左侧放声大喊，泪水涌满眼眶，碎发贴着脸颊；天井日光照亮半张脸，老宅背景昏黄。
  lines:
  - d7ced3d1
  dialogue:
  - speaker: 棠棠
    text: 你撕！这三百万是给你的！
  transition: 切
  sound: 喊声回响
  music: 鼓点骤停
- episode: 8
  number: 8
  scene: 1
  location: 沈家老宅
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青拽着红文件夹、食指缠黑胶布的手僵住，怔怔望向右侧，轻声发问；白天的老宅堂屋灯泡昏黄，背后透着天光。
  lines:
  - b3dbb97f
  - d5171420
  dialogue:
  - speaker: 沈青
    text: 给谁？
  transition: 切
  sound: 座钟滴答
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 三十三岁、低马尾、反光马甲的沈青拽着红文件夹的手僵住，怔怔望向右侧，轻声发问；白天的老宅堂屋灯泡昏黄，背后透着天光。
    after: 三十三岁、低马尾、反光马甲的沈青拽着红文件夹、食指缠黑胶布的手僵住，怔怔望向右侧，轻声发问；白天的老宅堂屋灯泡昏黄，背后透着天光。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 8
  number: 9
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 3.0
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠含着泪朝左侧说话，用力点了一下头，鼻尖通红；老宅堂屋的昏黄灯光落在她脸上。
  lines:
  - 7b384727
  dialogue:
  - speaker: 棠棠
    text: 他答应了，钱一下来就替你清债。
  transition: 切
  sound: 抽鼻声
  music: 钢琴单音起
- episode: 8
  number: 10
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 俯拍
  movement: 推
  seconds: 6.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青听着，目光一点点垂下，嘴唇动了动才低声开口；老宅堂屋的昏黄灯泡在她颧骨下投出阴影。
  lines:
  - 7b384727
  - 09a99260
  dialogue:
  - speaker: 棠棠
    text: 我一做完手术你就欠了三百万，你当我不会算？
  - speaker: 沈青
    text: 那笔债跟你没关系。
  transition: 切
  sound: 座钟滴答
- episode: 8
  number: 11
  scene: 1
  location: 沈家老宅
  size: 近景
  angle: 仰拍
  movement: 手持
  seconds: 3.0
  characters:
  - 棠棠
  description: 二十七岁、齐耳发、米色开衫、挂药盒的棠棠拽着红文件夹，探身朝左侧连声追问，眉头拧紧；老宅堂屋灯光昏黄，座钟立在身后。
  lines:
  - 59201fbb
  dialogue:
  - speaker: 棠棠
    text: 那跟谁有关系？问你你说过吗？
  transition: 切
  sound: 药盒晃响
- episode: 8
  number: 12
  scene: 1
  location: 沈家老宅
  size: 插入特写
  angle: 俯拍
  movement: 固定
  seconds: 4.0
  description: 一只粗糙的女人右手扣在红色文件夹边沿，食指缠着起毛的黑胶布，胶布旁露出干裂的口子；昏黄灯光下，底下是虚化的旧木桌面。
  lines:
  - 59201fbb
  dialogue:
  - speaker: 棠棠
    text: 你手指裂成那样，缠块胶布就骗我不疼？
  transition: 切
  sound: 文件夹吱响
- episode: 8
  number: 13
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 平视
  movement: 推
  seconds: 4.0
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠哽咽着说话，低头看一眼颈下的分格药盒，泪珠挂上睫毛；老宅堂屋背景昏黄模糊。
  lines:
  - e450b721
  dialogue:
  - speaker: 棠棠
    text: 我每吞一粒药，都在算你得开几公里。
  transition: 切
  sound: 哽咽声
- episode: 8
  number: 14
  scene: 1
  location: 沈家老宅
  size: 大特写
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、高颧骨、低马尾的沈青的脸占满画面，她望着右侧，眼底蓄起水光，紧抿的嘴唇止不住发抖；老宅昏黄灯光从侧上方落下。
  lines:
  - e450b721
  dialogue:
  - speaker: 棠棠
    text: 姐，你让我还了吧，我想睡个整觉。
  transition: 切
  sound: 座钟滴答
  music: 弦乐轻入
- episode: 8
  number: 15
  scene: 1
  location: 沈家老宅
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 棠棠
  - 沈青
  description: 昏黄老宅堂屋里，右侧二十七岁、齐耳发、米色开衫的棠棠泪落药盒；左侧三十三岁、低马尾、反光马甲的沈青逐根松开红文件夹上的手指，食指缠着黑胶布，哑声说话。
  lines:
  - 63d10702
  - 30c32fc6
  dialogue:
  - speaker: 沈青
    text: 那钱，一分也到不了我这儿。
  transition: 切
  sound: 泪滴轻响
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 昏黄老宅堂屋里，右侧二十七岁、齐耳发、米色开衫的棠棠泪落药盒；左侧三十三岁、低马尾、反光马甲的沈青逐根松开红文件夹上的手指，哑声说话。
    after: 昏黄老宅堂屋里，右侧二十七岁、齐耳发、米色开衫的棠棠泪落药盒；左侧三十三岁、低马尾、反光马甲的沈青逐根松开红文件夹上的手指，食指缠着黑胶布，哑声说话。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 8
  number: 16
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 5.0
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠抬起满是泪痕的脸，直盯左侧发问，说完屏息等着；老宅堂屋的昏黄灯泡在她头顶晕开。
  lines:
  - 23969be5
  dialogue:
  - speaker: 棠棠
    text: 你凭什么这么说？你今天有一句实话，我就不签。
  transition: 切
  sound: 座钟滴答
  music: 音乐停
- episode: 8
  number: 17
  scene: 1
  location: 沈家老宅
  size: 近景
  angle: 过肩
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  - 棠棠
  description: 昏黄堂屋里，前景三十三岁、低马尾、反光马甲的沈青翻出裂角黑手机里的照片，又按灭；对面二十七岁、齐耳发、米色开衫的棠棠攥着药盒发抖。
  lines:
  - 49dc7a94
  transition: 切
  sound: 药粒颤响、锁屏声
- episode: 8
  number: 18
  scene: 1
  location: 沈家老宅
  size: 中景
  angle: 平视
  movement: 横摇
  seconds: 6.0
  characters:
  - 棠棠
  description: 二十七岁、齐耳发、米色开衫、挂药盒的棠棠含泪撂下话，抱紧完好的红文件夹转身走进里屋，合上木门；老宅堂屋灯光昏黄。
  lines:
  - 41d4a0cf
  - 9e12e676
  dialogue:
  - speaker: 棠棠
    text: 又没有。那我照签。签完了，你别再管我，我也不欠你。
  transition: 切
  sound: 木门合上
- episode: 8
  number: 19
  scene: 1
  location: 沈家老宅
  size: 全景
  angle: 俯拍
  movement: 固定
  seconds: 6.0
  characters:
  - 沈青
  description: 灰白天光落进老宅天井，三十三岁、低马尾、反光马甲的沈青独自站在中央，从马甲里掏出卷边蓝皮本，垂着头喃喃自语。
  lines:
  - 4b8d34d9
  - 4eb2cf58
  dialogue:
  - speaker: 沈青
    text: 一个找了五年，一个算了五年。就为我一个签名。
  transition: 切
  sound: 脚步回响
  music: 大提琴低起
- episode: 8
  number: 20
  scene: 1
  location: 沈家老宅
  size: 插入特写
  angle: 顶拍
  movement: 固定
  seconds: 3.0
  description: 天井的日光下，右上角碎裂、缠着皮筋的黑手机垫在卷边蓝皮本上；缠黑胶布的食指按了三下，停一停，落在绿色拨号键上。
  lines:
  - 6de54a81
  transition: 切
  sound: 按键音、接通声
- episode: 8
  number: 21
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 仰拍
  movement: 推
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手把裂角黑手机贴在耳边，抬起头清楚地说话，目光定住；老宅天井的天光照亮她整张脸。
  lines:
  - 0f113a8c
  dialogue:
  - speaker: 沈青
    text: 我叫沈青，我要自首。
  transition: 切黑
  sound: 听筒底噪
  music: 长音收住
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 三十三岁、低马尾、反光马甲的沈青把裂角黑手机贴在耳边，抬起头清楚地说话，目光定住；老宅天井的天光照亮她整张脸。
    after: 三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手把裂角黑手机贴在耳边，抬起头清楚地说话，目光定住；老宅天井的天光照亮她整张脸。
    source:
      episode: 8
      line: 6de54a81
      quote: 她用缠着胶布的食指按下报警号码，电话通了。
