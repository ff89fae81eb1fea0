written_from: 3c233ab0672c
read: dcd3da0db646
checked: dcd3da0db646
checked_by: relay
shot: dcd3da0db646
examined: 81aee71dafbb
shots: 19
