recalled:
  goals:
  - Nora baits Adrian into naming the blue lips, and Eli arrests him. (setup)
  - Eli records Adrian's claim that he first saw Celeste with pink lips. (complete)
scenes:
- location: Prep room
  setting: interior
  time: day
  beats:
  - Nora unzips the body bag, tells Celeste she only paid for one night, and finds her neck cold.
  - Adrian walks Eli in before she can act, and weeps that he was away all night and first saw Celeste
    after Walter laid her out, lips pink; Eli writes it down.
  - Eli lifts one person's prints from Celeste's jaw, and Nora swears she never touched her.
  - Adrian kindly suggests elimination prints, so Nora must ink the print card.
  - Adrian hires her for Friday's 9 a.m. cremation, clasps her inked hand and whispers about the forty
    thousand.
