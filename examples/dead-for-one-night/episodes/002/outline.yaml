number: 2
title: Chapel Rose
hook: 'Fingers still inked, Nora holds the winking photo beside Celeste''s face: ''That''s not my color.'''
story: Nora finds left-handed Chapel Rose over blue lips. Walter orders her to leave it; she tosses him
  his lip paint, and his left hand catches it. He admits covering the poison before anyone came, believing
  her guilty. She shows the photo.
turn: Nora accuses her father and learns that he has been covering for her.
cliffhanger: 'Prep room. Walter holds out the desk phone: ''There''s your clue, child. Call Eli. Tell
  him whose hand it was.'''
cast:
- Nora
- Walter
- Celeste
places:
- Prep room
changes:
- Nora knows Walter painted over Celeste's blue lips before anyone else came.
- Walter knows of the hoax and believes Nora, but wants the body burned.
- Walter holds the lip paint; Celeste's lips are rose again.
- Nora knows her only clue would jail Walter.
