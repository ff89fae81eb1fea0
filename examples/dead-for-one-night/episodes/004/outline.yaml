number: 4
title: Natural Causes
hook: 'Adrian holds Lena''s unsigned objection at the lectern: ''Whose sedative will they find?'' The
  chapel door opens.'
story: Nora brings Eli to receive the objection. Lena, frightened by Adrian, declares the death natural
  and accuses Nora of pressuring her. Nora cannot use the certificate without exposing herself. Eli sends
  the print card to the lab; Adrian calls in Walter's debt.
turn: Lena caps her pen and names Nora.
cliffhanger: 'Viewing chapel. Adrian tucks a demand into Walter''s pocket: ''Friday, in full. Thank your
  daughter.'' Nora''s hand closes on the second phone.'
cast:
- Nora
- Adrian
- Lena
- Eli
- Walter
places:
- Viewing chapel
changes:
- It is Wednesday afternoon.
- Lena has withdrawn her promise and obeys Adrian.
- Eli suspects Nora and has sent the print card to the lab; the result is due Thursday.
- Adrian has called in Walter's debt, due Friday.
