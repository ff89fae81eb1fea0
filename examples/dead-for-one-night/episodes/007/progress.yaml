written_from: 0e040368e00b
read: 03d71803de14
checked: 03d71803de14
checked_by: relay
shot: 03d71803de14
examined: 50de13ed38d5
shots: 23
