written_from: 5e49dfdc6d2e
read: 47bf7ccd0008
checked: 47bf7ccd0008
checked_by: relay
shot: 47bf7ccd0008
examined: 21e8f1076c14
shots: 15
