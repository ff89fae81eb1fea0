written_from: 25c94d415f19
read: e5dc7cfb3c78
checked: e5dc7cfb3c78
checked_by: relay
shot: e5dc7cfb3c78
examined: e2598c6576b7
shots: 17
