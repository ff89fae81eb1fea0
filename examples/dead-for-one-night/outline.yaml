stages:
- Nora unzips a body bag to wake Celeste and finds her really dead, as Eli lifts prints from the skin
  and takes Nora's print card. Adrian hires Nora to prepare his wife for Friday's cremation and whispers
  that he knows about the $40,000.
- Nora traces the repainted lips to Walter, who was covering for her, then uses his forged certificate
  to force Lena to admit the sedative and promise an objection. Adrian calls in Walter's debt and frightens
  Lena into silence, so Nora plays him his recorded threats to force a delay.
- Her blackmail tells Adrian she has the second phone; he takes it and burns it, and the prints match.
  Walter confesses to save her, so Nora's lies now threaten her father's life rather than her own.
- Nora gives Eli the whole truth, accepting charges, and shows Lena the blue lips under the lip paint,
  which no sedative causes; Lena objects at the furnace. Nora baits Adrian into citing those blue lips,
  which Walter covered before anyone but the killer could have seen them.
ending: Adrian is arrested with the body unburned and the inheritance lost. Nora loses her license, and
  she and Walter, finally honest with each other, face their charges together.
unsuited:
- flee
- impersonate
- rescue
- reveal_identity
- wager
anchors:
- first_episode: 1
  episode: 5
  stage: 2
  event: In the viewing chapel, with Lena's promised objection withdrawn and Walter's debt called in,
    Nora plays Adrian his own recorded threat from the second phone and demands that he postpone the cremation.
  cliffhanger: 'Wednesday night, viewing chapel, Nora and Adrian alone. He agrees to sign a delay in the
    morning, then looks at the gold phone in her hand: ''I searched the whole house for that. Is it the
    only copy?'' Nora answers a beat too late.'
  true_after: About 36 hours have passed; cremation is still set for Friday at 9 a.m. Nora holds the second
    phone, uncopied, and the forged certificate. Walter holds the lip paint. Eli has sent the print card
    to the lab, result due Thursday. Nora knows Walter painted over Celeste's blue lips before anyone
    else came, and that Lena supplied the sedative and signed early. Walter knows of the hoax and sides
    with Nora but still wants the body burned. Lena obeys Adrian. Adrian knows of the payment and the
    phone. No injuries.
  still_hidden: Nobody knows Adrian poisoned Celeste. Only Nora and Walter know of the repainting; Lena
    and Eli have never seen the blue lips, and Lena believes her sedative killed Celeste. Eli does not
    know of the hoax, payment or phone. Nora does not know of the affair.
- first_episode: 6
  episode: 10
  stage: 4
  event: At the furnace, with Lena's objection lodged and Celeste's lips painted rose, Nora goads Adrian
    by saying Celeste looked peaceful; he snaps that her lips were blue. Walter covered them before Adrian
    officially saw her, so Eli arrests him.
  cliffhanger: 'Crematory, Friday, just after 9 a.m. As Adrian is led out in cuffs, Nora lays down her
    lip brush, takes Walter''s left hand and tells Eli: ''Nora Vale. I''ll start from the beginning.'''
  true_after: 72 hours have passed. The body is unburned and held for autopsy; Adrian is arrested and
    inherits nothing. The second phone is destroyed. Eli holds the matched print card, forged certificate
    and lip paint. Everyone knows of the hoax, repainting, sedative and murder. Walter has withdrawn his
    false confession. Nora surrenders her license; she, Walter and Lena face charges. No injuries.
  still_hidden: Nothing about the murder. Eli's old burial of evidence remains between him and Nora.
setups:
- plant: Adrian tells Eli on the record that he was away all night and first saw Celeste after Walter
    had laid her out, her lips pink as on their wedding day. Eli writes it down.
  planted_in: 1
  payoff: 'When Adrian says her lips were blue, Eli reads back that statement: only someone with her before
    Walter came could have seen it.'
  paid_in: 10
