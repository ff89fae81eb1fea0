written_from: 76e9e8e7c34f
read: 9b3dc1f89cac
checked: 9b3dc1f89cac
checked_by: relay
shot: 9b3dc1f89cac
examined: c66e0200e273
shots: 22
