class_name Drafts
## Replaces a file by way of a draft, so that a kill at any moment leaves a whole version of it.
##
## On Windows a rename deletes its target first. So a draft is first renamed to show that it is
## whole, and whoever reads the file looks at its [method wholes] too.

## Ends the name of a draft that is being written, and may be cut short.
const PARTIAL := ".tmp"
## Ends the name of a draft that has yet to take the file's place.
const WHOLE := ".new"
## Before each further try. A virus scanner holds a fresh file for a moment.
const PAUSES_MSEC: Array[int] = [2, 8, 30, 80, 200]

## Comes before the ending, so that no two copies of the game share a draft.
static var mark := ".%d-%d" % [OS.get_process_id(), RandomNumberGenerator.new().randi()]

## Version 0.1.0 left drafts with no mark.
static var _whole_ending := RegEx.create_from_string("(\\.\\d+-\\d+)?\\.new$")
static var _partial_ending := RegEx.create_from_string("(\\.\\d+-\\d+|\\.json)\\.tmp$")


## Returns whether [param path] now holds [param bytes]. If [param keep_as] is given, the old file
## is moved there.
static func replace(path: String, bytes: PackedByteArray, keep_as := "") -> bool:
	var partial := path + mark + PARTIAL
	var whole := path + mark + WHOLE
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	while _write(partial, bytes):
		if move(partial, whole) and _make_way(path, keep_as) and move(whole, path):
			return true
		# A draft that is gone was tidied away by another copy of the game, and is written again.
		if FileAccess.file_exists(partial) or FileAccess.file_exists(whole):
			break
	remove(partial)
	return false


## The paths of the whole drafts of [param path], from any copy of the game.
static func wholes(path: String) -> Array[String]:
	var found: Array[String] = []
	for file in files_in(path.get_base_dir()):
		if file.ends_with(WHOLE) and target_of(file) == path.get_file():
			found.append(path.get_base_dir().path_join(file))
	return found


## The name that a whole draft is to take. Any other name comes back as it is.
static func target_of(file_name: String) -> String:
	return _whole_ending.sub(file_name, "")


## Deletes the partial drafts that killed copies of the game left in [param folder].
static func sweep(folder: String) -> void:
	for file in files_in(folder):
		if _partial_ending.search(file):
			DirAccess.remove_absolute(folder.path_join(file))


## Empty if there is no such folder.
static func files_in(folder: String) -> PackedStringArray:
	var listing := DirAccess.open(folder)
	return listing.get_files() if listing else PackedStringArray()


## Returns [code]{file, is_locked}[/code]. The file is null if it is missing or stays locked.
static func open(path: String) -> Dictionary:
	var opened := {file = null}
	var attempt := func() -> bool:
		opened.file = FileAccess.open(path, FileAccess.READ)
		return opened.file != null
	opened.is_locked = _insist(path, attempt) == ERR_LOCKED
	return opened


static func move(from: String, to: String) -> bool:
	return _insist(from, func() -> bool: return DirAccess.rename_absolute(from, to) == OK) == OK


## Returns whether the file is gone.
static func remove(path: String) -> bool:
	return _insist(path, func() -> bool: return DirAccess.remove_absolute(path) == OK) != ERR_LOCKED


## Calls [param attempt] until it returns true or [param path] is missing, a few times at most.
static func _insist(path: String, attempt: Callable) -> Error:
	for pause: int in [0] + PAUSES_MSEC:
		if pause > 0:
			OS.delay_msec(pause)
		if not FileAccess.file_exists(path):
			return ERR_FILE_NOT_FOUND
		if attempt.call():
			return OK
	return ERR_LOCKED


static func _make_way(path: String, keep_as: String) -> bool:
	return not keep_as or move(path, keep_as) or not FileAccess.file_exists(path)


static func _write(path: String, bytes: PackedByteArray) -> bool:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return false
	file.store_buffer(bytes)
	file.close()
	# A full disk shows only in the size, since closing reports nothing.
	var written := open(path)
	return written.file.get_length() == bytes.size() if written.file else not written.is_locked
