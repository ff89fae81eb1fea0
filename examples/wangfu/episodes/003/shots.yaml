- episode: 3
  number: 1
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 2.0
  characters:
  - 沈青
  - 何东
  description: 夜里映红霓虹的铁皮棚内，左侧三十三岁、低马尾、反光马甲的沈青正要点裂角黑手机；右侧三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东一掌把它扣在桌上。
  lines:
  - 8ee77e37
  transition: 切
  sound: 手机拍桌
  music: 短促鼓点
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 何东胸前挂两张工牌
    before: 夜里映红霓虹的铁皮棚内，左侧三十三岁、低马尾、反光马甲的沈青正要点裂角黑手机；右侧三十八岁、寸头、藏蓝夹克的何东一掌把它扣在桌上。
    after: 夜里映红霓虹的铁皮棚内，左侧三十三岁、低马尾、反光马甲的沈青正要点裂角黑手机；右侧三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东一掌把它扣在桌上。
    source:
      episode: 3
      line: 8ee77e37
      quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
- episode: 3
  number: 2
  scene: 1
  location: 代驾站
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 6.0
  characters:
  - 何东
  description: 三十八岁、黑脸寸头、藏蓝夹克的何东板着脸朝左侧警告，胸前两张工牌轻晃；夜里的铁皮棚内，电脑冷光和红霓虹各照半边脸。
  lines:
  - af4dbd28
  dialogue:
  - speaker: 何东
    text: 两次投诉了，再一次就封号。按规定，号一封，连录音都调不出来。
  transition: 切
  sound: 工牌相碰
- episode: 3
  number: 3
  scene: 1
  location: 代驾站
  size: 中景
  angle: 过肩
  movement: 固定
  seconds: 5.5
  characters:
  - 沈青
  - 何东
  description: 红霓虹下的铁皮棚内，三十三岁、低马尾、反光马甲的沈青抓着桌上的黑手机坚持开口；右前方三十八岁、寸头、藏蓝夹克的何东侧脸回话。
  lines:
  - 3b7cba0a
  - 9ec3ef60
  dialogue:
  - speaker: 沈青
    text: 何站长，这个人的单，我得接。
  - speaker: 何东
    text: 十一点二十，你推了三单等他。
  transition: 切
  sound: 街上车声
- episode: 3
  number: 4
  scene: 1
  location: 代驾站
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 何东
  description: 三十八岁、黑脸寸头、藏蓝夹克的何东往前探头，皱着眉朝左侧追问，目光一动不动；夜里铁皮棚外的红霓虹在他身后化成光斑。
  lines:
  - 9ec3ef60
  dialogue:
  - speaker: 何东
    text: 平时八块钱的活你都抢，他是你什么人？
  transition: 切
  sound: 霓虹电流声
- episode: 3
  number: 5
  scene: 1
  location: 代驾站
  size: 特写
  angle: 俯拍
  movement: 固定
  seconds: 4.5
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青停顿一下，抬眼朝右侧平平地回答，腮边绷紧；夜里铁皮棚内，红霓虹勾出她的高颧骨。
  lines:
  - a5a3712b
  dialogue:
  - speaker: 沈青
    text: 六天后娶我妹的人。我想听听他喝多了说什么。
  transition: 切
  sound: 远处酒楼喧闹
- episode: 3
  number: 6
  scene: 1
  location: 代驾站
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 5.5
  characters:
  - 何东
  description: 三十八岁、寸头、藏蓝夹克、挂两张工牌的何东摇头说话，把掌下的裂角黑手机往自己这边拖；夜里铁皮棚的电脑桌映着红光。
  lines:
  - 6362ed33
  dialogue:
  - speaker: 何东
    text: 那更不能派。你带着气上车，回来就得交马甲，债谁替你还？
  transition: 切
  sound: 手机擦桌
- episode: 3
  number: 7
  scene: 1
  location: 代驾站
  size: 插入特写
  angle: 俯拍
  movement: 纵摇
  seconds: 3.0
  description: 夜里红霓虹映着白板上一张年轻男子的寻人照片；下方，食指缠黑胶布的右手摊开一个卷角旧本子，纸页上满是模糊的手写笔迹。
  lines:
  - e2185e46
  transition: 切
  sound: 本子摊开
  music: 钢琴轻起
