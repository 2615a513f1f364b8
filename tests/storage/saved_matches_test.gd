extends "../harness/test_case.gd"

var files = preload("sandbox.gd").new()


func before_each():
	add_child(files)


func test_finishing_files_one_replay_and_clears_continue_however_often():
	var save = files.finished_match()
	SavedMatches.store_current(files.unfinished_match())
	SavedMatches.store_finished(save)
	SavedMatches.store_finished(save)
	SavedMatches.store_finished(JSON.stringify(JSON.parse_string(save), "\t"))
	_check_filed_once(save)


func test_a_kill_before_the_replay_is_written_loses_nothing():
	var save = files.finished_match()
	files.put("match.json", save)
	files.relaunch()
	_check_filed_once(save)


func test_a_kill_after_the_replay_is_written_does_not_double_it():
	var save = files.finished_match()
	var replay = "replays/2026-01-01T00-00-00_%s.json" % SavedMatch.fingerprint(save)
	files.put(replay + StoredFile.WHOLE, save)
	files.put("match.json", save)
	files.relaunch()
	_check_filed_once(save)


func test_a_replay_that_cannot_be_written_is_told_and_filed_at_the_next_launch():
	var save = files.finished_match()
	files.put("replays", "in the way")
	allow_errors("Could not create directory")
	SavedMatches.store_finished(save)
	check("could not be saved" in "".join(Notices.shown()))
	DirAccess.remove_absolute(files.path("replays"))
	files.relaunch()
	_check_filed_once(save)


func test_no_replay_is_ever_dropped():
	for match_seed in range(1, 121):
		SavedMatches.store_finished(files.finished_match(["Fern", "Moss"], match_seed))
	check_eq(SavedMatches.replay_names().size(), 120)


func test_text_that_is_no_save_is_refused_and_changes_nothing():
	SavedMatches.store_current(files.unfinished_match())
	expect_error("needs the text of save_battle()")
	SavedMatches.store_finished("{")
	check_eq([SavedMatches.current(), SavedMatches.replay_names()], [files.unfinished_match(), []])


func _check_filed_once(save):
	check_eq(SavedMatches.current(), "")
	files.relaunch()
	check_eq(files.files(), [])
	check_eq(SavedMatches.replay_names().size(), 1)
	check_eq(SavedMatches.replay(SavedMatches.replay_names()[0]).read(), save)
