mends:
- finding:
    category: setup_payoff
    severity: error
    episode: 10
    line: de9e451e
    quote: 疤不对。陆川左腕有块烫疤，月牙形的。
    conflicts_with:
      episode: 2
      line: 9be88469
      quote: 画面里她刚抬起左腕，陆川按下暂停。
    message: 此前录像都是先说疤不对再抬左腕，这里抬腕之后才说，同一段录像的先后顺序变了。
    fix: 陆川左腕有块烫疤，月牙形的。这个人没有。
  before: 疤不对。陆川左腕有块烫疤，月牙形的。
