written_from: 7283c3e395f0
read: 8837f8028844
checked: 8837f8028844
checked_by: relay
shot: 8837f8028844
examined: 816df19fd6be
shots: 22