- episode: 3
  number: 8
  scene: 1
  location: 代驾站
  size: 近景
  angle: 仰拍
  movement: 固定
  seconds: 6.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青挺直背，用缠黑胶布的食指点着旧本子，朝右侧一句句说话；夜里铁皮棚内，红霓虹照着侧脸。
  lines:
  - '82045285'
  dialogue:
  - speaker: 沈青
    text: 五年，两千一百张。车开到哪儿，我替你贴到哪儿。我没求过你。
  transition: 切
  sound: 指尖点纸
- episode: 3
  number: 9
  scene: 1
  location: 代驾站
  size: 近景
  angle: 俯拍
  movement: 推
  seconds: 6.0
  characters:
  - 何东
  description: 三十八岁、寸头、藏蓝夹克、挂两张工牌的何东低头翻着旧本子，低语到一半哽住，喉结滚动；夜里铁皮棚内，红光落在纸页上。
  lines:
  - 9777119b
  - 79569fc3
  dialogue:
  - speaker: 何东
    text: 大年三十你也贴了？连渡口都……小满他以前就爱……
  transition: 切
  sound: 翻页声
- episode: 3
  number: 10
  scene: 1
  location: 代驾站
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 3.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青直视右侧，放轻声音说话，眼睛一眨不眨，眼角微红；夜里铁皮棚外的红霓虹在背景里晕开。
  lines:
  - 9740eb3c
  dialogue:
  - speaker: 沈青
    text: 你就一个弟弟，我也就一个妹妹。
  transition: 切
  sound: 远处车声
- episode: 3
  number: 11
  scene: 1
  location: 代驾站
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 6.0
  characters:
  - 何东
  - 沈青
  description: 红霓虹下的铁皮棚内，右侧三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东边叮嘱边推回旧本子和黑手机；左侧三十三岁、低马尾、反光马甲的沈青伸手接住。
  lines:
  - d3654aee
  - b4054fe3
  dialogue:
  - speaker: 何东
    text: 往后周叙的单都归你。照导航走，一米也不许偏。
  transition: 切
  sound: 本子滑过桌面
  music: 钢琴收
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 何东胸前挂两张工牌
    before: 红霓虹下的铁皮棚内，右侧三十八岁、寸头、藏蓝夹克的何东边叮嘱边推回旧本子和黑手机；左侧三十三岁、低马尾、反光马甲的沈青伸手接住。
    after: 红霓虹下的铁皮棚内，右侧三十八岁、寸头、藏蓝夹克、胸前挂两张工牌的何东边叮嘱边推回旧本子和黑手机；左侧三十三岁、低马尾、反光马甲的沈青伸手接住。
    source:
      episode: 3
      line: 8ee77e37
      quote: 沈青正要抢周叙的单，胸前挂两张工牌的何东扣住接单手机。
- episode: 3
  number: 12
  scene: 2
  location: 轿车内
  size: 中景
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  - 陆川
  description: 夜行轿车内，前景三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手握着方向盘开口；后座三十六岁、背头、灰西装的陆川闭眼瘫着，桥灯掠过黑皮座。
  lines:
  - 9e351895
  - 2d972f12
  dialogue:
  - speaker: 沈青
    text: 先生，前面过江，给您透透气。
  transition: 切
  sound: 胎噪
  repairs:
  - kind: omission
    dimension: wardrobe
    state: 沈青食指缠黑胶布
    before: 夜行轿车内，前景三十三岁、低马尾、反光马甲的沈青握着方向盘开口；后座三十六岁、背头、灰西装的陆川闭眼瘫着，桥灯掠过黑皮座。
    after: 夜行轿车内，前景三十三岁、低马尾、反光马甲的沈青用食指缠黑胶布的手握着方向盘开口；后座三十六岁、背头、灰西装的陆川闭眼瘫着，桥灯掠过黑皮座。
    source:
      episode: 1
      line: 5fa33a8c
      quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 3
  number: 13
  scene: 2
  location: 轿车内
  size: 近景
  angle: 俯拍
  movement: 固定
  seconds: 5.0
  characters:
  - 陆川
  description: 夜行轿车的车窗降下，江风吹动三十六岁、背头、灰西装的陆川的衣领；他闭眼抓紧后排黑皮座，缩着脖子呢喃，路灯忽明忽暗。
  lines:
  - bed094fc
  - d06b9388
  - d5ef3972
  dialogue:
  - speaker: 陆川
    text: 关上……师傅，水凉不凉？
  - speaker: 沈青
    text: 您问哪个师傅？
  transition: 切
  sound: 车窗电机、江风
  music: 低沉长音起
