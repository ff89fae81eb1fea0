bible:
  Nora: 11bc4e2caddd
  Adrian: d83b0d1c1798
  Walter: 4913028d4dee
  Lena: 112243162f5f
  Eli: c276f903ad9f
  Celeste: 5755936c701c
  Prep room: 46e14f236e66
  Cold room: 88a1087ec3b2
  Viewing chapel: d9ac827a03a5
  Crematory: b3eada796249
  Celeste's bedroom: 42786c98281b
  second phone: 41e6bb6d5df5
  print card: e79fa3c4e0c5
  forged certificate: 8744070205a9
  lip paint: 56b1c3e1a452
  the rules: 8d0fbfd8b9d9
spans:
  5: 0013370cceb3
  10: 4851e97bac22
scripts: 39615feca427
overview: 114803ae2c48
