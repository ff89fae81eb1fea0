written_from: cf70d570ef20
read: 61133e88e23a
checked: 61133e88e23a
checked_by: relay
shot: 61133e88e23a
examined: 5130b0139e54
shots: 18
