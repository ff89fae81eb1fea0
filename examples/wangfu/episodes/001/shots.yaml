- episode: 1
  number: 1
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 5.0
  characters:
  - 赵桂芬
  - 沈青
  description: 夜里红霓虹下的铁皮棚口，右侧六十岁、花白卷发、紫棉马甲的赵桂芬抽走一把零钱大吼；左侧三十三岁、低马尾、反光马甲的沈青手僵在半空。
  lines:
  - ad8657a5
  - fbb2ff0f
  dialogue:
  - speaker: 赵桂芬
    text: 我儿子是你签字烧的，三百万，你还到死！
  transition: 切
  sound: 钞票抽响、街声
  music: 重鼓开场
- episode: 1
  number: 2
  scene: 1
  location: 代驾站
  size: 近景
  angle: 俯拍
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青摊着缠黑胶布的右手，朝右侧低声讨要，嘴唇干裂；夜里的红霓虹照着她和身后的铁皮棚。
  lines:
  - '81623277'
  dialogue:
  - speaker: 沈青
    text: 妈，五年，我一天没少过。留十块，我还没吃饭。
  transition: 切
  sound: 霓虹电流声
- episode: 1
  number: 3
  scene: 1
  location: 代驾站
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 5.0
  characters:
  - 赵桂芬
  description: 六十岁、花白卷发、紫棉马甲的赵桂芬把钱攥在领口，瞪眼朝左侧嚷，耳后露出半片膏药；夜里铁皮棚外的红霓虹映亮她的圆脸。
  lines:
  - 2d973a9b
  dialogue:
  - speaker: 赵桂芬
    text: 十块？够买五斤白菜！我家陆川在底下吃什么？
  transition: 切
  sound: 纸币揉响
- episode: 1
  number: 4
  scene: 1
  location: 代驾站
  size: 插入特写
  angle: 顶拍
  movement: 固定
  seconds: 2.0
  description: 夜里红色霓虹的反光中，一部右上角碎裂、缠着皮筋的黑色旧手机亮起，缠黑胶布的右手食指按下屏幕中央的绿色圆键。
  lines:
  - 5fa33a8c
  transition: 切
  sound: 接单提示音
- episode: 1
  number: 5
  scene: 2
  location: 轿车内
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  - 陆川
  description: 夜间黑皮座轿车内，三十三岁、低马尾、反光马甲的沈青坐进驾驶座开口招呼；后座三十六岁、背头、灰西装的陆川歪着，脸埋在暗处。
  lines:
  - 6eeb3766
  - 964ec397
  dialogue:
  - speaker: 沈青
    text: 尾号七三一六，周先生？请系好安全带。
  transition: 切
  sound: 车门闷响
- episode: 1
  number: 6
  scene: 2
  location: 轿车内
  size: 特写
  angle: 过肩
  movement: 推
  seconds: 5.0
  characters:
  - 沈青
  - 陆川
  description: 夜间轿车内，路灯照亮后视镜里三十六岁、背头、灰西装的陆川；前景三十三岁、低马尾、反光马甲的沈青双唇紧闭，钥匙从指间滑落。
  lines:
  - 2e8b1690
  - 39d97f00
  dialogue:
  - speaker: 沈青
    text: 陆川。你的骨灰，是我抱回去的。
    voice: inner
  transition: 切
  sound: 钥匙轻响
  music: 低音骤起
- episode: 1
  number: 7
  scene: 2
  location: 轿车内
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 沈青
  - 陆川
  description: 夜间轿车内，三十三岁、低马尾、反光马甲的沈青边说边把裂角黑手机转向后座；三十六岁、背头、灰西装的陆川闭眼嘟囔，绿光映脸。
  lines:
  - 62633dc9
  - 83954ee0
  - 6038adc1
  dialogue:
  - speaker: 沈青
    text: 先生，平台要核对本名。对不上，不能送您回家。
  - speaker: 陆川
    text: 周叙……商量一下，先开。
  transition: 切
  sound: 支架转动声
