genre: ''
core_plot: A funeral-home makeup artist is secretly hired to make a living woman look dead for one night.
  In the morning the woman is really dead, and the only fingerprints on her are the artist's.
characters: ''
world_setting: ''
