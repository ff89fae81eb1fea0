format: 1
language: en
episodes: 10
length: 300
presets:
  wave: 20
  seed: 0
  search:
    candidates: 4
    keep: 2
    depth: 4
    mutation: 0.25
    trope_memory: true
  goal_retrieval: true
  paywalls:
  - 10
  - 20
  - 30
  words_per_second: 2.5
  chinese_characters_per_second: 4.5
  shortest_shot: 2
  longest_shot: 6
