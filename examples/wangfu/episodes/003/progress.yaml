written_from: df34618fe2e6
read: e2f97c38c8b3
checked: e2f97c38c8b3
checked_by: relay
shot: e2f97c38c8b3
examined: 7492cf789bf3
shots: 20
