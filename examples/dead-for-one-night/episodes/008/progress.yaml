written_from: a068bece3a6a
read: 37108414a359
checked: 37108414a359
checked_by: relay
shot: 37108414a359
examined: 51ffb09a51e0
shots: 21
