# Dramaloom's own benchmark ideas: 12 in English and 12 in Chinese, all model-written.
# They are not MiDramaBench, and scores on them do not compare with that benchmark's.
ideas:
- id: 01-en-interpreter
  genre: Legal thriller; revenge
  core_plot: Court interpreter Nadia Brask is assigned to the fraud trial of the developer whose tower collapsed on her brother. She alone understands the key witness, and realises that he has been coached to blame the dead. One changed word would convict the developer and end her career. She has ten court days to make the witness tell the truth in his own words, while a second interpreter begins to audit her recordings.
  characters: Nadia is exact and unforgiving. Ilir Dema, the witness, lies to keep his daughter's visa. Grant Holloway, the developer, is generous to everyone he has harmed. Auditor Simon Achebe trained Nadia and owes his post to Holloway.
  world_setting: A county courthouse and its corridors. Every sworn word is recorded, and an interpreter may never be alone with a witness.
- id: 02-en-understudy
  genre: Backstage drama; hidden identity
  core_plot: Wardrobe assistant Pia Lorne has sung from behind a curtain for a star who lost her voice two years ago. When the star announces a live, unamplified farewell concert and plans to blame its failure on Pia, Pia sets out to be heard under her own name. Her contract makes confession ruinous, so others must find out by themselves, and the new conductor already hears two breaths in one phrase.
  characters: Pia is gifted and terrified of being looked at. Marguerite Vale, the star, raised her and truly loves her. Conductor Theo Marsh hides his own failing hearing. Manager Dov Reiss has insured the voice for millions.
  world_setting: An indebted opera house in its last season. Whoever breaks the secrecy clause repays every ticket sold.
- id: 03-en-pack
  genre: Werewolf romance; rejected mate
  core_plot: Rejected in public by the alpha's heir, scentless healer Wren Calder is banished to the border clinic. There she finds that having no scent makes her the only wolf whose lies cannot be smelled. A rival alpha hires her to find who is poisoning both packs' cubs before the truce ends at the full moon. Each answer leads back to the mother who took her scent away to hide her.
  characters: Wren is dry and hates needing anyone. Rival alpha Idris Thorne is honest to the point of cruelty. Callum Reeve, who rejected her, did it under threat. Her mother Sabine serves the council and trusts nobody.
  world_setting: Two packs share one valley and one clinic. Wolves smell a spoken lie, and nobody may shift on clinic ground.
- id: 04-en-thirty-days
  genre: Rebirth; family revenge
  core_plot: Baker June Okafor dies in a fire on the night she signs away her business, and wakes thirty days earlier. She is sure that her husband set it and starts to ruin him first. Every change makes her memories less useful, and when he nearly dies saving her, she sees that she has spent half her time on the wrong person, and armed the right one.
  characters: June is warm in public and keeps score in private. Her husband Marcus hides a second job. Her cousin and bookkeeper Tola has always been second. Fire inspector Ray Dunne wonders how June predicts accidents.
  world_setting: A family bakery on a street that is being bought up. June gets one second chance, and anyone she tells forgets it by morning.
- id: 05-en-night-porter
  genre: Billionaire romance; workplace comedy
  core_plot: To inherit a hotel chain, Julian Ashby must last ninety nights as a porter without spending his own money or giving his name. His supervisor is organising a strike against the heir she has never seen, and makes him its treasurer. He falls for her and for the cause, then learns that the pay cut she is fighting bears his own careless signature.
  characters: Julian is charming and has never finished anything. Supervisor Carmen Ruiz is fearless except about her father's debts. His sister Beatrice inherits if he fails. Old concierge Mr. Lund knows who he is and wants something for it.
  world_setting: A fading grand hotel between midnight and six. Three written warnings mean dismissal, and staff may not use the front door.
- id: 06-en-lighthouse
  genre: Mystery; small-town secrets
  core_plot: Insurance investigator Hanne Voss returns to her home harbour to confirm a drowning and finds that the dead man is her father, whom she buried twelve years ago. The whole town has lived on false claims since the fish left. Reporting it would jail everyone who raised her. Then another man who is dead on paper is really killed, and nobody can call the police.
  characters: Hanne prefers documents to people. Harbourmaster Edda Strand runs the scheme like a pension fund. Constable Nils, Hanne's first love, signed the certificates. Her brother Oskar wants out.
  world_setting: A northern fishing town cut off by winter roads. The insurer's auditors come with the first thaw, in three weeks.
