recalled:
  goals:
  - Walter falsely confesses, making Nora's lies unbearable to her. (setup)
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
scenes:
- location: Viewing chapel
  setting: interior
  time: night
  beats:
  - Adrian's recorded threat stops him in the dark aisle, and Nora steps out to demand a postponement.
  - Adrian counters with the $40,000, then offers to forgive Walter's debt for her silence.
  - Nora refuses and dials Eli, willing to fall with him.
  - Adrian yields and promises to sign a delay in the morning, so she cancels the call.
  - He studies the second phone and asks if it is the only copy; Nora answers a beat too late.
