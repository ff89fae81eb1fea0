written_from: 170253a6ffc3
read: 46a8b69dc856
checked: 46a8b69dc856
checked_by: relay
shot: 46a8b69dc856
examined: 09532bf7bed3
shots: 21
