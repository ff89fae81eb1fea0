- first_episode: 1
  last_episode: 5
  candidates:
  - id: 0
    parent: null
    event: 刚被赵桂芬收走车钱的沈青接到醉客，听他自报陆川，为保住这段录音不敢偏航，咬牙放过派出所的路口，把他送到终点。开门的是棠棠，沈青看着她胸前的药盒，咽下真相，亲手把丈夫扶进妹妹的婚房。
    pattern:
      cause: loved_one_in_danger
      method: sacrifice
      outcome: costly_win
      response: conceal
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.8
      novelty: 1.0
    score: 0.86
    verdict: kept
    why: 录音靠醉话白送，沈青偏被动
  - id: 1
    parent: null
    event: 沈青录下后座醉客自报陆川，见终点竟是棠棠的婚房，便在门口回放录音，逼他天亮前退婚。陆川酒醒一半，把手指悬在第三次投诉上，她只得当着妹妹叫他周总。
    pattern:
      cause: loved_one_in_danger
      method: blackmail
      outcome: backfire
      response: change_plan
    scores:
      logic: 0.5
      drive: 0.6
      appeal: 0.8
      novelty: 1.0
    score: 0.73
    why: 过早亮底牌，陆川没理由不立刻投诉销毁录音
  - id: 2
    parent: null
    event: 沈青录下亡夫的醉话，把他送到棠棠的婚房，趁妹妹倒水开价：三百万她接着还，只要他今晚消失。陆川只肯用不投诉换她不出声，还递上七天后的喜帖。
    pattern:
      cause: debt
      method: bargain
      outcome: stalemate
      response: investigate
    scores:
      logic: 0.6
      drive: 0.6
      appeal: 0.6
      novelty: 1.0
    score: 0.72
    why: 刚重逢就肯替他还债，转折太急，又抢了下一集的威胁
  - id: 3
    parent: null
    event: 刚被赵桂芬收走车钱的沈青认出后座醉客是亡夫，谎称平台不核对本名就不能送到家，诈得他对着接单手机说出“陆川”。录音到手，终点开门的却是棠棠，搂过他就说这是七天后要嫁的周叙。
    pattern:
      cause: suspicion
      method: bluff
      outcome: greater_threat
      response: conceal
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.9
      novelty: 1.0
    score: 0.9
    verdict: chosen
    why: 须交代她为何没认出妹妹婚房地址、醉客为何报旧名
  - id: 4
    parent: 3
    event: 沈青趁棠棠煮醒酒汤，报出五年替陆川还的每笔账，想用旧情劝他放过妹妹。陆川替她理好马甲，放出认尸录像，停在“疤不对”上：你也没盼我活着。
    pattern:
      cause: loved_one_in_danger
      method: win_over_enemy
      outcome: backfire
      response: change_plan
    scores:
      logic: 0.7
      drive: 0.6
      appeal: 0.7
      novelty: 1.0
    score: 0.77
    why: 求情落空，没带出新线索
  - id: 5
    parent: 3
    event: 沈青拉住棠棠要坦白自己结过婚，刚说到“你有个姐夫”，酒醒的陆川就在妹妹背后无声放起认尸录像，又指指她的药盒。沈青怕妹妹知道肾是怎么换来的，只得改口说那人死了，反被棠棠怪她瞒了五年。
    pattern:
      cause: loved_one_in_danger
      method: confess
      outcome: backfire
      response: conceal
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.8
      novelty: 0.938
    score: 0.761
    why: 录像放得太巧，棠棠一回头就穿帮
  - id: 6
    parent: 3
    event: 沈青趁棠棠煮汤翻开茶几上的抵押合同，发现押的是沈家老宅，当面质问陆川。陆川放出认尸录像逼她合上文件夹，她却从拍摄角度认出，当年站在那里的只有赵桂芬。
    pattern:
      cause: suspicion
      method: find_clue
      outcome: costly_win
      response: investigate
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.9
      novelty: 0.938
    score: 0.881
    verdict: chosen
    why: 合同随手可翻，一集信息略多
  - id: 7
    parent: 3
    event: 沈青趁棠棠进厨房，拿醉话录音换陆川退婚，陆川却放出认尸录像，在她抬左腕时暂停：他坐牢，她和用了那笔钱的妹妹都别想安生。两人讲定她七天不开口、他不点第三次投诉，他要留她在眼前盯着，她要保住录音找别的证据。
    pattern:
      cause: loved_one_in_danger
      method: bargain
      outcome: forced_together
      response: investigate
    scores:
      logic: 0.5
      drive: 0.7
      appeal: 0.7
      novelty: 1.0
    score: 0.73
    why: 陆川明知有录音却不投诉，理由弱
  - id: 8
    parent: 0
    event: 沈青趁棠棠煮汤，把她每天要吃的排异药一格格报给陆川，求他换个人骗。陆川却比她背得还熟，放出认尸录像说这颗肾是他的命换的，她敢认他就得坐牢。
    pattern:
      cause: loved_one_in_danger
      method: win_over_enemy
      outcome: greater_threat
      response: change_plan
    scores:
      logic: 0.8
      drive: 0.6
      appeal: 0.8
      novelty: 0.938
    score: 0.801
    verdict: kept
    why: 沈青只会求人，后续方向不明
  - id: 9
    parent: 0
    event: 陆川酒醒认出沈青，支开棠棠，装作悔过，引她亲口说出保险金全交了妹妹的手术费。他随即放出认尸录像，停在她抬左腕那一刻：敢认他，她坐牢，棠棠也会知道这条命是怎么来的。
    pattern:
      cause: suspicion
      method: set_trap
      outcome: power_shifts
      response: conceal
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.7
      novelty: 0.938
    score: 0.771
    why: 沈青轻信悔过，连续两集被动
  - id: 10
    parent: 0
    event: 沈青支开棠棠，提出用三百万旧债一笔勾销换陆川退婚，陆川却放出认尸录像还价。她只得答应七天不认他，换他不点第三次投诉，暂时保住他还不知道的录音。
    pattern:
      cause: loved_one_in_danger
      method: bargain
      outcome: stalemate
      response: investigate
    scores:
      logic: 0.8
      drive: 0.7
      appeal: 0.6
      novelty: 0.938
    score: 0.781
    why: 谈条件偏平，以僵局收场
  - id: 11
    parent: 0
    event: 沈青不忍看棠棠试头纱，开口坦白自己瞒着家里结过婚，陆川却在妹妹背后无声放起认尸录像。她只得以“他死了”收尾，棠棠当场追问姐姐还骗过她什么。
    pattern:
      cause: old_guilt
      method: confess
      outcome: backfire
      response: conceal
    scores:
      logic: 0.5
      drive: 0.6
      appeal: 0.7
      novelty: 0.938
    score: 0.691
    why: 刚咽下真相又坦白，重复上集
  - id: 12
    parent: 6
    event: 何东怕再吃投诉，不准沈青碰周叙的单，她交出五年来沿路替他张贴寻人启事的记录，换得他破例派单。车上江桥，醉倒的陆川抓着座椅喊“师傅，水凉不凉”，她顺话问出坠江那晚开车的另有其人。
    pattern:
      cause: deadline
      method: win_over_enemy
      outcome: ally_gained
      response: investigate
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.8
      novelty: 0.938
      chain: 0.768
    score: 0.861
    verdict: chosen
    why: 何东松口偏容易，代价小
  - id: 13
    parent: 6
    event: 第二夜，沈青点破何东每晚用站长权限私查旧订单，逼他把周叙的单全派给自己，何东照办，却撂话第三次投诉一到就亲手封号。她在过江时套出醉酒的陆川一句“那晚不是我开的”，却再不敢指望何东留情。
    pattern:
      cause: deadline
      method: blackmail
      outcome: costly_win
      response: investigate
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.7
      novelty: 0.837
    score: 0.711
    why: 她如何得知私查订单没有铺垫
  - id: 14
    parent: 6
    event: 为从陆川嘴里查出录像的来路，沈青把一个月的好单让给全站，换何东把周叙的单固定派给她。她套出坠江那晚另有司机，却交不上当天的钱，赵桂芬放话要拿欠条去找棠棠。
    pattern:
      cause: suspicion
      method: sacrifice
      outcome: costly_win
      response: commit
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.7
      novelty: 0.817
    score: 0.755
    why: 线头多，套话过程被略过
  - id: 15
    parent: 6
    event: 沈青向何东承认自己昨夜冒用平台名义核名，只因那客人要骗妹妹的房，把封号的把柄交到他手里求派单。何东看着弟弟的工牌点了头，她当夜便从陆川的醉话里套出，坠江时他坐的也是后座。
    pattern:
      cause: loved_one_in_danger
      method: confess
      outcome: ally_gained
      response: seek_help
    scores:
      logic: 0.5
      drive: 0.8
      appeal: 0.7
      novelty: 1.0
    score: 0.75
    why: 提核名会引何东回听录音，提前泄底
  - id: 16
    parent: 8
    event: 求情不成，沈青拿何东私查旧订单的事逼他把周叙的单派给自己。她在江桥上套出陆川那晚另有司机，何东却从此盯上她的每一趟行程。
    pattern:
      cause: deadline
      method: blackmail
      outcome: costly_win
      response: investigate
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.6
      novelty: 0.938
    score: 0.721
    why: 把柄凭空而来
  - id: 17
    parent: 8
    event: 沈青向何东承认周叙要娶的是她妹妹，她接单就是为了查他。何东因自己没看住弟弟而破例派单，她当夜问出陆川坠江时并没开车。
    pattern:
      cause: loved_one_in_danger
      method: confess
      outcome: ally_gained
      response: seek_help
    scores:
      logic: 0.8
      drive: 0.7
      appeal: 0.5
      novelty: 0.917
    score: 0.755
    why: 一说就成，缺少阻力
  - id: 18
    parent: 8
    event: 沈青请何东派来周叙的醉单，照导航驶上江桥时降下车窗，用代驾的口气问他还走不走上回那条路。陆川听着水声喊“小师傅，刹车”，她由此确认那晚另有司机，自己烧掉的是个同行。
    pattern:
      cause: old_guilt
      method: set_trap
      outcome: secret_exposed
      response: investigate
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.9
      novelty: 1.0
      chain: 0.734
    score: 0.85
    verdict: kept
    why: 几乎点破死者身份，何东派单没来由
  - id: 19
    parent: 8
    event: 沈青答应替何东向每个夜客打听弟弟，换来周叙的固定派单。她套出坠江那晚另有司机，陆川酒醒后却警告，再问一句就让棠棠跟她断绝来往。
    pattern:
      cause: deadline
      method: bargain
      outcome: greater_threat
      response: commit
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.6
      novelty: 0.938
    score: 0.771
    why: 交换条件太轻，结尾只是口头威胁
  - id: 20
    parent: 6
    event: 何东不准背着两次投诉的沈青再碰周叙，她报出他借她账号核对旧订单的次数，不派单就上报平台，何东咬牙照办。车上江桥，她接着陆川那句“水凉不凉”套出坠江那晚另有司机，何东却从此每单都盯着她。
    pattern:
      cause: deadline
      method: blackmail
      outcome: costly_win
      response: investigate
    mutated_from: 12
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.8
      novelty: 0.837
    score: 0.781
    why: 要挟和套话挤在一集，何东盯单却不听录音需交代
  - id: 21
    parent: 12
    event: 陆川察觉酒后失言，次日请沈青到婚房，故意留下手机，等她翻拍时领棠棠进门，说姐姐连着两夜缠他。棠棠赶走姐姐，赌气答应婚礼当天签字，沈青只带走一张照片：出境机票的短信上只有周叙一人。
    pattern:
      cause: suspicion
      method: set_trap
      outcome: ally_lost
      response: change_plan
    scores:
      logic: 0.7
      drive: 0.9
      appeal: 0.8
      novelty: 0.917
      chain: 0.904
    score: 0.825
    verdict: kept
    why: 精明的陆川拿真机票当饵，略显失手
  - id: 22
    parent: 12
    event: 陆川怕再失言，催棠棠当晚就签合同，沈青明知会翻脸，仍说出“你的命是我买的”拦笔。棠棠改到婚礼当天签字，叫她永远别来，她临走拍下陆川手机上的单人机票短信。
    pattern:
      cause: loved_one_in_danger
      method: sacrifice
      outcome: costly_win
      response: commit
    scores:
      logic: 0.6
      drive: 0.8
      appeal: 0.9
      novelty: 0.938
    score: 0.801
    why: 临走拍到短信太巧，陆川也没理由同意延期
  - id: 23
    parent: 12
    event: 沈青拿那晚另有司机逼陆川交出手机，拍下单人机票短信，要他自己退婚。陆川却把她的连夜接单记录递给棠棠，说姐姐在讹钱，棠棠当场赶人，答应婚礼当天签字。
    pattern:
      cause: deadline
      method: blackmail
      outcome: backfire
      response: change_plan
    scores:
      logic: 0.5
      drive: 0.8
      appeal: 0.6
      novelty: 0.938
    score: 0.711
    why: 陆川有录像在手，不会乖乖交手机
  - id: 24
    parent: 12
    event: 沈青假意开价二十万不再追问司机，要陆川证明他真会走，趁机拍下他出示的单人机票短信。陆川转头让棠棠看姐姐写的价码，棠棠认定自己被卖了，赶走她并答应婚礼当天签字。
    pattern:
      cause: tempting_offer
      method: bargain
      outcome: costly_win
      response: change_plan
    scores:
      logic: 0.7
      drive: 0.9
      appeal: 0.8
      novelty: 0.938
      chain: 0.946
    score: 0.831
    verdict: chosen
    why: 沈青留下书面价码太大意
  - id: 25
    parent: 18
    event: 沈青不敢再拖，向棠棠承认自己故意接周叙的单，还翻拍了他的单人机票短信。陆川只说是出差，棠棠恨姐姐又查她的人，赶她出门并答应婚礼当天签字。
    pattern:
      cause: loved_one_in_danger
      method: confess
      outcome: ally_lost
      response: change_plan
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.6
      novelty: 0.817
    score: 0.685
    why: 照片来路跳过，棠棠见机票不起疑
  - id: 26
    parent: 18
    event: 沈青拿“小师傅”逼陆川退婚，迫他亮出单人机票短信保证会走，当场拍下。陆川转身向棠棠说姐姐勒索他，棠棠赶走沈青，答应婚礼当天签抵押合同。
    pattern:
      cause: deadline
      method: blackmail
      outcome: backfire
      response: change_plan
    scores:
      logic: 0.5
      drive: 0.8
      appeal: 0.6
      novelty: 0.938
    score: 0.711
    why: 陆川没必要自曝出逃计划
  - id: 27
    parent: 18
    event: 沈青谎称债主已到临江，诈得陆川掏手机查航班，从酒柜玻璃前拍下单人机票短信。陆川反把她的话学给棠棠，说姐姐要引债主来搅婚礼，棠棠收回钥匙，答应婚礼当天签字。
    pattern:
      cause: deadline
      method: bluff
      outcome: costly_win
      response: change_plan
    scores:
      logic: 0.6
      drive: 0.8
      appeal: 0.7
      novelty: 0.925
    score: 0.758
    why: 隔玻璃拍清短信勉强，又是一次诈话
  - id: 28
    parent: 18
    event: 沈青答应不再追问司机，条件是陆川证明他不会带走棠棠，并拍下他出示的单人机票短信。陆川要的回报是她当着妹妹认下自己眼红这门婚事，棠棠听完赶她出门，答应婚礼当天签字。
    pattern:
      cause: loved_one_in_danger
      method: bargain
      outcome: ally_lost
      response: commit
    scores:
      logic: 0.6
      drive: 0.8
      appeal: 0.8
      novelty: 0.917
    score: 0.775
    why: 让妹妹答应签字与她的目的相悖