- id: 07-en-taster
  genre: Palace intrigue; fantasy
  core_plot: Condemned thief Sella becomes food taster to a boy king and survives her first poisoning, because a childhood of hunger left her immune. If that is known, she is useless and will hang. She must fake her symptoms, identify each poison by taste, and find the poisoner before the coronation, while the regent offers her freedom for passing a single dish.
  characters: Sella is greedy, funny and loyal against her will. King Aurel, twelve, pretends to be simple. Regent Maud believes that his reign means war. Physician Corvin has guessed Sella's secret.
  world_setting: The kitchens and private rooms of a besieged palace. The king eats one hour after his taster, and no dish may leave her sight.
- id: 08-en-cornerman
  genre: Sports drama; comeback
  core_plot: Banned trainer Lou Ferrante, who took the blame for a fixed fight, secretly coaches the daughter of the boxer who died in it. She believes that he is only the gym's cleaner, and has sworn to destroy the man who killed her father. Each win brings her nearer the title, the promoter who arranged the fix, and the tape that shows who really agreed to it.
  characters: Lou is patient and thinks he deserves his disgrace. Dani Cole fights angry and hides her headaches. Promoter Vic Santoro pays her mother's rent. Her mother Renee knows Lou's face.
  world_setting: A basement gym and regional fight halls. A boxer seen taking advice from a banned trainer loses her licence.
- id: 09-en-memory-clerk
  genre: Science fiction; noir romance
  core_plot: Pawnshop clerk Mira Sato values memories for loans. A stranger pawns his wedding day, and she is the bride. She has no memory of him, and the ledger shows that she sold three years herself. Buying them back one at a time, she learns that she did it to hide evidence against the shop's owner, and that every piece she recovers makes her worth killing.
  characters: Mira is cautious and proud of having no past. Jonah Pike sells what hurts him. Owner Madame Oru treats Mira as a daughter. Collector Bex has bought Mira's happiest day and will not part with it.
  world_setting: A flooded market district. A memory exists in one head or one vial, never both, and unredeemed vials are auctioned after thirty days.
- id: 10-en-custody
  genre: Secret child; second-chance romance
  core_plot: Veterinarian Clare Whitlock returns to sell her late sister's ranch, with the six-year-old whom everyone takes for her own. The buyer is her former fiancé, the boy's real father by that sister, and he does not know. The land passes only to the sister's child, so Clare can save it from a mining firm only by giving up her claim to be his mother.
  characters: Clare is capable and cannot forgive. Wyatt Boone is ashamed of one night that he barely remembers. His mother Lorna wants an heir at any price. Little Sam overhears everything and understands half.
  world_setting: A drought-stricken valley with one well worth owning. Probate closes in forty days, and the judge knows every family.
- id: 11-en-residents
  genre: Heist comedy; late-life romance
  core_plot: Retired safecracker Dot Malloy finds that her care home's director has residents declared unfit and then sells their houses. Her own hearing is in three weeks. She recruits a crew from the day room to steal his records, and must seem confused enough to go unwatched yet sane enough to win. The lapses that she is faking begin to happen unplanned.
  characters: Dot is vain and brave. Former detective Walter Nkemelu once arrested her and now needs her. Director Adrian Pell remembers every birthday. Night nurse Lucia cannot afford to lose her job.
  world_setting: A seaside care home with keypad doors. Pills are watched down at eight, and two reported incidents mean the locked wing.
- id: 12-en-bodyguard
  genre: Crime romance; double agent
  core_plot: Undercover officer Lena Marchetti marries a crime family's quiet accountant to reach his books. On the wedding night her only handler is killed and her police file erased. Her husband turns out to be informing for another agency, and each has been feeding the other to their side. The family's mother gives the couple a month to find the traitor in the house.
  characters: Lena lies easily and no longer knows what she likes. Nico Bellandi is gentle and has one killing behind him. His mother Rosa tests those she loves. Captain Shaw sold Lena's file.
  world_setting: A walled family compound above a container port. Phones stay at the gate, and everyone attends Sunday dinner.
- id: 13-zh-embroiderer
  genre: 古装宅斗；替嫁
  core_plot: 绣娘沈青禾被迫替嫡姐嫁给失明的侯府世子，只求换回母亲的卖身契。她从针脚认出世子的药枕被人拆换过，又发现他早已复明，只是装瞎查父兄战死的真相。两人各握对方的把柄，被迫联手。嫡姐得知世子将要袭爵，上门要换回身份，而那封通敌密信，正绣在青禾母亲当年的绣品里。
  characters: 沈青禾心细嘴硬，不信任何承诺。世子裴照多疑，习惯拿人当棋子。嫡姐沈明珠骄纵，却也是被父亲出卖的人。二夫人柳氏吃斋念佛，掌着全府的药房。
  world_setting: 架空王朝的侯府内宅。冒名婚嫁是欺君之罪，新妇百日内不得出府，百日后入宗谱验明正身。
