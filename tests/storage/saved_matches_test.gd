extends "../harness/test_case.gd"

var files = preload("sandbox.gd").new()


func before_each():
	add_child(files)


func test_finishing_files_one_replay_and_clears_continue_however_often():
	var save = files.finished_match()
	SavedMatches.store_current(files.unfinished_match())
	for text in [JSON.stringify(JSON.parse_string(save), "\t"), save, save]:
		SavedMatches.store_finished(text)
		Disk.settle()
	_check_filed_once(save)


func test_the_saves_from_every_signal_of_an_ending_make_one_replay():
	var manager = BattleManager.new()
	manager.autostart = false
	manager.seats.assign([SeatChoice.new().to_seat("Fern"), SeatChoice.new().to_seat("Moss")])
	add_child(manager)
	var saves = {}
	var store = func(..._facts):
		if manager.get_view(-1).ranking:
			saves[manager.save_battle()] = true
			SavedMatches.store_finished(manager.save_battle())
	for event in Autosave.EVENTS:
		manager.connect(event, store)
	manager.start_battle()
	manager.run_until_blocked()
	check(saves.size() > 1)
	_check_filed_once(saves.keys()[-1])


func test_a_kill_before_the_replay_is_written_loses_nothing():
	var save = files.finished_match()
	files.put("match.json", save)
	files.relaunch()
	_check_filed_once(save)


func test_a_kill_after_the_replay_is_written_does_not_double_it():
	var save = files.finished_match()
	var replay = "replays/2026-01-01T00-00-00_%s.json" % SavedMatch.fingerprint(save)
	files.put(replay + Drafts.WHOLE, save)
	files.put("match.json", save)
	files.relaunch()
	_check_filed_once(save)


func test_a_replay_that_cannot_be_written_is_told_and_outlives_a_rematch_and_a_quit():
	var save = files.finished_match()
	_block_replays()
	SavedMatches.store_finished(save)
	SavedMatches.store_current(files.unfinished_match())
	check_eq(files.text("match.json"), files.unfinished_match())
	await frames(1)
	check("could not be saved" in "".join(Notices.shown()))
	files.relaunch()
	check_eq(SavedMatches.current(), files.unfinished_match())
	var second = files.finished_match(["Fern", "Moss"], 2)
	SavedMatches.store_finished(second)
	files.relaunch()
	check_eq([SavedMatches.current(), files.files().size()], ["", 3], "two wait beside the block")
	DirAccess.remove_absolute(files.path("replays"))
	check_eq([_replays().size(), save in _replays(), second in _replays()], [2, true, true])
	check_eq(files.files(), [])


func test_a_finished_match_that_fits_nowhere_else_is_not_written_over():
	var save = files.finished_match()
	var ending = {save = save, time = "2026-01-01T00-00-00", is_waiting = false}
	var waiting = SavedMatches.WAITING_NAME % [ending.time, SavedMatch.fingerprint(save)]
	_block_replays()
	files.block(waiting)
	Disk.queue(save, SavedMatches._take_ending.bind(ending))
	SavedMatches.store_current(files.unfinished_match())
	check_eq(files.text("match.json"), save)
	await frames(1)
	files.relaunch()
	DirAccess.remove_absolute(files.path("replays"))
	_check_filed_once(save)


func test_matches_that_end_on_a_full_disk_are_filed_once_it_has_room():
	var saves = [1, 2].map(func(each): return files.finished_match(["Fern", "Moss"], each))
	_block_replays()
	files.block("match.json")
	for save in saves:
		SavedMatches.store_finished(save)
		SavedMatches.store_current(files.unfinished_match())
	check_eq(SavedMatches.replay_names(), [])
	await frames(1)
	files.unblock("match.json")
	DirAccess.remove_absolute(files.path("replays"))
	files.relaunch()
	check_eq(_replays(), [saves[1], saves[0]])
	check_eq(SavedMatches.current(), files.unfinished_match())


func test_the_newest_replay_is_first_though_the_clock_was_set_back():
	var saves = range(12).map(func(each): return files.finished_match(["Fern", "Moss"], each + 1))
	files.put("replays/2999-01-01T00-00-00_0123456789ab.json", saves[0])
	files.put("replays/2998-01-01T00-00-00_0123456789ac_1.json", saves[1])
	for save in saves.slice(2):
		SavedMatches.store_finished(save)
	saves.reverse()
	check_eq(_replays(), saves)


func test_a_kill_in_the_middle_of_a_replay_leaves_no_draft_for_good():
	var save = files.finished_match()
	files.put("replays/2026-01-01T00-00-00_0123456789ab_1.json.77-123456.tmp", save.left(9))
	files.put("match.json", save)
	files.relaunch()
	_check_filed_once(save)
	check_eq(DirAccess.get_files_at(files.path("replays")).size(), 1)


func test_no_replay_is_ever_dropped():
	for match_seed in range(1, 121):
		SavedMatches.store_finished(files.finished_match(["Fern", "Moss"], match_seed))
	check_eq(SavedMatches.replay_names().size(), 120)


func test_text_that_is_no_save_is_refused_and_changes_nothing():
	SavedMatches.store_current(files.unfinished_match())
	expect_error("needs the text of save_battle()")
	SavedMatches.store_finished("{")
	check_eq([SavedMatches.current(), SavedMatches.replay_names()], [files.unfinished_match(), []])


func _block_replays():
	files.put("replays", "in the way")
	allow_errors("Could not create directory")


func _replays():
	return SavedMatches.replay_names().map(func(file): return SavedMatches.replay(file).read())


func _check_filed_once(save):
	check_eq(SavedMatches.current(), "")
	files.relaunch()
	check_eq(files.files(), [])
	check_eq(SavedMatches.replay_names().size(), 1)
	check_eq(SavedMatches.replay(SavedMatches.replay_names()[0]).read(), save)
