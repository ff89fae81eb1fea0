- episode: 9
  number: 1
  scene: 1
  location: 婚房
  size: 全景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 陆川
  - 沈青
  description: 暖白客厅的婚纱照前，右侧三十六岁、背头、灰西装的陆川轻声说着撒下碎纸；纸片落在左侧三十三岁、低马尾、反光马甲的沈青鞋边，她低头站着。
  lines:
  - bef226aa
  - daf23af7
  dialogue:
  - speaker: 陆川
    text: 捡起来，咱们再商量。
  transition: 切
  sound: 纸片飘落
  music: 低音起
- episode: 9
  number: 2
  scene: 1
  location: 婚房
  size: 中景
  angle: 俯拍
  movement: 固定
  seconds: 6.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青蹲在客厅地板上，用缠黑胶布的手把碎纸捡进掌心，捧起来低声赔话；暖白顶灯压着她的背。
  lines:
  - 08587a4b
  - 1815a417
  dialogue:
  - speaker: 沈青
    text: 八片，齐了。周总，是我不懂事，给您赔罪。
  transition: 切
  sound: 指甲刮地
- episode: 9
  number: 3
  scene: 1
  location: 婚房
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 6.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川垂眼俯视左下方，惋惜似的摇着头轻声说话，嘴角上翘；客厅暖白顶灯悬在他头顶，酒柜虚化。
  lines:
  - afb58067
  dialogue:
  - speaker: 陆川
    text: 备份棠棠已经给我了。你看你，号没了，妹妹也没了，图什么呢？
  transition: 切
  sound: 室内静响
- episode: 9
  number: 4
  scene: 1
  location: 婚房
  size: 插入特写
  angle: 平视
  movement: 推
  seconds: 6.0
  description: 暖白客厅的茶几上，灰西装袖口露出手表的左手捏着红绳，银色优盘悬在烟灰缸上方打转；另一只手打着打火机，火苗蹿向优盘下沿。
  lines:
  - afb4b21a
  - 674b96b0
  dialogue:
  - speaker: 陆川
    text: 明天签完我就走。这东西留着，对我也不干净。
  transition: 切
  sound: 打火机脆响
  music: 弦乐绷紧
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 陆川左腕一直戴表
    before: 暖白客厅的茶几上，灰西装袖口的手捏着红绳，银色优盘悬在烟灰缸上方打转；另一只手打着打火机，火苗蹿向优盘下沿。
    after: 暖白客厅的茶几上，灰西装袖口露出手表的左手捏着红绳，银色优盘悬在烟灰缸上方打转；另一只手打着打火机，火苗蹿向优盘下沿。
    source:
      episode: 1
      line: 306c1343
      quote: 好好好，不动。就这块表，他洗澡都不摘。
- episode: 9
  number: 5
  scene: 1
  location: 婚房
  size: 中景
  angle: 俯拍
  movement: 手持
  seconds: 6.0
  characters:
  - 沈青
  - 陆川
  description: 暖白客厅里，蹲着的三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手抓住裤脚急求；右侧站着的三十六岁、背头、灰西装的陆川举着火苗和优盘，低头发问。
  lines:
  - 8819571b
  - a7a779b4
  - 05accf25
  dialogue:
  - speaker: 沈青
    text: 烧，快烧！求你了。坐牢我都认，就是别让棠棠看见。
  - speaker: 陆川
    text: 这么怕她看？
  transition: 切
  sound: 布料扯动
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 暖白客厅里，蹲着的三十三岁、低马尾、反光马甲的沈青抓住裤脚急求；右侧站着的三十六岁、背头、灰西装的陆川举着火苗和优盘，低头发问。
    after: 暖白客厅里，蹲着的三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手抓住裤脚急求；右侧站着的三十六岁、背头、灰西装的陆川举着火苗和优盘，低头发问。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 9
  number: 6
  scene: 1
  location: 婚房
  size: 特写
  angle: 俯拍
  movement: 推
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青仰脸望向右上方，泪水淌过高颧骨，颤着嘴唇哀求；暖白客厅里，一点火苗映在她眼中。
  lines:
  - 794c50a0
  dialogue:
  - speaker: 沈青
    text: 她知道了会停药的。你烧了它，明天我才敢去。
  transition: 切
  sound: 火苗轻嘶
- episode: 9
  number: 7
  scene: 1
  location: 婚房
  size: 特写
  angle: 仰拍
  movement: 推
  seconds: 3.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川收住笑，歪头盯着左下方，慢慢发问；打火机的火光在他下巴上跳动，身后暖白客厅虚化。
  lines:
  - e12d43c7
  dialogue:
  - speaker: 陆川
    text: 烧了，你就敢了？敢干什么？
  transition: 切
  sound: 火苗轻嘶
  music: 弦乐悬停
- episode: 9
  number: 8
  scene: 1
  location: 婚房
  size: 插入特写
  angle: 平视
  movement: 横摇
  seconds: 4.0
  description: 暖白灯下，打火机的火苗熄灭；灰西装袖口的手掀开衣架上黑礼服的左襟，把拴红绳的银色优盘滑进内袋，又轻轻拍平。
  lines:
  - 538a9cff
  - 2df9cf9e
  dialogue:
  - speaker: 沈青
    text: 你说了要烧的！
  transition: 切
  sound: 火机合盖、衣料声