- id: 14-zh-canteen
  genre: 年代；重生创业
  core_plot: 纺织厂女工赵秀兰重生回到一九八八年，正是她把工作名额让给小叔子的前一天。她当众反悔，承包了亏损的厂食堂，想在工厂倒闭前给姐妹们挣出一条退路。她记得每一次涨价，却因此被举报投机倒把。更糟的是，上辈子害她的人似乎也记得将来，总比她早到一步。
  characters: 赵秀兰泼辣能干，对女儿心怀愧疚。丈夫周建国孝顺而懦弱。供销科长马文斌笑脸迎人，同样是重生者。会计林小曼是她最好的朋友，也是写举报信的人。
  world_setting: 北方国营厂的家属大院，人人互相认识。承包合同只有三个月，账上亏一分钱就要收回。
- id: 15-zh-driver
  genre: 都市；隐藏身份；父女亲情
  core_plot: 出狱的前首席工程师陈默隐姓埋名，给不认识自己的女儿当司机。女儿刚接任车企总裁，即将发布的新车沿用了当年那套有缺陷的刹车，而陈默正是替这个缺陷顶的罪。他必须在发布会前让女儿自己查出问题，又不能暴露身份，因为把她养大的继父，就是当年改掉数据的人。
  characters: 陈默寡言固执，总替别人做决定。女儿顾念要强，最恨生父。继父顾长河真心疼她，也真心怕她知道。试车员阿亮欠着赌债，两头卖消息。
  world_setting: 一座靠车厂吃饭的城市。发布会在三十天后，陈默的保密协议规定，他一旦接触技术资料，女儿名下的股份即被收回。
- id: 16-zh-pawnshop
  genre: 奇幻；悬疑爱情
  core_plot: 外卖员苏晚继承了一间只在子时开门的当铺，能看见每件当物主人最后悔的一刻。她想靠它还清弟弟的手术费，却收到一枚来自七天后的戒指，画面里是她亲手把刑警陆沉推下天台。陆沉正为连环失踪案盯上当铺。她每改动一件事，戒指里的画面就变一点，唯独结局不变。
  characters: 苏晚爱钱心软，遇事先逃。陆沉只信证据，瞒着妹妹也是失踪者。老朝奉白叔守规矩，却从不说全。弟弟苏晨已经偷偷当掉了一样东西。
  world_setting: 老城区拆迁前的最后一条巷子。每看一次当物要折寿一天，掌柜不得赎回自己的东西。
- id: 17-zh-divorce
  genre: 都市情感；离婚逆袭
  core_plot: 全职太太方宁在离婚冷静期的第一天发现，丈夫早把公司的债务转到了她名下。她曾是最好的审计师，于是假装求复合，用三十天从家庭账本里倒查公司的假账。她找到的盟友竟是丈夫的情人，对方同样被骗做了担保。两人互不信任，而最关键的一笔钱，流进了方宁亲生母亲的账户。
  characters: 方宁冷静，却羞于承认自己看错了人。丈夫许志远体贴周到，从不亲手签字。情人唐悦张扬而缺乏安全感。母亲吴桂芬一心贴补儿子。
  world_setting: 当代省会城市的高档小区与写字楼。冷静期内任何一方都可撤回申请，公司将在第三十一天完成并购。
- id: 18-zh-sect
  genre: 仙侠；轻喜剧
  core_plot: 毫无灵力的账房姑娘云小满被误认成闭关百年的师祖，而真师祖早已卷款跑路。债主和仇家下月就要上山，宗门上下全指望她出手。她只能靠算账、契约和虚张声势赢下一场场比试。唯一看穿她的是魔门派来的卧底大弟子，他需要这个假师祖活着，好替自己打开禁地。
  characters: 云小满胆小抠门，见不得别人挨饿。卧底谢无咎冷面，已舍不得这个穷宗门。掌门玄诚装糊涂。债主金夫人与真师祖有旧情。
  world_setting: 一座抵押得只剩山门的小宗门。修士立下的契约由天雷强制执行，只认字面，不认本意。
