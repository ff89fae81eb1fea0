name: lip paint
looks:
- episode: 2
  scene: 1
  attribute: holder
  value: Walter, in his pocket
  quote: He brushes the lips rose again and pockets the lip paint.
- episode: 7
  scene: 1
  attribute: holder
  value: Eli, bagged; he does not know its meaning
  quote: Eli bags it with the print card and steers him toward the door.
- episode: 9
  scene: 1
  attribute: holder
  value: Eli
  quote: She finishes the lips and drops the lip paint back in his palm.
