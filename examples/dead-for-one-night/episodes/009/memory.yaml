recalled:
  goals:
  - Lena sees the blue lips and signs the objection. (complete)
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
  - (episode 3) Adrian has phoned Lena, unknown to Nora.
  - (episode 3) Lena has promised to object on Wednesday; she believes her sedative killed Celeste.
  - (episode 3) Lena knows Nora painted Celeste alive at eleven.
  - (episode 3) Nora knows Lena supplied the sedative and signed early.
  - (episode 3) Nora holds the forged certificate.
  - (episode 4) Adrian has called in Walter's debt, due Friday.
  - (episode 4) Eli suspects Nora and has sent the print card to the lab; the result is due Thursday.
  - (episode 4) Lena has withdrawn her promise and obeys Adrian.
  - (episode 4) It is Wednesday afternoon.
  - (episode 5) Adrian has promised to sign a delay on Thursday morning.
  - (episode 5) Adrian knows Nora holds the second phone and guesses it is uncopied.
  - (episode 5) It is Wednesday night; the cremation is still set for Friday at 9 a.m.
  - (episode 6) Eli has the print card back with the lab result.
  - (episode 6) Adrian has signed no delay.
  - (episode 6) Nora gave up the second phone to protect Walter; it is destroyed, with the recordings
    and photo.
  - (episode 6) It is Thursday morning.
  - (episode 7) Nora holds Walter's rosary.
  - (episode 7) Eli took the lip paint from Walter's pocket without knowing its meaning.
  - (episode 7) Walter has falsely confessed to murder and is in custody.
  - (episode 7) Eli knows the prints are Nora's.
  - (episode 8) Eli has agreed to bring Lena to the body before nine.
  - (episode 8) Eli holds Nora's license and the forged certificate, and will charge her.
  - (episode 8) Eli knows of the hoax, payment, burned phone, sedative and repainting.
  - (episode 8) It is Thursday night.
scenes:
- location: Cold room
  setting: interior
  time: day
  beats:
  - Minutes before nine, Lena refuses to look into the drawer, certain that her dose killed Celeste.
  - Nora lifts the Chapel Rose in one layer, and Lena sees a blue her sedative cannot cause.
  - Asked whom she told, Lena names Adrian, her lover, and sees that he let her carry his murder.
  - Lena signs the objection, and Eli warns that an autopsy will show poison but not whose.
  - 'Nora borrows the lip paint, restores the rose and hands it back: ''Then let him tell us what color
    they were.'''
