written_from: 6acbf5db86c9
read: 9bdbcf6e35c2
checked: 9bdbcf6e35c2
checked_by: relay
shot: 9bdbcf6e35c2
examined: 6fc94fd6f3b0
shots: 18
