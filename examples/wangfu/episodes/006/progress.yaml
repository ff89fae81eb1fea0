written_from: 1e6c6989c5e2
read: 6f15d6369c56
checked: 6f15d6369c56
checked_by: relay
shot: 6f15d6369c56
examined: da3d51b7bd29
shots: 20
