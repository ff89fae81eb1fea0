written_from: ca005ea152c4
read: cfd53686da54
checked: cfd53686da54
checked_by: relay
shot: cfd53686da54
examined: 25fade2116be
shots: 18
