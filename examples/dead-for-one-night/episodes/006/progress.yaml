written_from: 58c01e323610
read: 92db0ac8f116
checked: 92db0ac8f116
checked_by: relay
shot: 92db0ac8f116
examined: 31adf413b22e
shots: 16
