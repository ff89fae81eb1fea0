recalled:
  goals:
  - Walter falsely confesses, making Nora's lies unbearable to her. (advance)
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
scenes:
- location: Crematory
  setting: interior
  time: day
  beats:
  - Adrian hands Nora a signed form that claims the second phone as his wife's effects instead of delaying
    the cremation.
  - Nora heads for the door, threatening to give it to Eli outside.
  - 'Adrian shows Walter''s signature on the removal slip: proof of the hoax jails her father too.'
  - Nora cannot call out, and lets Adrian take the phone.
  - Adrian throws it into the furnace and confirms Friday at nine.
  - 'As it melts, Eli walks in with the brown envelope: ''Ms. Vale. The lab called.'''
