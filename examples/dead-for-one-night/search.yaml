- first_episode: 1
  last_episode: 5
  candidates:
  - id: 0
    parent: null
    event: Nora unzips the bag to wake Celeste and finds her dead, just as Adrian brings Eli in to lift
      prints and kindly suggests the staff be printed for elimination. Once Nora has sworn she never touched
      Celeste and inked the print card, Adrian hires her for Friday and whispers, 'Forty thousand.'
    pattern:
      cause: rival_advance
      method: set_trap
      outcome: greater_threat
      response: conceal
    scores:
      logic: 0.9
      drive: 0.9
      appeal: 0.9
      novelty: 1.0
    score: 0.93
    verdict: chosen
    why: Nora is mostly reactive
  - id: 1
    parent: null
    event: Finding Celeste really dead as Eli lifts prints, Nora claims she carelessly handled the body
      without gloves this morning. Eli's cold room log shows she never entered, so he takes her print
      card, and Adrian forgives her aloud while whispering about the $40,000.
    pattern:
      cause: own_mistake
      method: take_blame
      outcome: backfire
      response: change_plan
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.8
      novelty: 1.0
    score: 0.81
    why: A caught lie makes her the suspect too early
  - id: 2
    parent: null
    event: Nora finds Celeste really dead and, as Eli takes her print card, starts to ask for an autopsy.
      Adrian embraces her, whispers that he can trace the $40,000, and makes her agree aloud to prepare
      his wife for Friday's cremation.
    pattern:
      cause: suspicion
      method: blackmail
      outcome: power_shifts
      response: investigate
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.7
      novelty: 1.0
    score: 0.84
    verdict: kept
    why: Adrian shows his hand too plainly
  - id: 3
    parent: null
    event: With Celeste dead in the bag and her own prints inked, Nora offers Eli a report of every mark
      on the body if he holds the print card one day. He agrees, but Adrian hires her on the spot and
      whispers that $40,000 should buy a report with nothing in it.
    pattern:
      cause: deadline
      method: bargain
      outcome: costly_win
      response: commit
    scores:
      logic: 0.5
      drive: 0.7
      appeal: 0.6
      novelty: 1.0
    score: 0.71
    why: Asking for a delay incriminates her; Eli yields too easily
  - id: 4
    parent: 0
    event: Nora shows Walter the repainted lips and begs him to stall; he instead asks Adrian to burn
      the body tonight. Adrian politely refuses, and Nora, seeing Chapel Rose on her father's left cuff,
      realizes whom she just confided in.
    pattern:
      cause: loved_one_in_danger
      method: betray
      outcome: ally_lost
      response: investigate
    scores:
      logic: 0.5
      drive: 0.6
      appeal: 0.7
      novelty: 1.0
    score: 0.71
    why: Adrian has little reason to refuse
  - id: 5
    parent: 0
    event: Walter bars Nora from the body, admitting he painted over its blue lips because he thinks she
      is a poisoner. She shows him the photo of Celeste winking, and he takes her side but still insists
      on the furnace.
    pattern:
      cause: suspicion
      method: win_over_enemy
      outcome: ally_gained
      response: forgive
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.6
      novelty: 1.0
    score: 0.79
    why: Walter volunteers the answer; no detection
  - id: 6
    parent: 0
    event: Comparing the body with the winking photo, Nora finds left-handed strokes of Chapel Rose over
      blue lips and tosses Walter the lip paint, which he catches left-handed. He admits covering the
      poison before anyone came because he thought she did it, so her only clue would jail her father.
    pattern:
      cause: suspicion
      method: find_clue
      outcome: secret_exposed
      response: conceal
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.9
      novelty: 0.938
    score: 0.881
    verdict: chosen
    why: Nora would already know he is left-handed
  - id: 7
    parent: 0
    event: Nora threatens to hand Eli Walter's false burial records unless he explains the Chapel Rose
      on Celeste's lips. He admits hiding the poison for her sake, then locks away the lip paint, wounded
      that she would ruin him.
    pattern:
      cause: deadline
      method: blackmail
      outcome: costly_win
      response: change_plan
    scores:
      logic: 0.5
      drive: 0.6
      appeal: 0.6
      novelty: 1.0
    score: 0.69
    why: Only Lena knows the burial records; pre-empts later blackmail
  - id: 8
    parent: 2
    event: Afraid Nora will ask for an autopsy again, Walter cancels her cold room code in front of Eli.
      Locked away from the body, she sees Chapel Rose on her father's left cuff and knows who repainted
      the lips.
    pattern:
      cause: loved_one_in_danger
      method: betray
      outcome: resource_lost
      response: investigate
    scores:
      logic: 0.6
      drive: 0.6
      appeal: 0.7
      novelty: 0.938
    score: 0.721
    why: Lockout obstructs the job Adrian gave her
  - id: 9
    parent: 2
    event: Cornered over the $40,000, Nora tells Walter about the hoax and shows him the winking photo.
      Shaken, he admits painting over Celeste's blue lips to protect her, which makes him an accessory
      if she goes to Eli.
    pattern:
      cause: own_mistake
      method: confess
      outcome: forced_together
      response: conceal
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.6
      novelty: 1.0
    score: 0.82
    why: Two static confessions
  - id: 10
    parent: 2
    event: Walter, sure Nora is a poisoner, starts wheeling the body to the furnace early until she blocks
      him with the winking photo. He believes her and admits the repainting, but gives her only until
      Friday.
    pattern:
      cause: deadline
      method: win_over_enemy
      outcome: ally_gained
      response: commit
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.8
      novelty: 1.0
    score: 0.78
    why: Spends the furnace early, strains the Friday rule
  - id: 11
    parent: 2
    event: 'Preparing Celeste as ordered, Nora lifts a left-handed stroke of Chapel Rose and finds blue
      beneath, then pulls the lip paint from Walter''s pocket. He says he covered it before anyone came
      because he saw her leave that night: her one clue points to her father.'
    pattern:
      cause: suspicion
      method: find_clue
      outcome: secret_exposed
      response: change_plan
    scores:
      logic: 0.9
      drive: 0.8
      appeal: 0.8
      novelty: 0.938
    score: 0.871
    verdict: kept
    why: Walter has yet to learn of the hoax
  - id: 12
    parent: 6
    event: Having sworn to Walter she will leave it alone, Nora takes the forged certificate from his
      Bible and shows Lena that she signed it before Celeste's death. Lena admits the sedative and promises
      an objection, but warns that an autopsy will bring Walter's false records out with it.
    pattern:
      cause: deadline
      method: betray
      outcome: costly_win
      response: commit
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.7
      novelty: 1.0
    score: 0.84
    why: Lena folds quickly
  - id: 13
    parent: 6
    event: Nora lays Walter's forged certificate before Lena and offers to swear she stole the sedative
      herself if Lena stops the cremation. Lena admits supplying it and promises to object, taking Nora's
      promise as her insurance.
    pattern:
      cause: loved_one_in_danger
      method: take_blame
      outcome: costly_win
      response: commit
    scores:
      logic: 0.5
      drive: 0.7
      appeal: 0.6
      novelty: 1.0
    score: 0.71
    why: Taking blame undercuts Nora's goal
  - id: 14
    parent: 6
    event: Nora tells Lena she painted Celeste alive at eleven, then lays down Walter's forged certificate,
      signed at nine, and deliberately overstates the sedative dose. Lena corrects the number before she
      can stop herself and, caught, promises an objection.
    pattern:
      cause: deadline
      method: confess
      outcome: power_shifts
      response: give_ultimatum
    scores:
      logic: 0.9
      drive: 0.9
      appeal: 0.9
      novelty: 1.0
      chain: 0.774
    score: 0.93
    verdict: chosen
    why: The times need to be very clear
  - id: 15
    parent: 6
    event: Nora shows Lena the forged certificate, then asks her to brush her best friend's hair for the
      viewing. Lena breaks, admits the sedative and promises to object by Wednesday evening.
    pattern:
      cause: old_guilt
      method: win_over_enemy
      outcome: ally_gained
      response: seek_help
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.7
      novelty: 1.0
    score: 0.76
    why: Soft; grief overrides fear too easily
  - id: 16
    parent: 11
    event: Nora takes Walter's forged certificate and tells Lena that Celeste swallowed twice the planned
      sedative; Lena corrects the dose she should know nothing about. Faced with her own early signature,
      she promises an objection.
    pattern:
      cause: loved_one_in_danger
      method: set_trap
      outcome: clean_win
      response: give_ultimatum
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.8
      novelty: 1.0
      chain: 0.774
    score: 0.86
    verdict: kept
    why: The win costs nothing
  - id: 17
    parent: 11
    event: Nora brings Lena the forged certificate and offers to keep it from Eli if Lena will find out
      how her friend died. Lena admits the sedative and promises to object, provided Nora stands beside
      her.
    pattern:
      cause: deadline
      method: win_over_enemy
      outcome: ally_gained
      response: commit
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.5
      novelty: 1.0
    score: 0.75
    why: Talky, little surprise
  - id: 18
    parent: 11
    event: Nora confesses the hoax to Walter, who hands over the forged certificate, and she repeats the
      confession to Lena with the paper on the table. Lena admits the sedative and agrees to object, but
      can now put Nora in the bedroom.
    pattern:
      cause: own_mistake
      method: confess
      outcome: forced_together
      response: seek_help
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.6
      novelty: 1.0
    score: 0.82
    why: Same confession twice
  - id: 19
    parent: 11
    event: Nora hugs Walter, lifts the forged certificate from his coat and uses it to make Lena admit
      the sedative and promise an objection. Lena retaliates by telling Walter that his pauper records
      will be opened too, thanks to his daughter.
    pattern:
      cause: deadline
      method: betray
      outcome: costly_win
      response: commit
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.8
      novelty: 1.0
    score: 0.83
    why: Three beats in one episode
  - id: 20
    parent: 6
    event: Nora sets Walter's forged certificate, signed at nine, beside Lena and repeats the joke Celeste
      made at eleven about trusting only her best friend's dose. Lena breaks, admits the sedative and
      promises an objection, while Nora keeps the certificate as surety.
    pattern:
      cause: old_guilt
      method: win_over_enemy
      outcome: ally_gained
      response: commit
    mutated_from: 14
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.7
      novelty: 1.0
    score: 0.84
    why: Lena gives way on guilt alone
  - id: 21
    parent: 14
    event: 'As Lena uncaps her green pen to object, Adrian offers her a trade: ashes cannot be tested
      for a sedative. She tears up the form, and he calls in Walter''s debt as the price of Nora''s meddling.'
    pattern:
      cause: rival_advance
      method: bargain
      outcome: ally_lost
      response: strike_back
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.7
      novelty: 0.938
      chain: 0.911
    score: 0.821
    verdict: kept
    why: Nora only watches; print card not sent
  - id: 22
    parent: 14
    event: When Adrian asks who talked Lena into objecting, Walter says he did, to shield Nora. Adrian
      calls in his debt on the spot, and Lena, seeing what crossing him costs, withdraws.
    pattern:
      cause: loved_one_in_danger
      method: take_blame
      outcome: resource_lost
      response: strike_back
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.6
      novelty: 1.0
    score: 0.74
    why: Pre-empts Walter's later confession
  - id: 23
    parent: 14
    event: Adrian takes Lena's hand before she can sign and tenderly forgives her for whatever an autopsy
      might find. She withdraws and names Nora, and he hands Walter a demand for the whole debt.
    pattern:
      cause: rival_advance
      method: win_over_enemy
      outcome: ally_lost
      response: change_plan
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.7
      novelty: 0.938
    score: 0.821
    why: Hints at the affair too openly
  - id: 24
    parent: 14
    event: Nora brings Eli to the chapel to receive the objection, but Lena, warned by Adrian what an
      autopsy would find, declares the death natural and says Nora pressured her. Eli sends the print
      card to the lab, and Adrian calls in Walter's debt.
    pattern:
      cause: old_guilt
      method: betray
      outcome: backfire
      response: strike_back
    scores:
      logic: 0.9
      drive: 1.0
      appeal: 0.9
      novelty: 1.0
      chain: 0.955
    score: 0.95
    verdict: chosen
    why: Three blows crowd one minute
  - id: 25
    parent: 16
    event: Adrian meets Lena at the lectern and promises that no one will ever test Celeste's blood. She
      withdraws her objection in front of Nora, and he calls in Walter's debt.
    pattern:
      cause: rival_advance
      method: win_over_enemy
      outcome: ally_lost
      response: strike_back
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.5
      novelty: 1.0
    score: 0.75
    why: Flat and expected
  - id: 26
    parent: 16
    event: Unable to sign, Lena confesses Nora's pressure to Adrian in front of her. He absolves Lena,
      pockets the blank objection and calls in Walter's debt.
    pattern:
      cause: old_guilt
      method: confess
      outcome: greater_threat
      response: change_plan
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.6
      novelty: 0.938
    score: 0.721
    why: Lena folds unprompted
  - id: 27
    parent: 16
    event: Having scared Lena off, Adrian offers to cancel Walter's debt if Nora hands over the forged
      certificate. She refuses in front of her father, and Adrian makes the whole sum due Friday.
    pattern:
      cause: debt
      method: bargain
      outcome: resource_lost
      response: strike_back
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.7
      novelty: 1.0
    score: 0.81
    why: Lena's reversal is off screen
  - id: 28
    parent: 16
    event: Desperate to see the body burned, Walter tells Adrian about the coming objection. Adrian silences
      Lena with one question about her drug cabinet, then calls in Walter's debt anyway.
    pattern:
      cause: loved_one_in_danger
      method: betray
      outcome: ally_lost
      response: give_ultimatum
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.8
      novelty: 0.837
    score: 0.781
    why: Strains Walter siding with Nora
