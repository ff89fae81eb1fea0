mends:
- finding:
    category: knowledge_state
    severity: error
    episode: 8
    line: 9177e8e7
    quote: 沈青掏出接单手机，屏上只有永久封禁四个字。
    conflicts_with:
      episode: 5
      line: d8d73176
      quote: 赵桂芬伸手要车钱，沈青把接单手机放进她手心，屏上是机票短信的照片。
    message: 棠棠要一句实话就不签，沈青手机里明明还有单人机票照片、身上还有旧病历，却演成封号后无凭可拿，应点明她是不敢拿。
    fix: 沈青掏出接单手机，翻到机票照片，看见棠棠发抖的手攥着药盒，又按灭了屏幕。
  before: 沈青掏出接单手机，屏上只有永久封禁四个字。
