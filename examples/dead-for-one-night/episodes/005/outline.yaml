number: 5
title: The Only Copy
hook: 'Adrian''s own voice comes out of the dark chapel: ''You''ll leave this marriage in an urn, Celeste.'''
story: Nora plays Adrian his recorded threat and demands a postponement. He counters with the $40,000
  and offers to forgive Walter's debt. She refuses and starts to call Eli. Adrian agrees to sign in the
  morning, then studies the phone.
turn: Nora shows she is willing to fall with him, and Adrian yields.
cliffhanger: 'Viewing chapel, Wednesday night. Adrian: ''I searched the whole house for that. Is it the
  only copy?'' Nora answers a beat too late.'
cast:
- Nora
- Adrian
places:
- Viewing chapel
changes:
- It is Wednesday night; the cremation is still set for Friday at 9 a.m.
- Adrian knows Nora holds the second phone and guesses it is uncopied.
- Adrian has promised to sign a delay on Thursday morning.
