- episode: 10
  number: 1
  scene: 1
  location: 沈家老宅
  size: 中景
  angle: 平视
  movement: 推
  seconds: 6.0
  characters:
  - 沈青
  - 陆川
  - 棠棠
  description: 白天老宅喜宴，三十六岁、背头、黑礼服的陆川把红文件夹推给二十七岁、齐耳发、红嫁衣的棠棠；左侧三十三岁、低马尾、反光马甲的沈青按住笔，抬眼发问。
  lines:
  - 7c16139d
  - a1e8f3a6
  - 92bbfe2a
  dialogue:
  - speaker: 沈青
    text: 陆川，你敢放吗？
  transition: 切
  sound: 笔拍桌、喧闹顿止
  music: 喜乐骤停
- episode: 10
  number: 2
  scene: 1
  location: 沈家老宅
  size: 中景
  angle: 仰拍
  movement: 横摇
  seconds: 6.0
  characters:
  - 陆川
  description: 昏黄的老宅堂屋里，三十六岁、背头、黑礼服的陆川强笑着扬声说话，从左内袋掏出红绳银色优盘插上电视；屏中低马尾女人抬起左腕。
  lines:
  - 8d8f27cd
  - 982fc1bf
  dialogue:
  - speaker: 陆川
    text: 她认错人不是头一回了。各位看看，她的话能不能信。
  transition: 切
  sound: 宾客低语、录像底噪
- episode: 10
  number: 3
  scene: 1
  location: 沈家老宅
  size: 近景
  angle: 平视
  movement: 手持
  seconds: 6.0
  characters:
  - 沈青
  - 陆川
  description: 老宅堂屋的电视冷光前，左侧三十三岁、低马尾、反光马甲的沈青咬牙用食指缠黑胶布的手扣住一只伸向按键的手；右侧三十六岁、背头、黑礼服的陆川挣不开，变了脸色。
  lines:
  - c2f1e21a
  - 4fdd76da
  dialogue:
  - speaker: 沈青
    text: 陆川左腕有块烫疤，月牙形的。这个人没有。
    voice: voice_over
  transition: 切
  sound: 衣袖撕扯
  music: 急鼓起
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 老宅堂屋的电视冷光前，左侧三十三岁、低马尾、反光马甲的沈青咬牙扣住一只伸向按键的手；右侧三十六岁、背头、黑礼服的陆川挣不开，变了脸色。
    after: 老宅堂屋的电视冷光前，左侧三十三岁、低马尾、反光马甲的沈青咬牙用食指缠黑胶布的手扣住一只伸向按键的手；右侧三十六岁、背头、黑礼服的陆川挣不开，变了脸色。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 10
  number: 4
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青转脸面向堂屋，昂着头一字一句说话，眼眶发红；天井日光照亮她的脸，身后红绸虚化。
  lines:
  - 3e21761a
  dialogue:
  - speaker: 沈青
    text: 我看出来了，还是签了，为了保险金。
  transition: 切
  sound: 满堂哗然
  music: 鼓点停
- episode: 10
  number: 5
  scene: 1
  location: 沈家老宅
  size: 近景
  angle: 平视
  movement: 推
  seconds: 6.0
  characters:
  - 棠棠
  description: 昏黄老宅堂屋，二十七岁、齐耳发、红嫁衣的棠棠从桌上蓝皮本里的烫伤照片抬起眼，盯向右侧低处，摊开手掌，冷冷开口。
  lines:
  - 3e21761a
  - 8b7e8580
  - 946c06e0
  dialogue:
  - speaker: 沈青
    text: 烧掉的人叫何小满。我已经自首了。
  - speaker: 棠棠
    text: 你洗澡都不摘。手给我。
  transition: 切
  sound: 翻页声、座钟滴答
- episode: 10
  number: 6
  scene: 1
  location: 沈家老宅
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 6.0
  characters:
  - 棠棠
  - 陆川
  description: 昏黄堂屋里，三十六岁、背头、黑礼服的陆川低声央求；二十七岁、齐耳发、红嫁衣的棠棠拽过他的左腕解开表带，露出月牙烫疤，含泪抬头说话。
  lines:
  - 57ff5a76
  - 63d11e37
  - 70f45bfd
  dialogue:
  - speaker: 陆川
    text: 棠棠，签完再商量。
  - speaker: 棠棠
    text: 陆川。我该叫你姐夫吧？这字，我不签。
  transition: 切
  sound: 手表落桌
  music: 重音落下
- episode: 10
  number: 7
  scene: 1
  location: 沈家老宅
  size: 全景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 民警
  - 陆川
  - 何东
  description: 日光涌进老宅堂屋，穿藏蓝制服的民警铐住三十六岁、背头、黑礼服的陆川，转头发话；三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东沉着脸跨进门槛。
  lines:
  - 2be41fae
  - c79030eb
  dialogue:
  - speaker: 民警
    text: 优盘、病历我们带走。赵桂芬，你也来接受调查。
  transition: 切
  sound: 手铐咔哒
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 何东胸前挂两张工牌
    before: 日光涌进老宅堂屋，穿藏蓝制服的民警铐住三十六岁、背头、黑礼服的陆川，转头发话；三十八岁、寸头、藏蓝夹克的何东沉着脸跨进门槛。
    after: 日光涌进老宅堂屋，穿藏蓝制服的民警铐住三十六岁、背头、黑礼服的陆川，转头发话；三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东沉着脸跨进门槛。
    source:
      episode: 3
      line: 8ee77e37
      quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
