number: 9
title: The Wrong Blue
hook: 'Lena refuses to look into the open drawer: ''I know what killed her. I measured it.'''
story: Nora lifts Walter's Chapel Rose in one layer, baring a blue Lena's sedative could never cause.
  Asked whom she told about the hoax, Lena names Adrian, her lover, and signs the objection. Nora paints
  the lips rose again.
turn: Lena sees that Adrian let her believe she had killed her friend.
cliffhanger: 'Cold room. Eli says an autopsy will show poison but not whose. Nora finishes the rose lips:
  ''Then let him tell us what color they were.'''
cast:
- Nora
- Lena
- Eli
- Celeste
places:
- Cold room
changes:
- It is Friday, shortly before 9 a.m.
- Lena and Eli have seen the blue lips; Lena knows her sedative did not kill Celeste.
- Nora and Eli know Lena is Adrian's lover and told him of the hoax.
- Lena has signed the objection; Adrian does not know.
- Celeste's lips are rose again, and Eli holds the lip paint.
