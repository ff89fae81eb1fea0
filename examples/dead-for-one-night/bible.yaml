title: Dead for One Night
logline: Paid $40,000 to make a living heiress look dead, a funeral makeup artist has 72 hours to prove
  who made it real.
premise:
  genre: Murder mystery, wrongly accused thriller, revenge
  core_plot: |-
    A funeral-home makeup artist is secretly hired to make a living woman look dead for one night. In the morning the woman is really dead, and the only fingerprints on her are the artist's.
    Funeral-home makeup artist Nora Vale secretly takes $40,000 to make heiress Celeste Ashford look dead for one night, so Celeste can escape her husband, Adrian. By morning Celeste is really dead, and the only fingerprints on her are Nora's. Nora wants the killer before the prints are matched to her. Her edge: someone repainted Celeste's lips after she left, left-handed, in a mortuary shade Nora never uses. But her proof, a photo of Celeste alive and winking in corpse makeup, also puts Nora at the scene. Adrian, who inherits once Celeste is cremated, hires Nora to prepare the body and keeps his scapegoat close. The cremation is in 72 hours. Every mourner knew a piece of the hoax, and each clue Nora uncovers incriminates someone she loves.
  characters: 'Nora Vale, 29: makeup artist, honest with the dead and a fluent liar to the living; holds
    Celeste''s second phone, with recordings of Adrian''s threats. Adrian Ashford, 42: widower who weeps
    sincerely for the wife he terrorized; owns the funeral home''s debt and has the record of Nora''s
    payment. Walter Vale, 61: Nora''s left-handed father, a devout undertaker who falsifies records; he
    repainted Celeste''s lips to hide poisoning, believing Nora did it, and keeps the forged certificate
    Dr. Shaw signed. Dr. Lena Shaw, 38: Celeste''s best friend, county medical examiner and Adrian''s
    secret lover; supplied the sedative and can expose Walter''s false records. Detective Eli Ross, 33:
    Nora''s rule-bound ex, who once buried evidence for her; holds her print card and decides when it
    reaches the lab.'
  world_setting: 'Vale & Daughter Funeral Home in a present-day small town: prep room, cold room, viewing
    chapel, office and crematory, plus Celeste''s bedroom. Two rules: the body is cremated Friday at 9
    a.m. unless next of kin or the medical examiner objects; and the cold room opens only with a personal
    code, logging every entry to Detective Ross''s phone.'
cast:
- name: Nora
  aliases:
  - Nora Vale
  look: 29, wiry, tired gray eyes, black hair pinned with a lip brush, charcoal apron, foundation swatches
    striping her left wrist.
  role: The lead; funeral-home makeup artist, honest with the dead, a fluent liar to the living.
  want: To name Celeste's killer before her prints are matched and the body burns.
  voice: Dry and quick; lies in smooth detail, confesses only to corpses, names colors exactly.
  secret: Took $40,000 to fake Celeste's death and kept her second phone. Adrian knows about the payment;
    Walter saw her leave.
- name: Adrian
  aliases:
  - Adrian Ashford
  - Mr. Ashford
  look: 42, tall, silver temples, red-rimmed eyes, black cashmere coat, his wife's pearl earring pinned
    to his lapel.
  role: Nora's client, creditor and opponent; widower and expert debt negotiator who weeps sincerely for
    the wife he terrorized.
  want: Friday's cremation, releasing the inheritance that covers his secret losses, with Nora blamed.
  voice: Soft, courteous, never hurried; phrases threats as favors with repayment terms.
  secret: Learned the hoax from Lena, then gave Celeste poison as her wake-up dose, wearing gloves. Nobody
    else knows.
- name: Walter
  aliases:
  - Walter Vale
  look: 61, stooped, broad, white crew cut, shiny black suit, wooden rosary wound around his left hand.
  role: Nora's left-handed father; devout undertaker who falsifies records and owes Adrian the funeral
    home.
  want: To burn the body before anyone can accuse Nora.
  voice: Slow funeral euphemisms and scraps of scripture; never says dead.
  secret: Repainted Celeste's lips to hide poisoning, believing Nora did it; only he knows. Lena knows
    he falsified records for pauper burials.
- name: Lena
  aliases:
  - Dr. Lena Shaw
  - Dr. Shaw
  look: 38, angular, cropped copper hair, camel coat over scrubs, glasses mended with blue suture thread.
  role: County medical examiner whose objection Nora needs; Celeste's best friend.
  want: To prevent an autopsy, fearing her sedative killed Celeste.
  voice: Clipped and clinical; corrects people's numbers when frightened.
  secret: Adrian's lover; supplied the sedative and signed the certificate before Celeste died. Adrian
    knows everything; Walter knows about the certificate.
- name: Eli
  aliases:
  - Eli Ross
  - Detective Ross
  look: 33, stocky, dark skin, close beard, brown field jacket, scar splitting his right eyebrow.
  role: Nora's rule-bound ex; the detective who decides when her print card reaches the lab.
  want: One clean case, even if it means arresting Nora.
  voice: Short questions; states the time aloud and says Ms. Vale when hurt.
  secret: Once buried evidence for Nora, which she knows. He dismissed Celeste's plea for protection last
    month; only Adrian knows.
- name: Celeste
  aliases:
  - Celeste Ashford
  look: 34, slight, long ash-blond hair, ivory silk nightgown, a single pearl earring.
  role: Nora's secret client, the dead heiress; seen alive in flashbacks and recordings.
  want: To escape Adrian, whoever has to carry the risk.
  voice: Breathless gallows jokes; turns orders into dares.
  secret: Set her bedside speaker to record that night, backing up to her second phone's locked folder.
    Nobody knows.
locations:
- name: Prep room
  aliases: []
  look: Green-tiled room under a white surgical lamp; central steel table, mirrored cosmetics cabinet,
    office desk alcove.
- name: Cold room
  aliases: []
  look: Narrow blue-lit vault; keypad beside the heavy door, wall of steel drawers.
- name: Viewing chapel
  aliases: []
  look: Six pews in amber light; casket stand and oak lectern before a velvet curtain.
- name: Crematory
  aliases: []
  look: Bare brick under orange glow; steel furnace with a red start button, large wall clock.
- name: Celeste's bedroom
  aliases: []
  look: Cream room in low lamplight; canopy bed, vanity with a small speaker.
props:
- name: second phone
  aliases: []
  look: Small gold phone with a cracked corner.
  purpose: Nora has it; holds Adrian's recorded threats, the photo of Celeste winking in corpse makeup,
    and a locked folder.
- name: print card
  aliases: []
  look: White card with ten black fingerprints, in a brown envelope.
  purpose: Eli has it; at the lab it will match Nora to the body.
- name: forged certificate
  aliases: []
  look: Blue-bordered death certificate, signed in green ink.
  purpose: Walter keeps it; Lena signed it hours before Celeste died.
- name: lip paint
  aliases: []
  look: Dented brass pot of mortuary color labeled Chapel Rose.
  purpose: Walter has it; the shade on Celeste's lips, which Nora never uses.
rules:
- Celeste is cremated Friday at 9 a.m. unless next of kin or the medical examiner objects.
- The cold room opens only with a personal code, logging every entry to Eli's phone.
- Adrian inherits only once Celeste is cremated.
- Celeste is really dead, and the only fingerprints on her are Nora's.
