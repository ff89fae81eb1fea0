- id: G1
  text: Nora baits Adrian into naming the blue lips, and Eli arrests him.
  due: 10
  episodes:
    1: setup
    10: payoff
- id: G2
  parent: G1
  text: Lena sees the blue lips and signs the objection.
  due: 9
  episodes:
    4: turn
    9: complete
- id: G3
  parent: G2
  text: Nora tells Eli the whole truth and wins his help.
  due: 8
  episodes:
    8: complete
- id: G4
  parent: G3
  text: Walter falsely confesses, making Nora's lies unbearable to her.
  due: 7
  episodes:
    5: setup
    6: advance
    7: complete
- id: G5
  parent: G2
  text: Nora learns that Lena supplied the sedative.
  due: 3
  episodes:
    3: complete
- id: G6
  parent: G1
  text: Nora learns Walter covered the blue lips before anyone came.
  due: 2
  episodes:
    2: complete
- id: G7
  parent: G1
  text: Eli records Adrian's claim that he first saw Celeste with pink lips.
  due: 1
  episodes:
    1: complete
