written_from: 8fb6105dce84
read: 7ba35a338994
checked: 7ba35a338994
checked_by: relay
shot: 7ba35a338994
examined: 564c7e70644d
shots: 22
