name: forged certificate
looks:
- episode: 3
  scene: 2
  attribute: holder
  value: Nora
  quote: Nora leaves with the forged certificate.
- episode: 4
  scene: 1
  attribute: holder
  value: Nora, in her apron, not shown to Eli
  quote: She pushes the paper back down.
- episode: 8
  scene: 1
  attribute: holder
  value: Eli
  quote: He pockets the license, the forged certificate and the recorder.