- episode: 1
  number: 8
  scene: 2
  location: 轿车内
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青侧头向后座说话，嘴角挂着客气的笑，下颌绷紧；夜间轿车内，支架绿灯照着她的高颧骨。
  lines:
  - 306ac13f
  dialogue:
  - speaker: 沈青
    text: 没通过。您妈给您起的那个。再错一次，只能请您下车了。
  transition: 切
  sound: 窗外车流
- episode: 1
  number: 9
  scene: 2
  location: 轿车内
  size: 近景
  angle: 俯拍
  movement: 推
  seconds: 5.0
  characters:
  - 陆川
  description: 夜间轿车后座，三十六岁、背头、灰西装的陆川缩着肩喃喃说话，头一歪睡去；前景裂角黑手机亮起绿色对勾，路灯落在皮座上。
  lines:
  - 153de6dd
  - ddd0bbfd
  dialogue:
  - speaker: 陆川
    text: 别，外头冷……陆川。我叫陆川。
  transition: 切
  sound: 上传提示音
  music: 低音停住
- episode: 1
  number: 10
  scene: 2
  location: 轿车内
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青抬眼盯住后视镜，一字一顿地说话，眼眶发红；夜间轿车内，昏黄路灯切过她半张脸。
  lines:
  - a14acb56
  dialogue:
  - speaker: 沈青
    text: 好的，陆先生。我一定把您送到。
  transition: 切
  sound: 引擎发动
- episode: 1
  number: 11
  scene: 3
  location: 婚房
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 棠棠
  - 沈青
  - 陆川
  description: 暖白灯下的玄关，二十七岁、齐耳发、米色开衫、挂药盒的棠棠开门惊问；三十三岁、低马尾、反光马甲的沈青愣着回话，肩上架着三十六岁、背头、灰西装的陆川。
  lines:
  - 5e52e3a9
  - 458726eb
  - 00e7f814
  dialogue:
  - speaker: 棠棠
    text: 姐？怎么是你呀！新房我还没敢告诉你呢。
  - speaker: 沈青
    text: 棠棠，你住这儿？
  transition: 切
  sound: 门锁弹开
- episode: 1
  number: 12
  scene: 3
  location: 婚房
  size: 中景
  angle: 俯拍
  movement: 固定
  seconds: 6.0
  characters:
  - 棠棠
  - 陆川
  description: 暖白客厅的婚纱照下，二十七岁、齐耳发、米色开衫的棠棠俯身碰表带；坐着的三十六岁、背头、灰西装的陆川闭眼攥住左腕，她笑着哄他。
  lines:
  - eacce5f5
  - 7eb357a2
  - 306c1343
  dialogue:
  - speaker: 棠棠
    text: 好好好，不动。就这块表，他洗澡都不摘。
  transition: 切
  sound: 表带轻响
- episode: 1
  number: 13
  scene: 3
  location: 婚房
  size: 特写
  angle: 平视
  movement: 推
  seconds: 2.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青僵立在玄关，望着客厅开口发问，喉头动了一下；暖白顶灯照得她脸色发白，身后门框虚化。
  lines:
  - cbcee099
  dialogue:
  - speaker: 沈青
    text: 他是你什么人？
  transition: 切
  sound: 室内静响
  music: 弦乐渐紧
- episode: 1
  number: 14
  scene: 3
  location: 婚房
  size: 近景
  angle: 主观
  movement: 推
  seconds: 5.0
  characters:
  - 棠棠
  - 陆川
  description: 暖白灯下的巨幅婚纱照前，二十七岁、齐耳发、米色开衫、挂药盒的棠棠笑着说话，双臂搂住三十六岁、背头、灰西装、闭着眼的陆川。
  lines:
  - 4ac7fa95
  - ca5cc58d
  dialogue:
  - speaker: 棠棠
    text: 姐，这是周叙。七天后，他就是你妹夫。
  transition: 切黑
  sound: 药盒轻晃
  music: 重音后骤停
