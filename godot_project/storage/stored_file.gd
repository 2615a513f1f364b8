class_name StoredFile
extends RefCounted
## One of the player's files. It is replaced whole or not at all, one that cannot be used is kept
## under another name, and the player hears of every problem through [code]Notices[/code].

enum Fault { NONE, DAMAGED, TOO_NEW, TOO_LARGE, UNREADABLE }

const MOST_BYTES := 1_000_000
## A file that is being written, and may be cut short.
const DRAFT := ".tmp"
## A whole file that has yet to take the old one's place.
const WHOLE := ".new"

## Where files made from now on live.
static var folder := "user://"

var path: String

var _judge: Callable
var _is_vetted := false
var _is_failing := false
var _task := -1


## [param judge] takes the file's text and returns a [enum Fault].
func _init(file_name: String, judge: Callable) -> void:
	path = folder.path_join(file_name)
	_judge = judge


## The text, or "" if there is no file. One that cannot be used is set aside, and counts as none.
func read() -> String:
	var found := inspect()
	_is_vetted = found.fault == Fault.NONE or _set_aside(found.fault)
	return found.text


## Returns [code]{text, fault}[/code], and leaves a faulty file where it is.
func inspect() -> Dictionary:
	settle()
	var source := path + WHOLE if FileAccess.file_exists(path + WHOLE) else path
	if not FileAccess.file_exists(source):
		return {text = "", fault = Fault.NONE}
	if source != path and DirAccess.rename_absolute(source, path) == OK:
		source = path
	var file := FileAccess.open(source, FileAccess.READ)
	if file == null:
		return {text = "", fault = Fault.UNREADABLE}
	if file.get_length() > MOST_BYTES:
		return {text = "", fault = Fault.TOO_LARGE}
	var text := file.get_as_text()
	var fault: Fault = _judge.call(text)
	return {text = text if fault == Fault.NONE else "", fault = fault}


## Returns whether [param text] is now on disk.
func write(text: String) -> bool:
	_prepare()
	var is_written := _replace(text)
	_report_write(is_written)
	return is_written


## Writes on another thread. It waits for the write before it, if that is still under way, so the
## disk is never more than one write behind. Call [method settle] before dropping this object.
func write_soon(text: String) -> void:
	_prepare()
	_task = WorkerThreadPool.add_task(_write_in_background.bind(text), true)


## Waits for [method write_soon].
func settle() -> void:
	if _task != -1:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = -1


## Deletes the file, whatever it holds.
func erase() -> void:
	settle()
	for doomed: String in [path, path + WHOLE]:
		if FileAccess.file_exists(doomed) and DirAccess.remove_absolute(doomed) != OK:
			Notices.post(tr("{file} could not be deleted.").format({file = path.get_file()}))


## What [param fault] means, as a sentence about this file.
func explain(fault: Fault) -> String:
	var lines: Dictionary[Fault, String] = {
		Fault.DAMAGED: tr("{file} is damaged."),
		Fault.TOO_NEW: tr("{file} comes from a newer version of the game."),
		Fault.TOO_LARGE: tr("{file} is too large to be one of the game's files."),
		Fault.UNREADABLE: tr("{file} could not be opened."),
	}
	return lines[fault].format({file = path.get_file()})


func _prepare() -> void:
	settle()
	if not _is_vetted:
		read()


func _write_in_background(text: String) -> void:
	_report_write.call_deferred(_replace(text))


## On Windows a rename deletes its target first. So the draft is first renamed to show that it is
## whole, and [method inspect] finishes a replacement that was cut short after that.
func _replace(text: String) -> bool:
	var bytes := text.to_utf8_buffer()
	if not _is_vetted or bytes.size() > MOST_BYTES:
		return false
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file := FileAccess.open(path + DRAFT, FileAccess.WRITE)
	if file == null:
		return false
	file.store_buffer(bytes)
	file.close()
	# A full disk shows only in the size, since closing reports nothing.
	return (
		FileAccess.get_size(path + DRAFT) == bytes.size()
		and DirAccess.rename_absolute(path + DRAFT, path + WHOLE) == OK
		and DirAccess.rename_absolute(path + WHOLE, path) == OK
	)


## A run of failures is reported once.
func _report_write(is_written: bool) -> void:
	if not is_written and not _is_failing:
		var line := tr("{file} could not be saved. Check that {folder} is writable and has room.")
		var place := ProjectSettings.globalize_path(path.get_base_dir())
		Notices.post(line.format({file = path.get_file(), folder = place}))
	_is_failing = not is_written


func _set_aside(fault: Fault) -> bool:
	var number := 1
	while FileAccess.file_exists(_kept_path(number)):
		number += 1
	var is_moved := DirAccess.rename_absolute(path, _kept_path(number)) == OK
	if is_moved or not _is_failing:
		var kept := _kept_path(number) if is_moved else path
		var line := tr("{problem} It was kept as {kept}, and the game goes on without it.")
		Notices.post(line.format({problem = explain(fault), kept = kept.get_file()}))
	return is_moved


func _kept_path(number: int) -> String:
	return "%s.kept-%d" % [path, number]