- first_episode: 6
  last_episode: 10
  candidates:
  - id: 0
    parent: null
    event: 沈青逼赵桂芬说出坟里就是何小满，听见何东回站，怕他封号，抢先扯下被赵桂芬写上墓位号的寻人启事塞进马甲。何东盯着空白板问谁动过，她说是风刮的，他递来一沓新的请她再贴。
    pattern:
      cause: old_guilt
      method: steal
      outcome: false_belief
      response: conceal
    scores:
      logic: 0.6
      drive: 0.8
      appeal: 0.8
      novelty: 0.938
    score: 0.781
    verdict: kept
    why: 赵桂芬写墓位号动机牵强
  - id: 1
    parent: null
    event: 赵桂芬改口说认错人，沈青凭五年跑熟的路程，报出何小满最后露面的酒楼到坠江处正好十四分钟，逼她认下烧掉的就是这孩子。何东回站问老太太哭什么，沈青为保账号答“来要债的”，从此和婆婆瞒着同一件事。
    pattern:
      cause: suspicion
      method: display_skill
      outcome: costly_win
      response: conceal
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.7
      novelty: 0.787
    score: 0.746
    why: 路程分钟数不足以逼出实话
  - id: 2
    parent: null
    event: 沈青拿放弃追讨五年车钱换赵桂芬一句实话，得知自己烧掉的就是何小满。何东拎着夜宵回来，她想到账号在他手里，把真话和热馄饨一起咽了下去。
    pattern:
      cause: old_guilt
      method: sacrifice
      outcome: costly_win
      response: conceal
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.7
      novelty: 0.904
    score: 0.761
    why: 放弃的代价太虚，收尾没有新危险
  - id: 3
    parent: null
    event: 沈青从赵桂芬的失言问实死者是何小满，等何东回站便试探：要是有人认错了尸，害你白找五年呢？何东说那人和凶手一样，她不敢再讲，他却记下了她问话的时间。
    pattern:
      cause: old_guilt
      method: test_loyalty
      outcome: backfire
      response: conceal
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.9
      novelty: 0.938
    score: 0.881
    verdict: chosen
    why: 试探太直白，近乎自曝
  - id: 4
    parent: 3
    event: 何东起疑要回听行程，沈青趁他点名时摸走站长密钥，想抢先导出录音。陆川正来投诉，当场点破她的手，又给何东放认尸录像，何东录入第三次投诉，账号和录音一起没了。
    pattern:
      cause: own_mistake
      method: steal
      outcome: resource_lost
      response: withdraw
    scores:
      logic: 0.5
      drive: 0.7
      appeal: 0.6
      novelty: 1.0
    score: 0.71
    why: 密钥凭空出现，陆川来得太巧
  - id: 5
    parent: 3
    event: 陆川发觉醉话都存在平台，次夜以替未婚妻查姐姐为名来到代驾站，给何东放认尸录像，只点了点日期。何东对上她昨夜的试探，问她何时知道的，听到“昨晚”便录入第三次投诉，亲手封掉了指认陆川的录音。
    pattern:
      cause: rival_advance
      method: play_rivals_off
      outcome: ally_lost
      response: change_plan
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.9
      novelty: 0.938
    score: 0.881
    verdict: chosen
    why: 陆川主动接近死者哥哥，风险偏大
  - id: 6
    parent: 3
    event: 赵桂芬为换一张机票，告诉陆川沈青已经认出何小满。陆川抢先当着沈青给何东放认尸录像，何东认出担架边弟弟的鞋，录入第三次投诉，录音再也调不出来。
    pattern:
      cause: tempting_offer
      method: betray
      outcome: resource_lost
      response: withdraw
    scores:
      logic: 0.6
      drive: 0.8
      appeal: 0.8
      novelty: 0.938
    score: 0.781
    why: 赵桂芬刚倒戈又反水，病历也会暴露
  - id: 7
    parent: 3
    event: 陆川提交第三次投诉被何东压下，便当面放出认尸录像，让他听沈青那句“疤不对”。何东认出弟弟失踪的日期，不等她说完就按下确认，接单手机里的录音变成灰色。
    pattern:
      cause: deadline
      method: sabotage
      outcome: resource_lost
      response: change_plan
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.6
      novelty: 0.925
    score: 0.797
    why: 照搬大纲，沈青没有选择
  - id: 8
    parent: 0
    event: 陆川拿对账的本事排出保险到账、棠棠手术和沈青入站的日期，配上认尸录像，让何东相信她贴了五年启事全是做戏。何东从她马甲里抽出写着墓位号的启事，录入第三次投诉，录音没了。
    pattern:
      cause: rival_advance
      method: display_skill
      outcome: ally_lost
      response: withdraw
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.8
      novelty: 1.0
    score: 0.83
    why: 对账信息多，何东搜衣服缺由头
  - id: 9
    parent: 0
    event: 赵桂芬怕何东找上门，把沈青藏启事的事告诉陆川，陆川带着认尸录像来站里让何东看她的口袋。墓位号一露，何东录入第三次投诉，她的账号和录音全没了。
    pattern:
      cause: old_guilt
      method: betray
      outcome: resource_lost
      response: change_plan
    scores:
      logic: 0.5
      drive: 0.7
      appeal: 0.6
      novelty: 0.925
    score: 0.688
    why: 赵桂芬告密反会引何东上门
  - id: 10
    parent: 0
    event: 陆川给何东放出认尸录像，沈青只要咬定不知道死者是谁就能保号，却见何东手抖得握不住工牌，终于掏出写着墓位号的启事。何东知道了弟弟在哪儿，也知道她昨夜撒了谎，亲手录入第三次投诉。
    pattern:
      cause: old_guilt
      method: sacrifice
      outcome: resource_lost
      response: commit
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.9
      novelty: 0.938
    score: 0.831
    verdict: kept
    why: 刚坦白就被封号，提前用掉她的转变
  - id: 11
    parent: 0
    event: 陆川为销掉醉话，带认尸录像到代驾站，催何东受理第三次投诉。沈青扑去拦键盘，藏着的启事掉出来，何东看完墓位号便封了她的账号。
    pattern:
      cause: deadline
      method: sabotage
      outcome: ally_lost
      response: withdraw
    scores:
      logic: 0.5
      drive: 0.7
      appeal: 0.6
      novelty: 0.938
    score: 0.691
    why: 启事掉落靠巧合
  - id: 12
    parent: 3
    event: 陆川得知醉话存在平台，撕毁互不揭底的约定，到代驾站当着沈青给何东放认尸录像。何东对上日期和她昨夜的试探，收回替她保号的承诺，录入第三次投诉，录音再也调不出来。
    pattern:
      cause: rival_advance
      method: betray
      outcome: resource_lost
      response: change_plan
    mutated_from: 5
    scores:
      logic: 0.6
      drive: 0.8
      appeal: 0.7
      novelty: 0.938
    score: 0.761
    why: 两个约定此前都没立过，沈青全程被动
  - id: 13
    parent: 5
    event: 陆川以为再无证据，让赵桂芬把欠条交来便打发她回乡，赵桂芬转头到老宅告诉沈青：他爬上岸时何小满还在拍窗。她仍不肯作证，沈青明白能给死者还名字的只剩自己。
    pattern:
      cause: old_guilt
      method: betray
      outcome: secret_exposed
      response: commit
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.7
      novelty: 0.938
    score: 0.771
    why: 真相送上门，沈青只是听
  - id: 14
    parent: 5
    event: 没了录音的沈青闯进老宅，撕掉抵押合同的签名页，想就此拦住妹妹。棠棠拿出备份，哭着说这三百万是替她还债的，沈青才知道自己瞒下的那笔账正把妹妹推给陆川。
    pattern:
      cause: loved_one_in_danger
      method: sabotage
      outcome: backfire
      response: change_plan
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.9
      novelty: 0.904
      chain: 0.758
    score: 0.851
    verdict: chosen
    why: 撕合同无用，她本该想到
  - id: 15
    parent: 5
    event: 沈青借交还马甲前的最后一夜到老宅偷走房本，被守着嫁衣的棠棠堵在天井。棠棠喊出押房是为了替她还三百万，沈青只得放下房本，明白不说出当年的事就拦不住她。
    pattern:
      cause: deadline
      method: steal
      outcome: secret_exposed
      response: commit
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.7
      novelty: 0.938
    score: 0.741
    why: 房本是新道具，被堵偏巧
  - id: 16
    parent: 5
    event: 沈青带着封了号的手机向陆川认输，只求到婚礼上敬妹妹一杯酒，旧病历却贴身藏着。陆川得意地说棠棠押房是为替她还债，准她到场，并说会带着认尸录像，她多一句嘴就放给全场看。
    pattern:
      cause: deadline
      method: feign_defeat
      outcome: false_belief
      response: commit
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.7
      novelty: 0.938
      chain: 0.761
    score: 0.841
    verdict: kept
    why: 刚受重创就设局，少了低谷
  - id: 17
    parent: 10
    event: 没了录音，沈青到老宅把抵押合同按进天井的水缸。棠棠捞着纸喊这钱是替她还债的，沈青才知再瞒下去，妹妹还会签第二份。
    pattern:
      cause: loved_one_in_danger
      method: sabotage
      outcome: backfire
      response: change_plan
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.8
      novelty: 0.938
    score: 0.791
    why: 合同怎么到手没交代
  - id: 18
    parent: 10
    event: 沈青在墓位号背面给何东逐分钟排出坠江那夜的路线，算出陆川上岸后有四十分钟可以呼救。何东承认私单是自己让弟弟接的，却说这些全是推算，除非她去推翻那个签名。
    pattern:
      cause: old_guilt
      method: display_skill
      outcome: stalemate
      response: commit
    scores:
      logic: 0.5
      drive: 0.8
      appeal: 0.6
      novelty: 0.817
    score: 0.675
    why: 四十分钟无从算起，偏说明
  - id: 19
    parent: 10
    event: 沈青脱下马甲向陆川认输，求他千万别让棠棠看见认尸录像。陆川认定捏住了她的死穴，命她婚礼上亲手给妹妹递笔，自己带着优盘压阵。
    pattern:
      cause: deadline
      method: feign_defeat
      outcome: false_belief
      response: commit
    scores:
      logic: 0.7
      drive: 0.9
      appeal: 0.8
      novelty: 0.912
    score: 0.824
    why: 她刚向何东坦白，陆川未必信她怕
  - id: 20
    parent: 10
    event: 赵桂芬怕儿子坐牢，反悔来讨旧病历，情急说出陆川上岸后没喊人。沈青不再守替她保密的约定，告诉她这句话也会一并交给警察。
    pattern:
      cause: loved_one_in_danger
      method: betray
      outcome: ally_lost
      response: break_off
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.6
      novelty: 1.0
    score: 0.74
    why: 又靠赵桂芬失言
  - id: 21
    parent: 14
    event: 赵桂芬捧着欠条求沈青别报案，急得说出陆川上岸后没喊人，沈青却不再替这个家守口，当面打电话自首。她连婆婆一起供了出去，也断了自己的退路，只差那段录像印证。
    pattern:
      cause: old_guilt
      method: betray
      outcome: costly_win
      response: commit
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.7
      novelty: 0.904
    score: 0.761
    why: 赵桂芬再次失言，没安排录像到场
  - id: 22
    parent: 14
    event: 沈青把五年的账逐笔写成自首材料，对着何东报出认尸那天的每个时间，请他送自己去派出所。何东对上弟弟那张私单，承认是自己让接的，发动了车，却不说原谅。
    pattern:
      cause: old_guilt
      method: display_skill
      outcome: forced_together
      response: commit
    scores:
      logic: 0.8
      drive: 0.7
      appeal: 0.7
      novelty: 0.938
    score: 0.801
    why: 念材料偏静，缺婚礼布局
  - id: 23
    parent: 14
    event: 沈青趁退工牌拿走何东胸前弟弟的那张，想带去自首作凭据，被他追上。她说出周叙就是陆川、自己要去认罪，何东松了手，要她把名字一起带回来。
    pattern:
      cause: old_guilt
      method: steal
      outcome: ally_gained
      response: commit
    scores:
      logic: 0.5
      drive: 0.6
      appeal: 0.6
      novelty: 0.925
    score: 0.668
    why: 偷工牌没有必要
  - id: 24
    parent: 14
    event: 沈青带旧病历自首后，得知还缺当年的录像印证，便到婚房向陆川低头赔撕合同的罪，只求别让棠棠看见录像。陆川认定她怕到了底，把优盘装进礼服，命她明天当众给妹妹递笔，不知民警会跟她一起来。
    pattern:
      cause: deadline
      method: feign_defeat
      outcome: false_belief
      response: commit
    scores:
      logic: 0.8
      drive: 1.0
      appeal: 0.8
      novelty: 0.938
      chain: 0.939
    score: 0.881
    verdict: chosen
    why: 自首这个大决定被一笔带过
  - id: 25
    parent: 16
    event: 赵桂芬来讨回旧病历，说漏陆川上岸后没喊人，求沈青看在婆媳一场继续瞒。沈青收回不牵连她的话，当面打电话自首，把三个人一起供了出去。
    pattern:
      cause: old_guilt
      method: betray
      outcome: costly_win
      response: commit
    scores:
      logic: 0.6
      drive: 0.8
      appeal: 0.6
      novelty: 0.892
    score: 0.728
    why: 不牵连的承诺没有铺垫
  - id: 26
    parent: 16
    event: 何东查出周叙就是那晚的车主，要开车去撞婚车，沈青拔下钥匙，说人死了就再没人能证明坟里是小满。她答应拿自己去换，何东说出私单是他派的，跟着她走进派出所。
    pattern:
      cause: old_guilt
      method: sabotage
      outcome: forced_together
      response: commit
    scores:
      logic: 0.7
      drive: 0.9
      appeal: 0.9
      novelty: 0.925
      chain: 0.9
    score: 0.848
    verdict: kept
    why: 何东查出车主的过程跳过
  - id: 27
    parent: 16
    event: 沈青把五年的账和认尸经过逐笔写成自首材料，先念给何东听，时间与他藏的私单分毫不差。何东补上自己派单那一笔，送她去自首，只说不原谅。
    pattern:
      cause: old_guilt
      method: display_skill
      outcome: ally_gained
      response: commit
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.6
      novelty: 0.912
    score: 0.794
    why: 阻力小，场面平
  - id: 28
    parent: 16
    event: 沈青从白板上揭走最后一张寻人启事，被何东扣住手腕。她说要拿它和旧病历去自首，何东松手，限她婚礼当天把弟弟的名字还回来。
    pattern:
      cause: duty
      method: steal
      outcome: costly_win
      response: commit
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.6
      novelty: 0.904
    score: 0.741
    why: 动作太小，何东转得快
