name: 接单手机
looks:
- episode: 1
  scene: 1
  attribute: holder
  value: 沈青持有
  quote: 沈青用缠着黑胶布的食指点开接单手机，又接一单。
- episode: 3
  scene: 1
  attribute: holder
  value: 何东连同记录本还给沈青
  quote: 何东合上本子，连同手机推回给她。
- episode: 5
  scene: 1
  attribute: holder
  value: 沈青拿回
  quote: 沈青从她僵住的手里拿回手机。
