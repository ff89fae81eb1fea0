genre: ''
core_plot: 代驾女司机深夜接到一单，后座醉倒的男人是五年前她亲手签字火化的丈夫，而他要去的地址，是她亲妹妹的婚房。
characters: ''
world_setting: ''
