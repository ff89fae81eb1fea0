name: 旧病历
looks:
- episode: 5
  scene: 1
  attribute: holder
  value: 赵桂芬交给沈青，蓝皮，含手腕烫伤记录和牙片；陆川不知
  quote: 她从棉马甲里掏出蓝皮的旧病历，塞给沈青。
- episode: 6
  scene: 1
  attribute: holder
  value: 沈青塞在马甲里
  quote: 何东抱着新印的启事回来，沈青把旧病历塞进马甲。
- episode: 7
  scene: 1
  attribute: holder
  value: 沈青藏在马甲里
  quote: 沈青隔着马甲按住旧病历，看向他胸前的旧工牌。
- episode: 8
  scene: 1
  attribute: holder
  value: 沈青持有
  quote: 沈青独自走到天井，从马甲里掏出旧病历。
- episode: 9
  scene: 2
  attribute: holder
  value: 警方验过后交沈青带着指认
  quote: 沈青坐进驾驶座，擦干脸，后座伸来一只手，递过旧病历。
