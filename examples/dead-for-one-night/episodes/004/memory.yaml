recalled:
  goals:
  - Lena sees the blue lips and signs the objection. (turn)
  planned:
  - (episode 1) Adrian has hired Nora, and she knows he knows about the $40,000.
  - (episode 1) Eli wrote down that Adrian was away all night and first saw Celeste after Walter laid
    her out, lips pink.
  - (episode 1) Nora has sworn to Eli that she never touched Celeste.
  - (episode 1) Eli holds Nora's print card and one person's prints lifted from Celeste.
  - (episode 2) Nora knows her only clue would jail Walter.
  - (episode 2) Walter holds the lip paint; Celeste's lips are rose again.
  - (episode 2) Walter knows of the hoax and believes Nora, but wants the body burned.
  - (episode 2) Nora knows Walter painted over Celeste's blue lips before anyone else came.
  - (episode 3) Adrian has phoned Lena, unknown to Nora.
  - (episode 3) Lena has promised to object on Wednesday; she believes her sedative killed Celeste.
  - (episode 3) Lena knows Nora painted Celeste alive at eleven.
  - (episode 3) Nora knows Lena supplied the sedative and signed early.
  - (episode 3) Nora holds the forged certificate.
scenes:
- location: Viewing chapel
  setting: interior
  time: day
  beats:
  - Adrian holds Lena's unsigned objection and asks whose sedative they will find, as Nora brings in Eli
    and Walter.
  - Lena caps her pen, declares the death natural and says Nora pressured her.
  - Nora reaches for the forged certificate, but Lena invites her to say how she knows anything about
    that night, and she lets go.
  - Eli, now suspicious, calls in the print card for a Thursday result and leaves with it.
  - Adrian tucks a demand for the whole debt into Walter's pocket, and Nora's hand closes on the second
    phone.
