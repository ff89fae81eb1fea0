number: 3
title: Two Hours Early
hook: 'Nora hangs up the desk phone and pulls the forged certificate from Walter''s ledger: ''Not you.
  Her.'''
story: Nora demands that Lena stop the cremation. Refused, she admits painting Celeste alive at eleven
  and produces the certificate, signed at nine. Lena pleads clerical error, so Nora overstates the sedative
  dose. Lena corrects her and, caught, promises an objection.
turn: Lena corrects a dose she should know nothing about.
cliffhanger: 'Viewing chapel. Alone after promising, Lena answers her phone and hears Adrian: ''You sound
  as if you owe someone something.'''
cast:
- Nora
- Lena
- Walter
- Adrian
places:
- Prep room
- Viewing chapel
changes:
- Nora holds the forged certificate.
- Nora knows Lena supplied the sedative and signed early.
- Lena knows Nora painted Celeste alive at eleven.
- Lena has promised to object on Wednesday; she believes her sedative killed Celeste.
- Adrian has phoned Lena, unknown to Nora.
