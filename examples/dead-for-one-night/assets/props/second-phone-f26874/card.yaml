name: second phone
looks:
- episode: 2
  scene: 1
  attribute: holder
  value: Nora; it holds the photo of Celeste winking in gray corpse makeup
  quote: Fingers still inked, Nora holds the second phone beside Celeste's face. On it, Celeste winks
    through gray corpse makeup.
- episode: 4
  scene: 1
  attribute: holder
  value: Nora, in her apron
  quote: In her apron, Nora's hand closes on the second phone.
- episode: 5
  scene: 1
  attribute: holder
  value: Nora; gold with a cracked corner
  quote: Nora draws the phone against her chest. Adrian begins to smile.
- episode: 6
  scene: 1
  attribute: holder
  value: destroyed in the furnace by Adrian, with recordings and photo
  quote: Eyes wet, he tosses it into the furnace.