- episode: 10
  number: 8
  scene: 1
  location: 沈家老宅
  size: 近景
  angle: 俯拍
  movement: 手持
  seconds: 5.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬扶着老宅门柱，捶着胸口朝前哭喊，身子往下滑；天井日光照着她满脸的泪和耳后膏药。
  lines:
  - 533378c0
  dialogue:
  - speaker: 赵桂芬
    text: 川啊，人家孩子在水里，你上了岸，怎么就不喊一声啊！
  transition: 切
  sound: 哭声回荡
  music: 大提琴起
- episode: 10
  number: 9
  scene: 1
  location: 沈家老宅
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 何东
  description: 三十八岁、黑脸寸头、藏蓝夹克的何东垂着眼低声说话，再抬起通红的眼望向左侧发问；老宅堂屋灯泡昏黄，背后门口透着日光。
  lines:
  - fdd7a994
  dialogue:
  - speaker: 何东
    text: 那趟私单，是我让他接的。沈青，他埋在哪儿？
  transition: 切
  sound: 工牌轻碰
- episode: 10
  number: 10
  scene: 1
  location: 沈家老宅
  size: 中景
  angle: 过肩
  movement: 固定
  seconds: 6.0
  characters:
  - 沈青
  - 何东
  description: 昏黄堂屋里，左前景三十三岁、低马尾、反光马甲的沈青低头答话；三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东在小本上记完，转身走进天井的日光。
  lines:
  - 04ffbaef
  - 581b163b
  dialogue:
  - speaker: 沈青
    text: 南山，七排九号。对不起。
  transition: 叠化
  sound: 笔尖声、脚步远去
  music: 大提琴渐弱
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 何东胸前挂两张工牌
    before: 昏黄堂屋里，左前景三十三岁、低马尾、反光马甲的沈青低头答话；三十八岁、寸头、藏蓝夹克的何东在小本上记完，转身走进天井的日光。
    after: 昏黄堂屋里，左前景三十三岁、低马尾、反光马甲的沈青低头答话；三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东在小本上记完，转身走进天井的日光。
    source:
      episode: 3
      line: 8ee77e37
      quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
- episode: 10
  number: 11
  scene: 2
  location: 轿车内
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  - 棠棠
  description: 晨光照进黑皮座轿车，二十七岁、齐耳发、米色开衫、挂药盒的棠棠握着方向盘；副驾上三十三岁、低马尾、反光马甲的沈青低头捏着两张单据。
  lines:
  - f4e2d8ff
  transition: 切
  sound: 清晨鸟鸣
  music: 钢琴轻起
- episode: 10
  number: 12
  scene: 2
  location: 轿车内
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青坐在轿车副驾，垂着眼一句句交代，说完抿住嘴；淡金色晨光透过侧窗，照着她瘦削的脸。
  lines:
  - ac8a90dc
  dialogue:
  - speaker: 沈青
    text: 九点开庭，判几年还不知道。退赔你垫的那些，我记着。
  transition: 切
  sound: 纸张轻响
- episode: 10
  number: 13
  scene: 2
  location: 轿车内
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠从驾驶座转过头，轻轻摇头，带着一点笑说话；晨光穿过车窗，照亮她的发梢和领口药盒。
  lines:
  - 0c3f545d
  dialogue:
  - speaker: 棠棠
    text: 老宅在，我也在。咱俩的账，不算了。
  transition: 切
  sound: 药盒轻晃
- episode: 10
  number: 14
  scene: 2
  location: 轿车内
  size: 插入特写
  angle: 顶拍
  movement: 推
  seconds: 5.0
  description: 车内晨光下，右上角碎裂、缠皮筋的黑手机亮起，屏上是一块新刻的青石墓碑；食指缠黑胶布的手捏着袖口，轻轻擦过碑上的刻痕。
  lines:
  - b7585a8e
  - f26dbf73
  transition: 切
  sound: 消息提示音
  music: 弦乐加入
- episode: 10
  number: 15
  scene: 2
  location: 轿车内
  size: 近景
  angle: 平视
  movement: 拉
  seconds: 5.0
  characters:
  - 棠棠
  - 沈青
  description: 晨光铺满轿车前排，二十七岁、齐耳发、米色开衫的棠棠扶着方向盘侧头笑着说话；副驾三十三岁、低马尾、反光马甲的沈青抬起湿润的眼望着她。
  lines:
  - 2dc4a0b0
  dialogue:
  - speaker: 棠棠
    text: 姐，系好安全带。回来那单，我也接。
  transition: 切黑
  sound: 引擎轻响
  music: 主题旋律收尾