- episode: 3
  number: 14
  scene: 2
  location: 轿车内
  size: 特写
  angle: 倾斜
  movement: 固定
  seconds: 3.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川歪头抵着轿车后座，双眼紧闭，嘴唇哆嗦着追问，额角冒出细汗；夜里的桥灯一道道扫过他的脸。
  lines:
  - 52e8d292
  dialogue:
  - speaker: 陆川
    text: 你啊。你怎么不说话，水凉不凉？
  transition: 切
  sound: 江水声
- episode: 3
  number: 15
  scene: 2
  location: 轿车内
  size: 特写
  angle: 仰拍
  movement: 推
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青直视前方，收着下巴压低嗓子说话，碎发被风吹起；夜行轿车内，支架绿光从下方映着她的脸。
  lines:
  - a195a329
  - dc6bd86d
  dialogue:
  - speaker: 沈青
    text: 凉。五年了，还凉。
  transition: 切
  sound: 引擎声低下去
- episode: 3
  number: 16
  scene: 2
  location: 轿车内
  size: 近景
  angle: 俯拍
  movement: 固定
  seconds: 4.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川闭着眼往轿车后座角落里缩，抬起一只手挡在胸前，带着哭相求饶；夜里昏黄路灯滑过黑皮座。
  lines:
  - '42236502'
  dialogue:
  - speaker: 陆川
    text: 你别天天来找我。要多少钱，咱们好商量……
  transition: 切
  sound: 皮座摩擦
- episode: 3
  number: 17
  scene: 2
  location: 轿车内
  size: 特写
  angle: 平视
  movement: 固定
  seconds: 4.0
  characters:
  - 沈青
  description: 三十三岁、低马尾、反光马甲的沈青抬眼瞟向后视镜，不紧不慢地发问，神色冷硬；夜行轿车的侧窗外，桥灯连成虚化的光点。
  lines:
  - 2d039210
  dialogue:
  - speaker: 沈青
    text: 您喝了酒，把车开进江里，不找您找谁？
  transition: 切
  sound: 风声
- episode: 3
  number: 18
  scene: 2
  location: 轿车内
  size: 近景
  angle: 平视
  movement: 手持
  seconds: 5.0
  characters:
  - 陆川
  description: 三十六岁、背头、灰西装的陆川闭着眼猛摇头，急声辩解，手掌拍着身下的黑皮座；夜行轿车后排，路灯照出他脖子上的青筋。
  lines:
  - 631342c8
  dialogue:
  - speaker: 陆川
    text: 我没开！我叫了人的。那晚我坐后座，就坐这儿。
  transition: 切
  sound: 拍座声
  music: 长音骤停
- episode: 3
  number: 19
  scene: 2
  location: 轿车内
  size: 中景
  angle: 平视
  movement: 手持
  seconds: 6.0
  characters:
  - 沈青
  description: 夜行轿车一晃，三十三岁、低马尾、反光马甲的沈青用发抖的手扳正方向盘，右手食指缠着黑胶布，盯着后视镜追问；路灯掠过前窗。
  lines:
  - cb42101d
  - 6adb3b32
  dialogue:
  - speaker: 沈青
    text: 车上两个人，只捞上来一个。陆川，开车的人呢？
  transition: 切
  sound: 轮胎压线声
- episode: 3
  number: 20
  scene: 2
  location: 轿车内
  size: 特写
  angle: 主观
  movement: 推
  seconds: 3.0
  characters:
  - 陆川
  description: 夜行轿车的宽后视镜里，三十六岁、背头、灰西装的陆川一把捂住嘴，缓缓睁眼直视镜面；一道路灯扫过，照亮他清醒的眼睛。
  lines:
  - bb01c378
  transition: 切黑
  sound: 风声抽空
  music: 一记重音
