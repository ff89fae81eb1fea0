- episode: 2
  number: 1
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  - 陆川
  description: 暖白客厅里，左侧三十三岁、低马尾、反光马甲的沈青俯身翻开红文件夹；右侧坐着的三十六岁、背头、灰西装的陆川用戴表的手按住纸页，低声开口。
  lines:
  - 05af71bb
  - 185d5ca3
  dialogue:
  - speaker: 陆川
    text: 青青，商量一下。
  transition: 切
  sound: 手掌压纸声
  music: 低音铺入
- episode: 2
  number: 2
  scene: 1
  location: 婚房
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青缓缓抬眼望向右侧，客气地说话，腮边绷紧；客厅暖白顶灯下，身后玻璃酒柜化成光斑。
  lines:
  - ec6fd2b0
  dialogue:
  - speaker: 沈青
    text: 周总醒得真快。麻烦您抬手。
  transition: 切
  sound: 厨房水声
- episode: 2
  number: 3
  scene: 1
  location: 婚房
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川坐直身子，目光清醒，上下打量左侧，含笑轻声说话；客厅暖白顶灯照着身后婚纱照的一角。
  lines:
  - 313f052e
  dialogue:
  - speaker: 陆川
    text: 一睁眼看见你，什么酒都醒了。你瘦了不少。
  transition: 切
  sound: 衣料摩擦
- episode: 2
  number: 4
  scene: 1
  location: 婚房
  size: 插入特写
  angle: 顶拍
  movement: 固定
  seconds: 2.0
  description: 暖白灯光下的茶几上，一只食指缠黑胶布的右手从红色文件夹里抽出末页，纸边贴着一枚黄签，黄签旁是一道空白的签名横线。
  lines:
  - 9981e759
  transition: 切
  sound: 抽纸声
- episode: 2
  number: 5
  scene: 1
  location: 婚房
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青站在暖白客厅里，捏着贴黄签的纸页朝右下方质问，缠黑胶布的右手食指把纸边掐出褶子。
  lines:
  - 910cae43
  dialogue:
  - speaker: 沈青
    text: 沈家老宅？我替你还了五年债，你回来骗我妹的房？
  transition: 切
  sound: 纸页抖动
- episode: 2
  number: 6
  scene: 1
  location: 婚房
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川微微偏头，朝左上方轻声劝说，眉眼温和，嘴角带笑；客厅暖白顶灯下，背景酒柜泛着虚光。
  lines:
  - bae692bc
  dialogue:
  - speaker: 陆川
    text: 就差她一个签名。她没见过姐夫，你也没见过我，这样大家都好过。
  transition: 切
  sound: 远处汤锅咕嘟
- episode: 2
  number: 7
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 4.0
  characters:
  - 沈青
  - 陆川
  description: 暖白客厅里，左前方三十三岁、低马尾、反光马甲的沈青扭头朝厨房大喊；右后方三十六岁、背头、灰西装的陆川稳稳坐着，抚平袖口。
  lines:
  - bcbe4865
  - a399627b
  dialogue:
  - speaker: 沈青
    text: 棠棠！你出来！
  - speaker: 棠棠
    text: 等一下，锅要扑了！
    voice: off_screen
  transition: 切
  sound: 锅盖跳响
- episode: 2
  number: 8
  scene: 1
  location: 婚房
  size: 近景
  angle: 仰拍
  movement: 推
  seconds: 3.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川坐在暖白客厅里，一边不紧不慢地说话，一边把手探进西装内袋，眼睛望着左上方，笑意很淡。
  lines:
  - 2ba57b56
  dialogue:
  - speaker: 陆川
    text: 正好，够你看个东西。
  transition: 切
  sound: 衣袋窸窣
  music: 低音加重
- episode: 2
  number: 9
  scene: 1
  location: 婚房
  size: 插入特写
  angle: 主观
  movement: 推
  seconds: 4.0
  description: 暖白客厅灯下，男人的手把拴红绳的银色优盘插上手机；屏幕亮起冷青色旧录像，从左侧拍到一个瘦削的低马尾女人站在白布前开口。
  lines:
  - d46e72ea
  - fca529f8
  dialogue:
  - speaker: 沈青
    text: 疤不对。
    voice: voice_over
  transition: 切
  sound: 接口轻响、录像底噪
- episode: 2
  number: 10
  scene: 1
  location: 婚房
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 2.0
  characters:
  - 陆川
  description: 暖白客厅里，三十六岁、背头、灰西装的陆川坐着举起插银色优盘的手机，屏中女人刚抬左腕，他的拇指立刻按下，神色平静。
  lines:
  - 9be88469
  transition: 切
  sound: 底噪骤停
- episode: 2
  number: 11
  scene: 1
  location: 婚房
  size: 特写
  angle: 俯拍
  movement: 推
  seconds: 5.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青垂眼盯着右下方，嘴唇抿得发白；手机冷光映在她的高颧骨上，身后是虚化的暖白客厅。
  lines:
  - 0f510771
  dialogue:
  - speaker: 陆川
    text: 看出来不是我，你还是签了。保险金一到，棠棠就换了肾。
  transition: 切
  sound: 远处汤锅声
  music: 心跳般的低鼓
