bible:
  沈青: 45a2e3b70777
  陆川: ab4f33006fd5
  棠棠: 25be1d8f0f4d
  赵桂芬: 38bc0ab72422
  何东: 7e96daae7f0d
  轿车内: 76330539e589
  代驾站: d8e68c1158b4
  婚房: 5c03cc6003f4
  沈家老宅: 739ff219bfbf
  接单手机: 07c7c66d5df7
  认尸录像: 9b332958490d
  旧病历: d3c313aa21c4
  抵押合同: 1d37ed12ae1a
  the rules: 1ef0e9a4a41d
spans:
  5: 04e8925a2c06
  10: 7ab72b911059
scripts: 14009d0b9e4f
overview: a3131a026781
