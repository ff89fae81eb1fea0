number: 8
title: Tell the Living
hook: 'Rosary in her fist, Nora punches her cold room code again and again until Eli arrives: ''Fourteen
  alerts. What?'''
story: 'Nora lays her license and the forged certificate on Celeste''s drawer. Eli refuses another story,
  so she makes him record it: the hoax, the money, the phone, Walter''s repainting. He will charge her,
  but agrees to bring Lena before nine.'
turn: Offered the chance to walk away free, Nora starts the recorder herself.
cliffhanger: 'Cold room. Eli: ''If Lena won''t sign, she burns at nine and I keep you both.'' Nora pulls
  open the drawer.'
cast:
- Nora
- Eli
- Celeste
places:
- Cold room
changes:
- It is Thursday night.
- Eli knows of the hoax, payment, burned phone, sedative and repainting.
- Eli holds Nora's license and the forged certificate, and will charge her.
- Eli has agreed to bring Lena to the body before nine.
