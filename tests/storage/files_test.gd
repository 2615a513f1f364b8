extends "../harness/test_case.gd"

const NAMES = ["settings.json", "profile.json", "match.json"]

var files = preload("sandbox.gd").new()


func before_each():
	add_child(files)


func test_a_first_launch_says_nothing_and_writes_nothing():
	check_eq([Notices.shown(), files.files(), SavedMatches.current()], [[], [], ""])


func test_damaged_files_are_reported_and_kept():
	_save_all()
	for file_name in NAMES:
		var good = files.text(file_name)
		var damages = ["", good.left(good.length() / 2), "[]", "null", "{}", '{"version": "1"}']
		for content in damages + ["[".repeat(100_000), PackedByteArray([0, 0, 0, 0])]:
			_check_kept(file_name, content, "is damaged")


func test_bytes_that_are_not_text_are_reported_and_kept():
	allow_errors("Unicode")
	for file_name in NAMES:
		_check_kept(file_name, PackedByteArray([0xff, 0xfe, 0x80, 0x7b]), "is damaged")


func test_fields_of_the_wrong_kind_are_damage():
	_save_all()
	var edits = [
		["settings.json", '"speed": 2.0', '"speed": "fast"'],
		["settings.json", '"language": ""', '"language": null'],
		["profile.json", '"standard"', '"free"'],
		["profile.json", '"seat_count": 4', '"seat_count": 5'],
		["profile.json", '"Fern"', "7"],
		["profile.json", "Fern", "n".repeat(25)],
		["profile.json", '"bear"', '"yeti"'],
		["profile.json", '"skin": 0', '"skin": -1'],
		["profile.json", '"human"', "[]"],
		["match.json", '"roll"', '"sit"'],
	]
	for edit in edits:
		_check_kept(edit[0], files.text(edit[0]).replace(edit[1], edit[2]), "is damaged")


func test_newer_files_are_reported_and_kept():
	for file_name in NAMES:
		_check_kept(file_name, '{"version": 99, "moons": 3}', "newer version")


func test_oversized_files_are_reported_and_kept():
	_save_all()
	for file_name in NAMES:
		_check_kept(file_name, files.text(file_name) + " ".repeat(1_000_000), "too large")


func test_a_byte_order_mark_and_windows_line_ends_are_fine():
	_save_all()
	for file_name in NAMES:
		var text = files.text(file_name).replace("\n", "\r\n") + "\r\n"
		files.put(file_name, PackedByteArray([0xef, 0xbb, 0xbf]) + text.to_utf8_buffer())
	_check_all_load()


func test_a_name_comes_back_whatever_its_characters():
	for code in range(1, 32):
		var player_name = 'a%s\\v\\%s"' % [char(code), char(code)]
		PlayerStats.choices.seats[0].player_name = player_name
		PlayerStats.remember()
		files.relaunch()
		check_eq([PlayerStats.player_name, Notices.shown()], [player_name, []])


func test_a_first_write_does_not_replace_a_file_that_was_never_read():
	files.put("notes.json", '{"version": 9}')
	var notes = StoredRecord.new("notes.json", 1, func(_fields): return true)
	notes.write_fields({})
	notes.settle()
	check_eq(files.text("notes.json.kept-1"), '{"version": 9}')


func test_a_faulty_file_that_cannot_be_moved_is_not_written_over():
	files.put("settings.json", "{")
	files.put("settings.json.kept-1/in_the_way", "")
	files.relaunch()
	Settings.speed = 2.0
	Disk.settle()
	await until(func(): return "could not be saved" in "".join(Notices.shown()))
	check_eq([files.text("settings.json"), Pace.speed], ["{", 2.0])


func test_a_failed_write_is_told_once_even_while_paused_and_keeps_the_old_file():
	_save_all()
	var old = files.text("match.json")
	files.block("match.json")
	get_tree().paused = true
	SavedMatches.store_current(old + " ")
	Disk.settle()
	await until(func(): return Notices.shown())
	check("match.json could not be saved" in Notices.shown()[0])
	Notices.clear()
	SavedMatches.store_current(old + "  ")
	SavedMatches.store_current(old + "   ")
	Disk.settle()
	await frames(2)
	check_eq([Notices.shown(), files.text("match.json")], [[], old])
	check_eq(SavedMatches.current(), old + "   ", "Continue still works until the game closes")
	files.unblock("match.json")
	files.relaunch()
	check_eq(SavedMatches.current(), old + "   ", "the write is tried again as the game closes")


func test_no_write_waits_for_a_busy_disk_and_the_last_one_counts():
	var file = JourneyFile.new()
	var disk_is_free = Semaphore.new()
	var hog = func():
		disk_is_free.wait()
		return ""
	Disk.queue("hog", hog)
	for count in 3:
		Settings.speed = 4.0 - count
		PlayerStats.choices.seats[0].player_name = "Fern"
		PlayerStats.remember()
		file.journey.move_to(Vector2(count, 0))
		SavedMatches.store_finished(files.finished_match(["Fern", "Moss"], count + 1))
		SavedMatches.store_current(files.unfinished_match())
		check_eq(SavedMatches.current(), files.unfinished_match())
		await frames(1)
	check_eq(DirAccess.get_files_at(files.path("")).size(), 0)
	disk_is_free.post()
	_check_all_load()
	check_eq([SavedMatches.replay_names().size(), JourneyFile.new().journey.place.x], [3, 2.0])


func test_a_write_reaches_the_disk_though_nothing_waits_for_it():
	Settings.speed = 2.0
	var is_written = func():
		OS.delay_msec(1)
		return FileAccess.file_exists(files.path("settings.json"))
	await until(is_written)


func test_a_notice_leaves_when_clicked_or_after_a_while():
	Notices.post("One")
	Notices.post("Two")
	await frames(3)
	await click(Notices.get_node("%List").get_child(0).get_global_rect().get_center())
	check_eq(Notices.shown(), ["Two"])
	await until(func(): return Notices.shown().is_empty(), "", 20 * 60)


func test_the_manuals_example_runs():
	var manual = FileAccess.get_file_as_string("res://../docs/players-files.md")
	var body = manual.get_slice("```gdscript\n", 1).get_slice("```", 0)
	var example = GDScript.new()
	example.source_code = "func run() -> void:\n" + body.indent("\t")
	check_eq(example.reload(), OK)
	example.new().run()
	example.new().run()
	check_eq(JSON.parse_string(files.text("visits.json")).count, 2)


func _save_all():
	Settings.speed = 2.0
	PlayerStats.choices.seats[0].player_name = "Fern"
	PlayerStats.remember()
	SavedMatches.store_current(files.unfinished_match())
	files.relaunch()


func _check_all_load():
	files.relaunch()
	check_eq([Notices.shown(), Settings.speed, PlayerStats.player_name], [[], 2.0, "Fern"])
	check_eq(JSON.parse_string(SavedMatches.current()), JSON.parse_string(files.unfinished_match()))


func _check_kept(file_name, content, cause):
	files.put(file_name, content)
	var bytes = FileAccess.get_file_as_bytes(files.path(file_name))
	var copies = files.files().filter(func(found): return file_name + ".kept" in found)
	var kept = "%s.kept-%d" % [file_name, copies.size() + 1]
	files.relaunch()
	var told = Notices.shown()
	check(told.size() == 1 and cause in told[0] and kept in told[0], "%s: %s" % [kept, told])
	_save_all()
	_check_all_load()
	check(FileAccess.get_file_as_bytes(files.path(kept)) == bytes, kept)
