mends:
- finding:
    category: knowledge_state
    severity: error
    episode: 5
    line: 572bd30f
    quote: 她起身要走，在白板前停住，盯着何小满的寻人启事。
    conflicts_with:
      episode: 1
      line: '81623277'
      quote: 妈，五年，我一天没少过。留十块，我还没吃饭。
    message: 赵桂芬五年来天天到代驾站收钱，寻人启事一直贴在白板上，她却像头一回看见，缺一个此前没看到的理由。
    fix: 她起身要走，绕到平日背朝棚口的白板前停住，盯着何小满的寻人启事。
  before: 她起身要走，在白板前停住，盯着何小满的寻人启事。
