number: 6
title: Personal Effects
hook: 'Beside the lit furnace, Adrian hands Nora a signed form. It is not the delay: ''One telephone,
  gold.'''
story: 'Adrian claims the second phone as his wife''s effects. Nora threatens to call Eli, waiting outside.
  Adrian shows Walter''s signature collecting the body: proof of the hoax jails her father too. She lets
  go, and Adrian burns it.'
turn: Nora, ready to fall herself, sees Walter's signature and cannot call out.
cliffhanger: 'Crematory. As the phone melts, Eli walks in with the brown envelope: ''Ms. Vale. The lab
  called.'''
cast:
- Nora
- Adrian
- Eli
places:
- Crematory
changes:
- It is Thursday morning.
- Nora gave up the second phone to protect Walter; it is destroyed, with the recordings and photo.
- Adrian has signed no delay.
- Eli has the print card back with the lab result.
revised_for:
- 'logic: In 5 Nora was ready to call Eli and fall with Adrian; here the same threat makes her surrender
  the phone. Give Adrian new leverage: the photo proves a hoax in which Walter collected the body, so
  calling Eli jails her father too.'
