number: 7
title: One True Sentence
hook: 'Eli slaps the print card on the steel table: ''You swore you never touched her.'''
story: Eli shuts off his recorder and asks Nora for one true sentence. She invents a makeup lesson. He
  takes out his cuffs, so Walter confesses to killing Celeste over the debt and making Nora move her.
  Eli arrests him.
turn: Walter answers the question Nora would not.
cliffhanger: 'Prep room. Led out in cuffs, Walter leaves his rosary in Nora''s hand: ''You lie so well,
  child. Just once more.'''
cast:
- Nora
- Eli
- Walter
places:
- Prep room
changes:
- Eli knows the prints are Nora's.
- Walter has falsely confessed to murder and is in custody.
- Eli took the lip paint from Walter's pocket without knowing its meaning.
- Nora holds Walter's rosary.
