recalled:
  goals:
  - Walter falsely confesses, making Nora's lies unbearable to her. (complete)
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
  - (episode 4) It is Wednesday afternoon.
  - (episode 5) Adrian knows Nora holds the second phone and guesses it is uncopied.
  - (episode 5) It is Wednesday night; the cremation is still set for Friday at 9 a.m.
  - (episode 6) Eli has the print card back with the lab result.
  - (episode 6) Nora gave up the second phone to protect Walter; it is destroyed, with the recordings
    and photo.
  - (episode 6) It is Thursday morning.
scenes:
- location: Prep room
  setting: interior
  time: day
  beats:
  - Eli slaps down the matched print card, shuts off his recorder and asks Nora for one true sentence.
  - Nora invents a makeup lesson, and Eli takes out his cuffs.
  - Walter steps between them and confesses to killing Celeste over the debt and making Nora move her.
  - Nora protests but cannot say how she knows better, so Eli cuffs Walter and bags the lip paint from
    his pocket.
  - Led out, Walter leaves his rosary in her hand and asks her to lie just once more.