- episode: 2
  number: 12
  scene: 1
  location: 婚房
  size: 近景
  angle: 过肩
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  - 陆川
  description: 越过右侧三十六岁、背头、灰西装的陆川肩头，三十三岁、低马尾、反光马甲的沈青站着低声辩解，肩膀塌下；客厅顶灯暖白。
  lines:
  - c4da3c50
  dialogue:
  - speaker: 沈青
    text: 医院催着交钱，她等不起。
  transition: 切
  sound: 纸张攥皱
- episode: 2
  number: 13
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 陆川
  - 沈青
  description: 暖白客厅的茶几旁，右侧三十六岁、背头、灰西装的陆川坐着含笑低语；左侧三十三岁、低马尾、反光马甲的沈青俯身逼近，咬牙回话。
  lines:
  - 58d71bc7
  - 306eba6d
  dialogue:
  - speaker: 陆川
    text: 我理解。可这叫骗保。你敢认我，我就送你坐牢。
  - speaker: 沈青
    text: 那就一起坐。
  transition: 切
  sound: 茶几轻响
- episode: 2
  number: 14
  scene: 1
  location: 婚房
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 5.5
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川朝厨房方向偏一偏头，又转回目光轻声发问，眉毛微抬；客厅暖白顶灯在他眼窝里压出阴影。
  lines:
  - f421280c
  dialogue:
  - speaker: 陆川
    text: 行。那她呢？知道这条命是怎么来的，那药她还咽得下去吗？
  transition: 切
  sound: 灶火关掉
- episode: 2
  number: 15
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 棠棠
  - 陆川
  description: 暖白客厅深处，二十七岁、齐耳发、米色开衫、挂药盒的棠棠举着汤勺探出厨房门笑问；右前景三十六岁、背头、灰西装的陆川扣下手机。
  lines:
  - 7a91c1c8
  - bab9e7ae
  dialogue:
  - speaker: 棠棠
    text: 姐，怎么啦？头回见面，你就审人家？
  transition: 切
  sound: 手机扣桌
  music: 低鼓停
- episode: 2
  number: 16
  scene: 1
  location: 婚房
  size: 近景
  angle: 俯拍
  movement: 固定
  seconds: 5.0
  characters:
  - 沈青
  description: 暖白客厅里，三十三岁、低马尾、反光马甲的沈青望着厨房方向，用缠黑胶布的右手慢慢合上红文件夹，勉强牵起嘴角说话。
  lines:
  - a56c937b
  - dd6c4ee4
  dialogue:
  - speaker: 沈青
    text: 汤里少放盐。你不能吃咸的。
  transition: 切
  sound: 文件夹合拢
- episode: 2
  number: 17
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 5.0
  characters:
  - 棠棠
  - 陆川
  description: 暖白客厅深处，二十七岁、齐耳发、米色开衫的棠棠嘟囔着转回厨房；右前景坐着的三十六岁、背头、灰西装的陆川把红文件夹收到身后。
  lines:
  - 7d390917
  - a83a61cf
  dialogue:
  - speaker: 棠棠
    text: 又不是给我喝的，你就管吧。
  transition: 切
  sound: 拖鞋声远去
- episode: 2
  number: 18
  scene: 1
  location: 婚房
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 6.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川靠坐在暖白客厅里，慢条斯理地说话，翻起插着红绳银色优盘的手机朝向左侧，下巴微微抬高。
  lines:
  - 956e3447
  dialogue:
  - speaker: 陆川
    text: 你们家花的是我的卖命钱，拿间房抵，不过分。再看一遍，记牢点。
  transition: 切
  sound: 红绳擦过桌面
- episode: 2
  number: 19
  scene: 1
  location: 婚房
  size: 插入特写
  angle: 主观
  movement: 推
  seconds: 3.0
  description: 插着红绳银色优盘的手机占满画面，冷青色录像定格：白布前一个低马尾女人露出左侧脸，左腕刚抬起；屏幕边缘映着暖白顶灯。
  lines:
  - 3adf847f
  transition: 切
  sound: 录像底噪中断
  music: 细弦起
- episode: 2
  number: 20
  scene: 1
  location: 婚房
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青俯身盯着右下方，低声说话，眼珠缓缓移向自己左侧；暖白客厅里，屏幕冷光照着她的脸。
  lines:
  - b4bbcca8
  dialogue:
  - speaker: 沈青
    text: 从左边拍的，不到一米。一边哭儿子，一边给儿子拍把柄，手还挺稳。
  transition: 切
  sound: 远处碗勺声
- episode: 2
  number: 21
  scene: 1
  location: 婚房
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 2.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川嘴角的笑收住，目光往旁边一闪，短促地说话；客厅暖白顶灯照着他的额头，背景酒柜虚化。
  lines:
  - b6a00e5b
  dialogue:
  - speaker: 陆川
    text: 花钱买的，你别瞎猜。
  transition: 切
  sound: 表带轻响
- episode: 2
  number: 22
  scene: 1
  location: 婚房
  size: 特写
  angle: 仰拍
  movement: 推
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青盯着右下方的冷光，压低声音一字一字说话，说完牙关咬紧；身后暖白客厅化成模糊光斑。
  lines:
  - acf44463
  dialogue:
  - speaker: 沈青
    text: 那天站在我左边的，只有你妈。
  transition: 切黑
  sound: 环境声抽空
  music: 一记重音收住
