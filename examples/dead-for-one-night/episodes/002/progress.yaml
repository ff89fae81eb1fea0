written_from: 61e59635deab
read: 2c6a025b20c5
checked: 2c6a025b20c5
checked_by: relay
shot: 2c6a025b20c5
examined: 64d5f618129a
shots: 19
