extends Node
## The match that Continue resumes, and the replay of every finished one. Each file is a plain
## save from [method BattleManager.save_battle].

const REPLAYS := "replays"
## A replay is named after the local time at which it ended, its fingerprint and its number.
const REPLAY_NAME := "%s_%s_%d.json"
## While its replay cannot be written, a finished match waits beside [member _current].
const WAITING_NAME := "finished_%s_%s.json"

var _number_in_name := RegEx.create_from_string("_[0-9a-f]{12}_(\\d{1,9})\\.json$")
var _time_in_waiting_name := RegEx.create_from_string("^finished_(.+)_[0-9a-f]{12}\\.json$")
var _current: StoredFile
## What [member _current] should hold, so that Continue works even while the disk does not.
var _save := ""
## The finished matches that have no replay yet, each as [code]{save, time, is_waiting}[/code].
## It belongs to the jobs of [code]Disk[/code].
var _unfiled: Array[Dictionary] = []


func _ready() -> void:
	reload()


## Starts afresh from the files in [member StoredFile.folder].
func reload() -> void:
	Disk.reload()
	_current = StoredFile.new("match.json", SavedMatch.judge)
	_save = _current.read()
	_unfiled = _read_waiting()
	if _unfiled:
		Disk.queue(REPLAYS, _file_replays)
	_file_if_finished()


## Cheap enough to call after every action: another thread does the writing.
func store_current(save: String) -> void:
	if save and save != _save:
		_store(save)


## Files the replay, once however often it is called, and clears Continue.
func store_finished(save: String) -> void:
	if not SavedMatch.is_shaped_like_one(save):
		push_error("SavedMatches.store_finished needs the text of save_battle().")
		return
	var time := Time.get_datetime_string_from_system().replace(":", "-")
	Disk.queue(save, _take_ending.bind({save = save, time = time, is_waiting = false}))
	_store("")


## The unfinished match, or "" if there is none.
func current() -> String:
	_file_if_finished()
	return _save


## Newest first. There is no limit, and only the player deletes one.
func replay_names() -> Array[String]:
	Disk.settle()
	return _listed()


func replay(file_name: String) -> StoredFile:
	return StoredFile.new(file_name, SavedMatch.judge, _replays_folder())


## The game may have been left between a match's last action and the news of its end.
func _file_if_finished() -> void:
	if _save and not SavedMatch.new(_save).ranking.is_empty():
		store_finished(_save)


func _store(save: String) -> void:
	_save = save
	Disk.queue(_current.path, _catch_up.bind(save))


func _read_waiting() -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for file in Drafts.files_in(_folder()):
		var parts := _time_in_waiting_name.search(Drafts.target_of(file))
		var save := StoredFile.new(parts.get_string(), SavedMatch.judge).read() if parts else ""
		if save:
			found.append({save = save, time = parts.get_string(1), is_waiting = true})
	return found


## A job. Whenever the game is killed after this write, the next launch files the replay.
func _take_ending(ending: Dictionary) -> String:
	if _is_current_free():
		_current.write(ending.save)
	_unfiled.append(ending)
	return ""


## A job. The file of a finished match makes way for [param save] only once that match is safe.
func _catch_up(save: String) -> String:
	var unwritten := _file_replays()
	if not _is_current_free():
		return unwritten
	var is_done := _current.write(save) if save else _current.erase()
	return unwritten if is_done else _current.path


## A job. It stops at a replay that cannot be written, and has the rest wait in files of their own.
func _file_replays() -> String:
	while _unfiled:
		var file := replay(_name_for(_unfiled[0]))
		Drafts.sweep(_replays_folder())
		if not file.write(_unfiled[0].save):
			for ending in _unfiled:
				ending.is_waiting = ending.is_waiting or _waiting_file(ending).write(ending.save)
			return file.path
		_waiting_file(_unfiled.pop_front()).erase()
	return ""


func _is_current_free() -> bool:
	return _unfiled.all(func(ending: Dictionary) -> bool: return ending.is_waiting)


func _waiting_file(ending: Dictionary) -> StoredFile:
	var file_name := WAITING_NAME % [ending.time, SavedMatch.fingerprint(ending.save)]
	return StoredFile.new(file_name, SavedMatch.judge, _folder())


## The name that its replay has already, or else the next.
func _name_for(ending: Dictionary) -> String:
	var names := _listed()
	var fingerprint := SavedMatch.fingerprint(ending.save)
	for file_name in names:
		if fingerprint in file_name:
			return file_name
	return REPLAY_NAME % [ending.time, fingerprint, _number_of(names[0]) + 1 if names else 1]


## By number, since a clock can be set back. Those with none are older, and go by their names.
func _listed() -> Array[String]:
	var found := {}
	for file in Drafts.files_in(_replays_folder()):
		var file_name := Drafts.target_of(file)
		if file_name.get_extension() == "json":
			found["%09d%s" % [_number_of(file_name), file_name]] = file_name
	found.sort()
	var names: Array[String] = []
	names.assign(found.values())
	names.reverse()
	return names


func _number_of(file_name: String) -> int:
	var found := _number_in_name.search(file_name)
	return found.get_string(1).to_int() if found else 0


func _replays_folder() -> String:
	return _folder().path_join(REPLAYS)


func _folder() -> String:
	return _current.path.get_base_dir()
