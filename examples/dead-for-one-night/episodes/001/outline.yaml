number: 1
title: Wake Up, Mrs. Ashford
hook: 'Nora unzips a body bag: ''Wake up. You paid for one night.'' Celeste''s neck is cold.'
story: 'Nora finds her living client dead. Adrian brings Eli, who lifts prints and notes Adrian''s alibi:
  away all night, first saw her laid out, lips pink. Nora swears she never touched Celeste; Adrian suggests
  printing her, then hires her for Friday.'
turn: Only after Nora has lied does Adrian kindly suggest elimination prints.
cliffhanger: 'Prep room. Adrian clasps Nora''s inked hand and whispers: ''Forty thousand. I trust that
  covers Friday too.'''
cast:
- Nora
- Adrian
- Eli
- Celeste
places:
- Prep room
changes:
- It is Tuesday morning; Celeste is dead and will be cremated Friday at 9 a.m.
- Eli holds Nora's print card and one person's prints lifted from Celeste.
- Nora has sworn to Eli that she never touched Celeste.
- Eli wrote down that Adrian was away all night and first saw Celeste after Walter laid her out, lips
  pink.
- Adrian has hired Nora, and she knows he knows about the $40,000.
plants:
- Adrian tells Eli on the record that he was away all night and first saw Celeste after Walter had laid
  her out, her lips pink as on their wedding day. Eli writes it down.
