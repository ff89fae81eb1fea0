- episode: 4
  number: 1
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 陆川
  - 沈青
  description: 暖白客厅的玻璃酒柜前，右侧三十六岁、背头、灰西装的陆川挡住去路轻声盘问；左侧三十三岁、低马尾、反光马甲的沈青腿抵茶几站着。
  lines:
  - e089e2db
  - 9efecd3c
  dialogue:
  - speaker: 陆川
    text: 昨晚在桥上，你听见什么了？
  transition: 切
  sound: 酒瓶轻震
  music: 低音起
- episode: 4
  number: 2
  scene: 1
  location: 婚房
  size: 插入特写
  angle: 顶拍
  movement: 固定
  seconds: 5.0
  description: 暖白顶灯下，一只食指缠黑胶布的右手把一张带折痕的白纸推过茶几，纸上一行手写笔迹虚化，指尖在纸边稳稳点了两下。
  lines:
  - 7c2bbe15
  - e0462cb3
  dialogue:
  - speaker: 沈青
    text: 周总，结一下账。钱到了，那晚谁开的车，我不问。
  transition: 切
  sound: 纸擦桌面
- episode: 4
  number: 3
  scene: 1
  location: 婚房
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 3.5
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川从下方抬起目光，歪头打量左侧，似笑非笑地发问；暖白顶灯下，身后玻璃酒柜闪着虚光。
  lines:
  - 8029dd4f
  dialogue:
  - speaker: 陆川
    text: 前天还要跟我拼命，今天就想通了？
  transition: 切
  sound: 室内静响
- episode: 4
  number: 4
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 5.5
  characters:
  - 沈青
  - 陆川
  description: 暖白客厅里，左侧三十三岁、低马尾、反光马甲的沈青垂着肩说话；右侧三十六岁、背头、灰西装的陆川拈起茶几上的白纸，点头回话。
  lines:
  - d4869b52
  - 1c64c960
  dialogue:
  - speaker: 沈青
    text: 我一晚上挣两百，跟您耗不起。
  - speaker: 陆川
    text: 这才像商量。办完婚礼给你。
  transition: 切
  sound: 纸张轻响
- episode: 4
  number: 5
  scene: 1
  location: 婚房
  size: 特写
  angle: 平视
  movement: 推
  seconds: 6.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青抬起眼，盯住右侧一条条提要求，下巴微扬；客厅暖白顶灯照着她的高颧骨，背景虚化。
  lines:
  - bd7c4f14
  dialogue:
  - speaker: 沈青
    text: 还有一条，你得走，不许带棠棠。你连死都是假的，我要看凭据。
  transition: 切
  sound: 室内静响
- episode: 4
  number: 6
  scene: 1
  location: 婚房
  size: 插入特写
  angle: 主观
  movement: 固定
  seconds: 4.0
  description: 暖白灯下，灰西装袖口的手举起一部手机，屏幕上一条短信气泡带着飞机图标和单个人形图标，字迹虚化；背景是玻璃酒柜的光斑。
  lines:
  - c4ab2c46
  - e120bb31
  dialogue:
  - speaker: 陆川
    text: 就一张。我谁也不带，放心了？
  transition: 切
  sound: 解锁声
- episode: 4
  number: 7
  scene: 1
  location: 婚房
  size: 近景
  angle: 平视
  movement: 推
  seconds: 6.0
  characters:
  - 沈青
  description: 暖白客厅里，三十三岁、低马尾、反光马甲的沈青随口说着话，用食指缠黑胶布的手竖起缠皮筋的裂角黑手机对准右前方，飞快一瞥，拇指轻点屏幕。
  lines:
  - 79cf071f
  - 0bda450b
  dialogue:
  - speaker: 沈青
    text: 举着，我对对日子。先付两万定金，我调收款码。
  transition: 切
  sound: 门外脚步
  music: 细密拨弦
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 暖白客厅里，三十三岁、低马尾、反光马甲的沈青随口说着话，竖起缠皮筋的裂角黑手机对准右前方，飞快一瞥，拇指轻点屏幕。
    after: 暖白客厅里，三十三岁、低马尾、反光马甲的沈青随口说着话，用食指缠黑胶布的手竖起缠皮筋的裂角黑手机对准右前方，飞快一瞥，拇指轻点屏幕。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 4
  number: 8
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 横摇
  seconds: 6.0
  characters:
  - 陆川
  - 棠棠
  description: 暖白玄关，三十六岁、背头、灰西装的陆川边说边收起手机，把白纸递出；刚进门的二十七岁、齐耳发、米色开衫、挂药盒的棠棠笑着接过。
  lines:
  - 4fd71941
  - 93ba2900
  dialogue:
  - speaker: 陆川
    text: 不急。这么大的数，得跟家里人商量。
  transition: 切
  sound: 门锁响
  music: 拨弦骤停
- episode: 4
  number: 9
  scene: 1
  location: 婚房
  size: 特写
  angle: 俯拍
  movement: 推
  seconds: 6.0
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠低头看着手里的白纸，目光来回扫了两遍，嘴角慢慢落下；玄关暖白顶灯照着她的睫毛。
  lines:
  - 9282f9fd
  - 9205cf2c
  dialogue:
  - speaker: 陆川
    text: 棠棠，你姐开的价。我给得起，就是不想瞒你。
  transition: 切
  sound: 纸边捏响