- first_episode: 6
  last_episode: 10
  candidates:
  - id: 0
    parent: null
    event: On Thursday morning Adrian comes to the crematory weeping, signs the delay and begs to hear
      Celeste's voice once more. When Nora holds out the second phone, he twists it from her and throws
      it into the furnace with the signed delay.
    pattern:
      cause: own_mistake
      method: feign_defeat
      outcome: resource_lost
      response: change_plan
    scores:
      logic: 0.7
      drive: 0.9
      appeal: 0.8
      novelty: 1.0
    score: 0.85
    verdict: kept
    why: Nora looks gullible
  - id: 1
    parent: null
    event: Adrian claims the second phone as his wife's effects, to be burned on next of kin's order,
      while Eli waits outside. Unable to protest without exposing the winking photo, Nora watches it go
      into the furnace.
    pattern:
      cause: rival_advance
      method: invoke_rule
      outcome: resource_lost
      response: conceal
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.8
      novelty: 0.817
    score: 0.825
    verdict: chosen
    why: Leans on a new rule about effects
  - id: 2
    parent: null
    event: Adrian shows Nora a complaint naming Walter as the man who moved the body and gives her one
      minute to trade the second phone for it. She hands it over to save her father, and he burns it and
      leaves the delay unsigned.
    pattern:
      cause: loved_one_in_danger
      method: sacrifice
      outcome: resource_lost
      response: commit
    scores:
      logic: 0.6
      drive: 0.8
      appeal: 0.7
      novelty: 1.0
    score: 0.78
    why: The complaint comes from nowhere
  - id: 3
    parent: null
    event: Negotiating the delay, Adrian offers three prices for the copies and reads from Nora's answers
      that none exist. He takes the second phone out of her apron and drops it in the furnace.
    pattern:
      cause: own_mistake
      method: display_skill
      outcome: backfire
      response: withdraw
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.6
      novelty: 0.938
    score: 0.801
    why: Repeats the only-copy beat
  - id: 4
    parent: 0
    event: When Eli comes with the matched print card, Walter paints a perfect left-handed stroke of Chapel
      Rose to prove he handled Celeste last, and claims he killed her. Eli cuffs him instead of Nora.
    pattern:
      cause: loved_one_in_danger
      method: display_skill
      outcome: false_belief
      response: change_plan
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.8
      novelty: 0.938
    score: 0.761
    why: Risks leaking the repainting to Adrian
  - id: 5
    parent: 0
    event: Eli arrives at the viewing with the matched print card, and Walter takes the lectern and tells
      the mourners he killed Celeste over the debt. Nora's sworn lie leaves her nothing to contradict
      him with, and Eli cuffs her father.
    pattern:
      cause: loved_one_in_danger
      method: go_public
      outcome: greater_threat
      response: commit
    scores:
      logic: 0.8
      drive: 0.8
      appeal: 0.8
      novelty: 0.938
    score: 0.841
    why: Needs a crowd; Nora is passive
  - id: 6
    parent: 0
    event: Eli lays down the matched print card and gives Nora one chance to tell him the truth. She lies
      again, so Walter confesses to the murder and is taken in her place.
    pattern:
      cause: own_mistake
      method: test_loyalty
      outcome: ally_lost
      response: change_plan
    scores:
      logic: 0.9
      drive: 0.9
      appeal: 0.8
      novelty: 0.837
    score: 0.861
    why: Confession must explain her prints
  - id: 7
    parent: 0
    event: With the phone gone, Nora pulls the furnace igniter, and Eli catches her as he brings the print
      match. Walter says she acted on his orders and confesses to the killing.
    pattern:
      cause: deadline
      method: sabotage
      outcome: backfire
      response: seek_help
    scores:
      logic: 0.6
      drive: 0.6
      appeal: 0.7
      novelty: 0.925
    score: 0.718
    why: Two developments; furnace needs repair
  - id: 8
    parent: 1
    event: Nora jams the furnace to buy a day, just before Eli brings the print match. Walter claims both
      the damage and the murder, and is arrested while Adrian orders a repair.
    pattern:
      cause: deadline
      method: sabotage
      outcome: backfire
      response: change_plan
    scores:
      logic: 0.6
      drive: 0.6
      appeal: 0.6
      novelty: 0.925
    score: 0.698
    why: Sabotage is a detour
  - id: 9
    parent: 1
    event: Eli shows Nora the matched print card and asks, off the record, for one true sentence. She
      gives him another lie, and Walter fills the silence with a murder confession.
    pattern:
      cause: suspicion
      method: test_loyalty
      outcome: ally_lost
      response: commit
    scores:
      logic: 0.9
      drive: 0.9
      appeal: 0.8
      novelty: 0.938
    score: 0.891
    verdict: chosen
    why: Quiet staging
  - id: 10
    parent: 1
    event: Eli opens his cuffs for Nora with the matched print card on the table, and Walter puts his
      own wrists in them, saying he killed Celeste and made Nora move her. Nora's lies have now bought
      her freedom with her father's life.
    pattern:
      cause: loved_one_in_danger
      method: sacrifice
      outcome: greater_threat
      response: change_plan
    scores:
      logic: 0.9
      drive: 0.9
      appeal: 0.9
      novelty: 0.938
    score: 0.911
    verdict: kept
    why: An expected sacrifice
  - id: 11
    parent: 1
    event: Walter pretends to give Nora up and sends her for her coat as Eli brings the match. She returns
      to find her father signing a murder confession.
    pattern:
      cause: loved_one_in_danger
      method: feign_defeat
      outcome: false_belief
      response: strike_back
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.7
      novelty: 0.938
    score: 0.791
    why: Key act occurs off screen
  - id: 12
    parent: 1
    event: Eli sets the matched print card between Nora and Walter and says that only two people have
      cold room codes, so one of them leaves with him. Nora reaches for another lie, and Walter confesses
      to the murder before she can finish it.
    pattern:
      cause: suspicion
      method: test_loyalty
      outcome: ally_lost
      response: change_plan
    mutated_from: 10
    scores:
      logic: 0.7
      drive: 0.9
      appeal: 0.8
      novelty: 0.938
    score: 0.831
    why: Cold room codes say little about a bedroom death
  - id: 13
    parent: 10
    event: Eli offers to lose the print match and let Walter's confession stand, to see what Nora will
      do. She switches on his recorder and gives him the hoax, the $40,000 and the forged certificate,
      winning one night with the body at the price of charges.
    pattern:
      cause: loved_one_in_danger
      method: test_loyalty
      outcome: ally_gained
      response: commit
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.7
      novelty: 0.938
    score: 0.841
    why: Third spoken confession of the season
  - id: 14
    parent: 10
    event: Nora tells Adrian he has won and asks only to finish Celeste's face. With his permission secured,
      she hands Eli the forged certificate and her full statement.
    pattern:
      cause: deadline
      method: feign_defeat
      outcome: false_belief
      response: change_plan
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.5
      novelty: 0.925
    score: 0.727
    why: Buries the key choice
  - id: 15
    parent: 10
    event: Nora summons Eli by punching her cold room code and recreates Celeste's corpse makeup on her
      own face, bare-handed, leaving prints exactly where he found them. Having proved the hoax and her
      own crime, she hands over the forged certificate, and he gives her until nine.
    pattern:
      cause: loved_one_in_danger
      method: display_skill
      outcome: costly_win
      response: commit
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 1.0
      novelty: 0.938
      chain: 0.749
    score: 0.901
    verdict: kept
    why: Makeup must be compressed into a minute
  - id: 16
    parent: 10
    event: At Thursday's vigil Nora takes the lectern and tells the mourners she was paid to fake Celeste's
      death. Eli charges her and doubts Walter's story, but Adrian still refuses any delay.
    pattern:
      cause: old_guilt
      method: go_public
      outcome: secret_exposed
      response: seek_help
    scores:
      logic: 0.6
      drive: 0.6
      appeal: 0.7
      novelty: 0.925
    score: 0.718
    why: Needs a crowd and warns Adrian
  - id: 17
    parent: 9
    event: Nora thanks Adrian for sparing her and promises a beautiful cremation. Once he has left satisfied,
      she gives Eli the truth and the forged certificate.
    pattern:
      cause: deadline
      method: feign_defeat
      outcome: false_belief
      response: change_plan
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.5
      novelty: 0.938
    score: 0.731
    why: Split, low tension
  - id: 18
    parent: 9
    event: Nora wrecks Walter's confession by asking him, before Eli, to describe the poison, which he
      cannot. She supplies the true story herself and is charged.
    pattern:
      cause: loved_one_in_danger
      method: sabotage
      outcome: costly_win
      response: commit
    scores:
      logic: 0.8
      drive: 0.7
      appeal: 0.6
      novelty: 0.938
    score: 0.781
    why: Repeats the trick used on Lena
  - id: 19
    parent: 9
    event: Nora punches her cold room code until Eli comes, then lays her license and the forged certificate
      on Celeste's drawer and tells him everything she has only told the dead. He will charge her, but
      agrees to bring Lena to the body before nine.
    pattern:
      cause: loved_one_in_danger
      method: sacrifice
      outcome: ally_gained
      response: seek_help
    scores:
      logic: 0.9
      drive: 0.9
      appeal: 0.8
      novelty: 1.0
      chain: 0.795
    score: 0.91
    verdict: chosen
    why: Mostly talk
  - id: 20
    parent: 9
    event: Nora interrupts Adrian's eulogy to announce the hoax and the $40,000. The mourners turn on
      her, and Eli takes her statement in cuffs.
    pattern:
      cause: old_guilt
      method: go_public
      outcome: secret_exposed
      response: commit
    scores:
      logic: 0.6
      drive: 0.5
      appeal: 0.7
      novelty: 0.912
    score: 0.694
    why: Cuffs block the next step
  - id: 21
    parent: 19
    event: Nora shows Lena the blue lips and repaints them rose. At the service Lena takes the lectern,
      admits her sedative and objects, forcing Adrian to follow the casket to the furnace to argue.
    pattern:
      cause: old_guilt
      method: go_public
      outcome: secret_exposed
      response: commit
    scores:
      logic: 0.6
      drive: 0.7
      appeal: 0.7
      novelty: 0.912
    score: 0.734
    why: Two scenes; may tip Adrian off
  - id: 22
    parent: 19
    event: After seeing the blue lips, Lena agrees to tell Adrian that Nora is beaten and the cremation
      safe. He goes smiling to the furnace while she signs the objection behind him.
    pattern:
      cause: deadline
      method: feign_defeat
      outcome: false_belief
      response: conceal
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.6
      novelty: 0.894
    score: 0.758
    why: Skips the discovery
  - id: 23
    parent: 19
    event: Nora lifts Walter's Chapel Rose in one intact layer and shows Lena a blue her sedative could
      never cause. Lena realizes whom she told about the hoax and signs the objection, while Nora paints
      the lips rose again for Adrian.
    pattern:
      cause: deadline
      method: display_skill
      outcome: ally_gained
      response: strike_back
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.8
      novelty: 0.912
      chain: 0.935
    score: 0.854
    verdict: chosen
    why: Lena turns without a test
  - id: 24
    parent: 19
    event: Nora tells Lena that Eli will use the forged certificate to charge her with murder unless she
      looks under the lip paint. Lena sees the blue and signs.
    pattern:
      cause: deadline
      method: blackmail
      outcome: power_shifts
      response: give_ultimatum
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.4
      novelty: 0.644
    score: 0.623
    why: Repeats the certificate pressure
  - id: 25
    parent: 15
    event: Nora wipes Celeste's lips to show Lena a blue her sedative cannot cause, then asks whom she
      told about the hoax and offers her the phone or the pen. Lena lets Adrian's call ring out and signs
      the objection, and Nora repaints the lips rose.
    pattern:
      cause: deadline
      method: test_loyalty
      outcome: ally_gained
      response: strike_back
    scores:
      logic: 0.9
      drive: 1.0
      appeal: 0.9
      novelty: 0.925
      chain: 0.931
    score: 0.928
    verdict: kept
    why: Many beats for a minute
  - id: 26
    parent: 15
    event: As Lena comes to release the body, Nora ruins the finished face with one swipe, baring the
      blue lips. Lena cannot sign the release and objects instead, leaving Nora minutes to restore the
      rose.
    pattern:
      cause: deadline
      method: sabotage
      outcome: costly_win
      response: commit
    scores:
      logic: 0.7
      drive: 0.8
      appeal: 0.7
      novelty: 0.825
    score: 0.757
    why: Lena's motive is thin
  - id: 27
    parent: 15
    event: Nora threatens to name Lena as the poisoner unless she examines the lips. The blue clears her
      sedative, and Lena signs the objection.
    pattern:
      cause: loved_one_in_danger
      method: blackmail
      outcome: power_shifts
      response: give_ultimatum
    scores:
      logic: 0.7
      drive: 0.7
      appeal: 0.4
      novelty: 0.804
    score: 0.671
    why: Repeats earlier coercion
  - id: 28
    parent: 15
    event: Nora tells Lena she has given up and asks only that she wipe her friend's mouth for a last
      coat. Lena uncovers the blue herself, knows it is not her sedative, and agrees to hide her objection
      from Adrian until the furnace.
    pattern:
      cause: deadline
      method: feign_defeat
      outcome: ally_gained
      response: conceal
    scores:
      logic: 0.8
      drive: 0.9
      appeal: 0.8
      novelty: 0.894
    score: 0.848
    why: Tricks Lena a second time
