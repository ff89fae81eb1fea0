name: print card
looks:
- episode: 1
  scene: 1
  attribute: holder
  value: Eli, with Nora's prints on it
  quote: Eli carries the print card and tape to the door.
- episode: 4
  scene: 1
  attribute: holder
  value: Eli takes it to the lab
  quote: He leaves with the card. At Adrian's nod, Lena follows.
- episode: 6
  scene: 1
  attribute: holder
  value: Eli, in its brown envelope, with the lab result known
  quote: Eli walks in, the print card showing from its brown envelope.
- episode: 7
  scene: 1
  attribute: holder
  value: Eli, bagged
  quote: Eli bags it with the print card and steers him toward the door.
