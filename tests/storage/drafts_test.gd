extends "../harness/test_case.gd"
## What killed copies of the game, and virus scanners, do to a file on its way to the disk.

## As version 0.1.0 marked its drafts, and as another copy does today.
const MARKS = ["", ".77-123456"]
const OLD = '{"version": 1, "speed": 2}'
const NEW = '{"version": 1, "speed": 4}'

var files = preload("sandbox.gd").new()


func before_each():
	add_child(files)


func test_a_partial_draft_is_deleted():
	for mark in MARKS:
		files.put("settings.json", OLD)
		files.put("settings.json" + mark + ".tmp", NEW)
		files.put("trail.json" + mark + ".tmp", '{"vers')
		_check_launch(2.0)


## On Windows a file is gone for a moment as it is replaced. The judge of an empty draft stands in
## for the copy that does so, since it runs between the listing and the opening of the file.
func test_a_file_is_found_though_another_copy_replaces_it_during_the_read():
	var path = files.path("settings.json")
	files.put("settings.json", OLD)
	files.put("settings.json.new", "")
	var judge := func(_text):
		if FileAccess.file_exists(path):
			DirAccess.rename_absolute(path, path + MARKS[1] + ".new")
		return StoredFile.Fault.NONE
	check_eq(StoredFile.new("settings.json", judge).inspect().text, OLD)


func test_a_temporary_file_that_is_no_draft_is_left_alone():
	files.put("photo.tmp", "")
	_check_launch(1.0, ["photo.tmp"])


func test_a_whole_draft_takes_the_place_of_the_file():
	for mark in MARKS:
		files.put("settings.json", OLD)
		files.put("settings.json" + mark + ".new", NEW)
		_check_launch(4.0)


## What a kill leaves on Windows, where a rename first deletes its target.
func test_a_whole_draft_stands_in_for_a_missing_file():
	for mark in MARKS:
		DirAccess.remove_absolute(files.path("settings.json"))
		files.put("settings.json" + mark + ".new", NEW)
		_check_launch(4.0)


func test_a_whole_draft_does_not_undo_what_another_copy_wrote_later():
	var draft = "settings.json" + MARKS[1] + ".new"
	files.put(draft, OLD)
	var time = func(file_name): return FileAccess.get_modified_time(files.path(file_name))
	files.put("settings.json", NEW)
	while time.call("settings.json") <= time.call(draft):
		OS.delay_msec(50)
		files.put("settings.json", NEW)
	_check_launch(4.0)


func test_a_damaged_draft_never_replaces_a_good_file():
	var save = files.unfinished_match()
	for mark in MARKS:
		for content in ["", save.left(90), PackedByteArray([0, 0, 0])]:
			files.put("match.json", save)
			files.put("match.json" + mark + ".new", content)
			files.relaunch()
			check_eq([SavedMatches.current(), files.text("match.json")], [save, save])
			check_eq([Notices.shown(), files.files()], [[], ["match.json"]])


func test_a_damaged_draft_does_not_hide_a_replay_and_is_deleted_with_it():
	var save = files.finished_match()
	files.put("replays/a.json", save)
	for mark in MARKS:
		files.put("replays/a.json" + mark + ".new", "")
	check_eq(SavedMatches.replay_names(), ["a.json"])
	check_eq(SavedMatches.replay("a.json").inspect().text, save)
	check(SavedMatches.replay("a.json").erase())
	check_eq(SavedMatches.replay_names(), [])


func test_a_draft_from_a_newer_game_is_kept():
	files.put("settings.json", OLD)
	files.put("settings.json.new", '{"version": 99}')
	files.relaunch()
	check_eq([Settings.speed, files.text("settings.json.kept-1")], [2.0, '{"version": 99}'])
	check("newer version" in str(Notices.shown()))


func test_a_damaged_file_is_kept_when_a_draft_takes_its_place():
	files.put("settings.json", "{")
	files.put("settings.json.new", NEW)
	files.relaunch()
	check_eq([Settings.speed, files.text("settings.json.kept-1")], [4.0, "{"])
	_check_launch(4.0, ["settings.json", "settings.json.kept-1"])


func test_a_rename_that_fails_at_first_is_tried_again():
	var path = files.path("notes")
	DirAccess.make_dir_absolute(path)
	var scanner = Thread.new()
	scanner.start(
		func():
			while Drafts.wholes(path).is_empty():
				OS.delay_usec(100)
			OS.delay_msec(5)
			DirAccess.remove_absolute(path)
	)
	check(Drafts.replace(path, "safe".to_utf8_buffer()))
	scanner.wait_to_finish()
	check_eq([files.files(), files.text("notes")], [["notes"], "safe"])


func _check_launch(speed, left = ["settings.json"]):
	for launch in 2:
		files.relaunch()
		check_eq([Settings.speed, Notices.shown(), files.files()], [speed, [], left])
