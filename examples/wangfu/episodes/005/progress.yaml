written_from: 370f48722ae7
read: aa90a4f262b3
checked: aa90a4f262b3
checked_by: relay
shot: aa90a4f262b3
examined: 5e904a5e3d09
shots: 18
