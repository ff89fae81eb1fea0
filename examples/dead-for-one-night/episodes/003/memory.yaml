recalled:
  goals:
  - Nora learns that Lena supplied the sedative. (complete)
  planned:
  - (episode 1) Adrian has hired Nora, and she knows he knows about the $40,000.
  - (episode 1) Eli wrote down that Adrian was away all night and first saw Celeste after Walter laid
    her out, lips pink.
  - (episode 1) Nora has sworn to Eli that she never touched Celeste.
  - (episode 1) Eli holds Nora's print card and one person's prints lifted from Celeste.
  - (episode 1) It is Tuesday morning; Celeste is dead and will be cremated Friday at 9 a.m.
  - (episode 2) Nora knows her only clue would jail Walter.
  - (episode 2) Walter holds the lip paint; Celeste's lips are rose again.
  - (episode 2) Walter knows of the hoax and believes Nora, but wants the body burned.
  - (episode 2) Nora knows Walter painted over Celeste's blue lips before anyone else came.
scenes:
- location: Prep room
  setting: interior
  time: day
  beats:
  - 'Nora hangs up the desk phone and pulls the forged certificate from Walter''s ledger: ''Not you. Her.'''
  - Walter warns that it came at nine, before the passing, and Nora pockets it.
- location: Viewing chapel
  setting: interior
  time: night
  beats:
  - Lena refuses to stop the cremation, so Nora admits painting Celeste alive at eleven and shows the
    certificate signed at nine.
  - Lena pleads clerical error, and Nora claims Celeste took four vials of sedative.
  - Lena corrects her to one, and is caught.
  - Believing she killed her friend, Lena promises to object on Wednesday; Nora keeps the certificate
    and leaves.
  - 'Lena answers her phone and hears Adrian: ''You sound as if you owe someone something.'''
