written_from: 975e6514675b
read: 7117ee8c32dd
checked: 7117ee8c32dd
checked_by: relay
shot: 7117ee8c32dd
examined: 0f915f8697ce
shots: 17