- id: 19-zh-opera
  genre: 民国；谍战爱情
  core_plot: 电话局接线员叶曼秋能记住听过的每一个声音。她在线路里听见三年前已经下葬的丈夫，正以新任稽查处长的身份下令抓人，名单上有她的妹妹。她靠接错线、拖延通话救人，一步步接近他，却分不清他是叛徒还是卧底。上级要她在十天内确认他的行踪，以便行刺。
  characters: 叶曼秋温顺的外表下极其记仇。丈夫程砚改名换姓，不敢认她。妹妹叶曼春冲动，瞒着姐姐送情报。领班何太太替两边监听。
  world_setting: 二十世纪三十年代的江边商埠。全城电话都经人工转接，每次接线都要登记，接线员当班时不得离席。
- id: 20-zh-village
  genre: 乡村；返乡创业；家庭
  core_plot: 因假货风波被封号的主播田麦回到老家，发现全村的橙子已被她的前老板低价包销，合同正是她当村主任的父亲签的。她不能露脸，只好把七十岁的倔奶奶捧成主播。奶奶句句实话，越火越得罪人，还在直播里说漏了父亲挪用修路款的事。霜冻将至，果子只剩二十天。
  characters: 田麦机灵，习惯把话说大。奶奶秦桂香一辈子不撒谎，只瞒着自己的病。父亲田守业好面子，挪钱是为替女儿赔款。前老板高启手里有她无辜的证据。
  world_setting: 只有一条山路的柑橘村。解除包销合同须三分之二的农户按手印，田麦一旦出镜，新账号即被封停。
- id: 21-zh-emergency
  genre: 医疗；真假千金
  core_plot: 急诊医生江澄在抢救中发现，自己才是院长家二十八年前抱错的女儿，而那位假千金正是她的病人兼竞争对手，急需亲属捐肝。能救人的只有江澄的养母，可说出真相，就等于揭发养母当年故意换了孩子。江澄想两个都保住，院长夫人却已经开始调查当年的产房记录。
  characters: 江澄果断，不会求人。假千金宋知意骄傲，早已知道自己的血型不对。养母江桂芳是医院的保洁员，天天偷看亲生女儿。院长夫人梁佩把体面看得比命重。
  world_setting: 一家家族经营的私立医院。活体捐献必须证明亲属关系并通过伦理审查，每次查阅病历都会留下记录。
- id: 22-zh-loop
  genre: 悬疑；时间循环
  core_plot: 婚礼策划师罗伊被困在同一场婚宴里，每到晚上九点，新娘就会死去，一切回到中午。她救下新娘一次，死的就换成另一个人。她逐渐发现，主桌的八个人都与十年前的一场校车事故有关，而她自己是当年唯一没上车的学生。每循环一次，就多一个人保留记忆，其中也包括凶手。
  characters: 罗伊控制欲强，从不谈往事。新娘夏彤温柔，这场婚礼是她设的局。新郎韩叙是肇事者的儿子。司仪老崔油嘴滑舌，在事故中失去了女儿。
  world_setting: 台风天封桥的湖心酒店。循环最多九次，罗伊受的伤不会随时间复原。
- id: 23-zh-general
  genre: 古装权谋；女扮男装
  core_plot: 顶替亡兄领兵五年的霍昭班师回朝，被赐婚给长公主。她本想借大婚查清克扣军粮的人，新婚夜却被公主识破。公主不揭发她，条件是借她的兵权夺位。霍昭不愿让部下再流血，只得一面应付公主，一面躲避太医验伤。这时，本该死去的兄长作为敌国使臣进了京。
  characters: 霍昭磊落，不擅说谎却活在谎言里。长公主李令仪狠辣，只为不被送去和亲。兄长霍昀认定是朝廷出卖了自己。丞相崔衡克扣军粮，是为了赈灾。
  world_setting: 架空王朝的都城。将领回京四十九日内须交还兵符，冒领军职者满门抄斩。
- id: 24-zh-auction
  genre: 鉴宝；师徒复仇
  core_plot: 修复师唐砚替师父背了造假的罪名，右手被废，五年后以库房杂工的身份进了师兄的拍卖行。秋拍的压轴名画正是他当年亲手临摹的那一幅，可证明它是假的，就等于承认自己造过假。他暗中指点一个不被看好的实习生，一件件拆穿赝品，最后发现真迹一直藏在师父手里。
  characters: 唐砚自负，放不下手艺。实习生乔一一眼力好，却是保险公司的调查员。师兄孟怀瑾圆滑，一生嫉妒他。师父齐老装作失智，等着两个徒弟分出胜负。
  world_setting: 古玩街与一家老牌拍卖行。行规是落槌不退，当众指假而拿不出证据的人，终身不得入行。
