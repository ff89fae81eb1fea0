recalled:
  goals:
  - Nora baits Adrian into naming the blue lips, and Eli arrests him. (payoff)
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
  - (episode 9) Celeste's lips are rose again, and Eli holds the lip paint.
  - (episode 9) Lena has signed the objection; Adrian does not know.
  - (episode 9) Nora and Eli know Lena is Adrian's lover and told him of the hoax.
  - (episode 9) Lena and Eli have seen the blue lips; Lena knows her sedative did not kill Celeste.
  - (episode 9) It is Friday, shortly before 9 a.m.
scenes:
- location: Crematory
  setting: interior
  time: day
  beats:
  - At nine Adrian reaches for the red button, Lena covers it with her objection, and he blames Nora.
  - Nora insists Celeste died peacefully, happy to be leaving him, until he snaps that her lips were blue.
  - Everyone looks at the rose lips; Walter says when he painted them, and Eli reads back Adrian's statement.
  - Eli arrests Adrian, and Lena holds the body for autopsy, ending the inheritance.
  - Walter withdraws his confession, and Eli tells the three that they face charges and Nora's license
    is gone.
  - Nora lays down her lip brush, takes Walter's left hand and starts from the beginning.
