extends "../manager/rig.gd"
## Matches recorded with the first release. Each has its save in `tests/recordings`, and all that
## was emitted and called in `signals`. If one fails, players' saves or users' handlers break too.

const Transcript := preload("transcript.gd")
const Plodder := preload("plodder.gd")
## Built-in bots may learn, so their match is only watched.
const WITH_BOTS := "powers_bots"


func test_a_replay_emits_the_recorded_events():
	for title in _titles():
		var manager := manager_of([])
		var heard := log_of(manager, Transcript.EVENTS)
		check_eq(manager.load_replay(_save(title)), &"", title)
		manager.run_until_blocked()
		var kept := Transcript.EVENTS + ["views"]
		var recorded := _transcript(title).filter(func(line): return line[0] in kept)
		_check_lines(title, heard + [_views(manager)], recorded)


func test_the_same_seed_and_answers_give_the_recorded_signals():
	for title in _titles().filter(func(each): return each != WITH_BOTS):
		var recorded := _transcript(title)
		var manager := manager_of([])
		var heard := log_of(manager, Transcript.EVENTS + Transcript.FLOW)
		var answer_as_recorded := func(_signal, _arguments):
			while heard.size() < recorded.size() and recorded[heard.size()][0] == "call":
				var line: Array = recorded[heard.size()]
				heard.append(line)
				check_eq(manager.callv(line[1], line.slice(2)), &"", title)
		listen(manager, Transcript.EVENTS + Transcript.FLOW, answer_as_recorded)
		check_eq(_start_as(manager, _save(title)), &"", title)
		manager.run_until_blocked()
		_check_lines(title, heard + [_views(manager)], recorded)


func test_a_loaded_recording_has_the_recorded_views_and_repeats_nothing():
	allow_errors("was saved with a scripted bot")
	for title in _titles():
		var manager := manager_of([])
		var heard := log_of(manager, Transcript.EVENTS + ["battle_ended", "encounter_ended"])
		resume(manager, _save(title))
		_check_lines(title, heard + [_views(manager)], _transcript(title).slice(-1))


## Starts a new match with the set-up of [param save].
func _start_as(manager: BattleManager, save: String) -> StringName:
	var reader := manager_of([])
	reader.load_replay(save)
	var seats := reader.get_seats_in_play()
	manager.match_seed = reader.get_seed()
	manager.rules = reader.get_rules_in_play()
	var fields: Dictionary = JSON.parse_string(save).get("encounter", {})
	if fields.is_empty():
		manager.seats = seats
		return manager.start_battle()
	var encounter := BattleEncounter.new()
	encounter.rules = manager.rules
	for key in fields:
		encounter.set(key, fields[key])
	for seat in seats.slice(1):
		seat.bot = Plodder.new()
		(encounter.allies if seat.side == 0 else encounter.opponents).append(seat)
	return manager.start_encounter(encounter, seats[0])


func _check_lines(title: String, heard: Array, recorded: Array) -> void:
	for index in mini(heard.size(), recorded.size()):
		var line = Transcript.plain(heard[index])
		if not Transcript.holds(line, recorded[index]):
			check_eq(line, recorded[index], "%s, line %d" % [title, index + 1])
			return
	check_eq(heard.size(), recorded.size(), title)


func _views(manager: BattleManager) -> Array:
	return ["views"] + range(manager.get_view(-1).players.size()).map(manager.get_view)


func _titles() -> Array:
	var files := DirAccess.get_files_at(get_script().resource_path.get_base_dir() + "/signals")
	check_eq(files.size(), 13)
	return Array(files).map(func(file): return file.get_basename())


func _save(title: String) -> String:
	return Page.text("tests/recordings/%s.json" % title)


func _transcript(title: String) -> Array:
	return Transcript.parse(Page.text("tests/released/signals/%s.jsonl" % title))