- episode: 9
  number: 9
  scene: 1
  location: 婚房
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 5.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川站在挂黑礼服的衣架旁，抚着礼服翻领，朝左下方含笑吩咐；暖白顶灯照着身后的玻璃酒柜。
  lines:
  - ef909132
  dialogue:
  - speaker: 陆川
    text: 差点让你绕进去。明天你站棠棠旁边，亲手给她递笔。
  transition: 切
  sound: 衣架轻晃
- episode: 9
  number: 10
  scene: 1
  location: 婚房
  size: 中景
  angle: 过肩
  movement: 固定
  seconds: 5.0
  characters:
  - 陆川
  - 沈青
  description: 越过左下方蹲着的三十三岁、低马尾、反光马甲的沈青肩头，三十六岁、背头、灰西装的陆川弯腰逼近，轻声说话；客厅暖白顶灯被他挡去一半。
  lines:
  - 9de83068
  dialogue:
  - speaker: 陆川
    text: 多说一个字，我就放给满院子的亲戚看。能商量吗？
  transition: 切
  sound: 皮鞋踏近
- episode: 9
  number: 11
  scene: 1
  location: 婚房
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青蹲着垂下眼，泪痕未干，顺从地点头低声答话；客厅暖白顶灯下，碎发的影子遮住她的眼神。
  lines:
  - 59cd9876
  dialogue:
  - speaker: 沈青
    text: 能。您放心，我一定准时到。
  transition: 切
  sound: 碎纸攥紧
  music: 低音淡出
- episode: 9
  number: 12
  scene: 2
  location: 轿车内
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 夜间停着的黑皮座轿车内，三十三岁、低马尾、反光马甲的沈青坐进驾驶座，抹干脸颊；一只手从漆黑后座伸来，递上卷边蓝皮本。
  lines:
  - 734ce580
  - 537da2cc
  dialogue:
  - speaker: 民警
    text: 病历验过了，你带着，明天指认用。
    voice: off_screen
  transition: 切
  sound: 车门闷响
- episode: 9
  number: 13
  scene: 2
  location: 轿车内
  size: 插入特写
  angle: 俯拍
  movement: 固定
  seconds: 4.0
  description: 夜间轿车的方向盘前，食指缠黑胶布的右手握住卷边蓝皮本，拇指压平翘起的封角；昏黄路灯透过车窗，照出夹着的牙片边缘。
  lines:
  - 537da2cc
  dialogue:
  - speaker: 民警
    text: 你的自首笔录，还缺当年的录像印证。
    voice: off_screen
  transition: 切
  sound: 纸页轻响
  music: 稳定低鼓起
- episode: 9
  number: 14
  scene: 2
  location: 轿车内
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青靠着驾驶座平静说话，眼圈还红，嘴角极轻地一抬；夜间轿车内，支架绿灯映着她的下巴。
  lines:
  - e9628172
  dialogue:
  - speaker: 沈青
    text: 差点就烧了。他这个人，我越求什么，他越不给。
  transition: 切
  sound: 远处车流
- episode: 9
  number: 15
  scene: 2
  location: 轿车内
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青侧脸朝着后座方向静听，睫毛垂下，喉头动了一下；夜间车窗外的路灯勾出她的高颧骨。
  lines:
  - 44731dca
  dialogue:
  - speaker: 民警
    text: 想清楚，那段录像定他的身份，也定你的罪。
    voice: off_screen
  transition: 切
  sound: 皮座轻响
- episode: 9
  number: 16
  scene: 2
  location: 轿车内
  size: 特写
  angle: 仰拍
  movement: 推
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青抬头直视前方，缓慢而清楚地说话，眉头舒展开；夜间轿车内，昏黄路灯照亮她的双眼。
  lines:
  - 515b388e
  dialogue:
  - speaker: 沈青
    text: 算过了。这笔账，我晚交了五年。
  transition: 切
  sound: 车内静响
- episode: 9
  number: 17
  scene: 2
  location: 轿车内
  size: 近景
  angle: 过肩
  movement: 推
  seconds: 6.0
  characters:
  - 沈青
  - 民警
  description: 夜间轿车内，三十三岁、低马尾、反光马甲的沈青抬起食指缠黑胶布的手扳正宽后视镜，对着镜子沉声说话；镜中露出后座民警的藏蓝制服，肩章在路灯下一闪。
  lines:
  - 6f3e1914
  - 813daff7
  dialogue:
  - speaker: 沈青
    text: 录像在左边内袋。明天，我给你们带路。
  transition: 切黑
  sound: 镜架咔哒
  music: 鼓点推高后收
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 夜间轿车内，三十三岁、低马尾、反光马甲的沈青抬手扳正宽后视镜，对着镜子沉声说话；镜中露出后座民警的藏蓝制服，肩章在路灯下一闪。
    after: 夜间轿车内，三十三岁、低马尾、反光马甲的沈青抬起食指缠黑胶布的手扳正宽后视镜，对着镜子沉声说话；镜中露出后座民警的藏蓝制服，肩章在路灯下一闪。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
