extends Node
## The match that Continue resumes, and the replay of every finished one. Each file is a plain
## save from [method BattleManager.save_battle].

const REPLAYS := "replays"
## A replay is named after the local time at which it ended, and its fingerprint.
const REPLAY_NAME := "%s_%s.json"

var _current: StoredFile
## What [member _current] should hold, so that Continue works even while the disk does not.
var _save := ""


func _ready() -> void:
	reload()


func _exit_tree() -> void:
	_current.settle()


## Starts afresh from the files in [member StoredFile.folder].
func reload() -> void:
	if _current:
		_current.settle()
	_current = StoredFile.new("match.json", SavedMatch.judge)
	_save = _current.read()


## Cheap enough to call after every action: another thread does the writing.
func store_current(save: String) -> void:
	if save and save != _save:
		_save = save
		_current.write_soon(save)


## Files the replay, once however often it is called, and clears Continue.
func store_finished(save: String) -> void:
	var fault := SavedMatch.judge(save)
	if fault != StoredFile.Fault.NONE:
		push_error("SavedMatches.store_finished needs the text of save_battle().")
		return
	# Whenever the game is killed after this write, current() finds the ending and comes back here.
	store_current(save)
	_current.settle()
	_save = ""
	var fingerprint := SavedMatch.fingerprint(save)
	var is_filed := replay_names().any(func(file: String) -> bool: return fingerprint in file)
	var now := Time.get_datetime_string_from_system().replace(":", "-")
	if is_filed or replay(REPLAY_NAME % [now, fingerprint]).write(save):
		_current.erase()


## The unfinished match, or "" if there is none.
func current() -> String:
	if _save and not SavedMatch.new(_save).ranking.is_empty():
		store_finished(_save)
	return _save


## Newest first. There is no limit, and only the player deletes one.
func replay_names() -> Array[String]:
	var names: Array[String] = []
	var replays := DirAccess.open(StoredFile.folder.path_join(REPLAYS))
	if replays:
		for file in replays.get_files():
			var whole := file.trim_suffix(StoredFile.WHOLE)
			if whole.get_extension() == "json" and (names.is_empty() or names[-1] != whole):
				names.append(whole)
	names.reverse()
	return names


func replay(file_name: String) -> StoredFile:
	return StoredFile.new(REPLAYS.path_join(file_name), SavedMatch.judge)
