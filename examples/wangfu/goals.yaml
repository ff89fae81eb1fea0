- id: G1
  text: 沈青当众认罪，棠棠验出陆川真身并拒签，陆川被带走。
  due: 10
  episodes:
    1: setup
    2: setup
    10: payoff
- id: G2
  parent: G1
  text: 沈青诱使陆川把认尸录像带去婚礼。
  due: 9
  episodes:
    9: complete
- id: G3
  parent: G2
  text: 沈青得知棠棠押房是为她还债，决定自首。
  due: 8
  episodes:
    7: turn
    8: complete
- id: G4
  parent: G3
  text: 沈青确认自己烧掉的是何小满。
  due: 6
  episodes:
    6: complete
- id: G5
  parent: G1
  text: 沈青从赵桂芬手里拿到旧病历。
  due: 5
  episodes:
    2: setup
    5: complete
- id: G6
  parent: G5
  text: 沈青拍到陆川的单人机票短信。
  due: 4
  episodes:
    4: complete
- id: G7
  parent: G4
  text: 沈青从陆川口中套出坠江那晚另有司机。
  due: 3
  episodes:
    3: complete
