written_from: 38b56e0719e4
read: 3121b10550df
checked: 3121b10550df
checked_by: relay
shot: 3121b10550df
examined: 7b703deb009d
shots: 14
