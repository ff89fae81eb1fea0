number: 10
title: Pink as Our Wedding Day
hook: Nine o'clock. Adrian reaches for the red button, and Lena covers it with her objection.
story: Blocked, Adrian blames Nora. She insists that Celeste died peacefully, happy to be leaving him,
  until he snaps that her lips were blue. Eli reads back his statement and arrests him. Walter withdraws
  his confession.
turn: Adrian says blue, and everyone looks at the rose lips.
cliffhanger: 'Crematory. As Adrian is led out, Nora lays down her lip brush, takes Walter''s left hand
  and tells Eli: ''Nora Vale. I''ll start from the beginning.'''
cast:
- Nora
- Adrian
- Eli
- Lena
- Walter
- Celeste
places:
- Crematory
changes:
- Adrian is arrested and inherits nothing.
- Celeste's body is unburned and held for autopsy.
- Walter has withdrawn his false confession.
- Nora has lost her license; she, Walter and Lena face charges.
pays:
- 'Adrian tells Eli on the record that he was away all night and first saw Celeste after Walter had laid
  her out, her lips pink as on their wedding day. Eli writes it down. -> When Adrian says her lips were
  blue, Eli reads back that statement: only someone with her before Walter came could have seen it.'
