recalled:
  goals:
  - Nora learns Walter covered the blue lips before anyone came. (complete)
  planned:
  - (episode 1) Adrian has hired Nora, and she knows he knows about the $40,000.
  - (episode 1) Eli wrote down that Adrian was away all night and first saw Celeste after Walter laid
    her out, lips pink.
  - (episode 1) Nora has sworn to Eli that she never touched Celeste.
  - (episode 1) Eli holds Nora's print card and one person's prints lifted from Celeste.
  - (episode 1) It is Tuesday morning; Celeste is dead and will be cremated Friday at 9 a.m.
scenes:
- location: Prep room
  setting: interior
  time: day
  beats:
  - Nora holds the winking photo beside Celeste's face, sees the wrong color and swabs it to find blue.
  - Walter orders her to leave it; she names the left-handed strokes and tosses him the lip paint from
    his jacket, which he catches left-handed.
  - Accused, Walter says he covered the poison before anyone came because he saw her leave that night.
  - Nora shows him the photo and admits the hoax; he believes her, but repaints the lips and insists on
    the furnace.
  - When Nora protests that the lips are her only clue, Walter holds out the desk phone and dares her
    to name him to Eli.
