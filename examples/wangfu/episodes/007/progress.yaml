written_from: 20ed3c7829e9
read: 5d95be94aac7
checked: 5d95be94aac7
checked_by: relay
shot: 5d95be94aac7
examined: b45755259ab7
shots: 17