- episode: 4
  number: 10
  scene: 1
  location: 婚房
  size: 近景
  angle: 过肩
  movement: 固定
  seconds: 5.0
  characters:
  - 棠棠
  - 沈青
  description: 越过左侧三十三岁、低马尾、反光马甲的沈青肩头，二十七岁、齐耳发、米色开衫的棠棠捏着白纸抬头，摸着药盒轻声说话；玄关灯光暖白。
  lines:
  - 33bdbd40
  dialogue:
  - speaker: 棠棠
    text: 姐，你的字真好认。我药盒上的早中晚，都是你写的。
  transition: 切
  sound: 药盒轻响
- episode: 4
  number: 11
  scene: 1
  location: 婚房
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青急着朝右侧辩解，目光忽然移向更远处，嘴停在半张；客厅暖白顶灯下，她的脸色发白。
  lines:
  - 77360a0b
  dialogue:
  - speaker: 沈青
    text: 我一分没拿。棠棠，这个人他……
  transition: 切
  sound: 室内静响
- episode: 4
  number: 12
  scene: 1
  location: 婚房
  size: 近景
  angle: 仰拍
  movement: 推
  seconds: 3.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川含笑望着左侧，把红绳一圈圈绕上手指，银色优盘在胸前晃动；暖白顶灯下，身后是玻璃酒柜。
  lines:
  - 4780141b
  transition: 切
  sound: 优盘碰纽扣
  music: 低音压入
- episode: 4
  number: 13
  scene: 1
  location: 婚房
  size: 特写
  angle: 平视
  movement: 手持
  seconds: 5.5
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠朝左侧连声逼问，越说越快，眼泪在眼眶里打转；客厅暖白顶灯照着她涨红的脸。
  lines:
  - 95f4b705
  dialogue:
  - speaker: 棠棠
    text: 他怎么了？你说啊？缺钱你不能找我？给了钱，他就是好人了？
  transition: 切
  sound: 纸张攥皱
- episode: 4
  number: 14
  scene: 1
  location: 婚房
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青微微低头，望着右侧小声恳求，眉头揪在一起；客厅暖白顶灯照出她眼下的青影，背景虚化。
  lines:
  - 6df48d72
  dialogue:
  - speaker: 沈青
    text: 老宅不能押。你听我这一回。
  transition: 切
  sound: 轻微呼吸
- episode: 4
  number: 15
  scene: 1
  location: 婚房
  size: 中景
  angle: 平视
  movement: 跟
  seconds: 6.0
  characters:
  - 棠棠
  - 沈青
  description: 暖白玄关，右侧二十七岁、齐耳发、米色开衫的棠棠攥着白纸边说边推；左侧三十三岁、低马尾、反光马甲的沈青一步步退到门外，扒住门框。
  lines:
  - 6c9bf19c
  - 0853012b
  dialogue:
  - speaker: 棠棠
    text: 吃什么，几点睡，跟谁来往，我哪回没听你的？你出去。
  transition: 切
  sound: 凌乱脚步
- episode: 4
  number: 16
  scene: 1
  location: 婚房
  size: 近景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川站在暖白客厅里，朝门口抬手虚拦，满脸体贴地劝说，脚下纹丝不动；身后是巨幅婚纱照。
  lines:
  - cc63f785
  dialogue:
  - speaker: 陆川
    text: 别为我伤了和气，合同的事可以再等等。
  transition: 切
  sound: 衣袖摩擦
- episode: 4
  number: 17
  scene: 1
  location: 婚房
  size: 特写
  angle: 仰拍
  movement: 固定
  seconds: 4.0
  characters:
  - 棠棠
  description: 二十七岁、圆脸齐耳发、米色开衫的棠棠直盯着左侧门外，扬起下巴斩钉截铁地说话，一滴泪滑下；玄关暖白顶灯照着她的发顶。
  lines:
  - fabdb034
  dialogue:
  - speaker: 棠棠
    text: 不等了。婚礼那天拿来，我当着所有人签。
  transition: 切
  sound: 楼道回声
  music: 低音停
- episode: 4
  number: 18
  scene: 1
  location: 婚房
  size: 近景
  angle: 过肩
  movement: 推
  seconds: 6.0
  characters:
  - 棠棠
  - 沈青
  description: 越过门外三十三岁、低马尾、反光马甲的沈青肩头，二十七岁、齐耳发、米色开衫的棠棠掰开门框上那只食指缠黑胶布的手，在渐窄的暖白门缝里含泪说话。
  lines:
  - b7a0aed9
  - c54274a1
  dialogue:
  - speaker: 棠棠
    text: 姐，二十万，你把我卖便宜了。
  transition: 切黑
  sound: 门锁咔哒
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 越过门外三十三岁、低马尾、反光马甲的沈青肩头，二十七岁、齐耳发、米色开衫的棠棠掰开门框上的手，在渐窄的暖白门缝里含泪说话。
    after: 越过门外三十三岁、低马尾、反光马甲的沈青肩头，二十七岁、齐耳发、米色开衫的棠棠掰开门框上那只食指缠黑胶布的手，在渐窄的暖白门缝里含泪说话。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
