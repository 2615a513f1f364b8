class_name StoredFile
extends RefCounted
## One of the player's files. It is replaced whole or not at all, one that cannot be used is kept
## under another name, and the player hears of every problem through [code]Notices[/code].

enum Fault { NONE, DAMAGED, TOO_NEW, TOO_LARGE, UNREADABLE }

const MOST_BYTES := 1_000_000
## How often a file is looked for before it counts as missing.
const LOOKS := 8

## Where files made from now on live.
static var folder := "user://"

var path: String

var _judge: Callable
var _is_read := false
## Whether what is at [member path] is faulty, and must not be written over.
var _must_keep := false
## What the player is told after a [method _salvage], with a {problem} and where it was {kept}.
var _salvage_line := ""


## [param judge] takes the file's text and returns a [enum Fault].
func _init(file_name: String, judge: Callable, parent := folder) -> void:
	path = parent.path_join(file_name)
	_judge = judge


## The text, or "" if there is no file. One that cannot be used is set aside, and counts as none.
func read() -> String:
	var versions := _versions()
	var best := _best_of(versions)
	var own: Dictionary = versions.pop_back()
	_is_read = true
	_must_keep = own.fault != Fault.NONE
	Drafts.sweep(path.get_base_dir())
	var text: String = _set_aside(own) if own.fault else own.text
	if best != own and not best.fault:
		text = best.text
		if not write(text):
			return text
	for draft in versions:
		_clear_away(draft, text != "")
	return text


## Returns [code]{text, fault}[/code], and changes nothing on the disk.
func inspect() -> Dictionary:
	var best := _best_of(_versions())
	return {text = "" if best.fault else best.text, fault = best.fault}


## Has [code]Disk[/code] write [param text], in place of any text that is still waiting.
func write_soon(text: String) -> void:
	if not _is_read:
		read()
	Disk.queue(path, func() -> String: return "" if write(text) else path)


## Waits for [method write_soon].
func settle() -> void:
	Disk.settle()


## Writes at once and tells nobody: it is for a job of [code]Disk[/code]. Returns whether it did.
func write(text: String) -> bool:
	var bytes := text.to_utf8_buffer()
	var keep_as := _kept_path() if _must_keep else ""
	if bytes.size() > MOST_BYTES or not Drafts.replace(path, bytes, keep_as):
		return false
	_must_keep = false
	return true


## Deletes the file at once, and tells nobody. Returns whether it is gone.
func erase() -> bool:
	return not _must_keep and Drafts.wholes(path).all(Drafts.remove) and Drafts.remove(path)


## What [param fault] means, as a sentence about this file.
func explain(fault: Fault, file_name := path.get_file()) -> String:
	var lines: Dictionary[Fault, String] = {
		Fault.DAMAGED: tr("{file} is damaged."),
		Fault.TOO_NEW: tr("{file} comes from a newer version of the game."),
		Fault.TOO_LARGE: tr("{file} is too large to be one of the game's files."),
		Fault.UNREADABLE: tr("{file} could not be opened."),
	}
	return lines[fault].format({file = file_name})


## For a subclass: what may still be used of a faulty text. It counts only if the judge accepts it.
func _salvage(_text: String) -> String:
	return ""


## Each whole draft, and last the file itself, as [code]{source, text, fault, time}[/code].
func _versions() -> Array[Dictionary]:
	settle()
	var found := _look()
	# On Windows, another copy of the game can replace the file between our listing and our opening.
	for _again in LOOKS - 1:
		if found.any(func(version: Dictionary) -> bool: return version.text or version.fault):
			break
		found = _look()
	return found


func _look() -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for source: String in Drafts.wholes(path) + [path]:
		var version := {source = source, text = "", fault = Fault.NONE, time = -1}
		var opened := Drafts.open(source)
		var file: FileAccess = opened.file
		if file and file.get_length() > MOST_BYTES:
			version.fault = Fault.TOO_LARGE
		elif file:
			version.text = file.get_as_text()
			version.fault = _judge.call(version.text)
			version.time = FileAccess.get_modified_time(source)
		elif opened.is_locked:
			version.fault = Fault.UNREADABLE
		found.append(version)
	return found


## The newest that is sound, and a draft if they are of the same second. Failing that, a faulty one.
static func _best_of(versions: Array[Dictionary]) -> Dictionary:
	var best := {}
	for version in versions:
		if version.text and not version.fault and version.time > best.get("time", -1):
			best = version
	var faulty := versions.filter(func(version: Dictionary) -> bool: return version.fault != 0)
	return best if best else faulty[-1] if faulty else versions[-1]


## Returns what could be salvaged, which takes the file's place.
func _set_aside(own: Dictionary) -> String:
	var kept := _kept_path()
	var rest := _salvage(own.text)
	if rest and _judge.call(rest) == Fault.NONE:
		write(rest)
		_tell_kept(own, path if _must_keep else kept, _salvage_line)
		return rest
	_must_keep = not Drafts.move(path, kept)
	_tell_kept(own, path if _must_keep else kept)
	return ""


func _clear_away(draft: Dictionary, is_file_sound: bool) -> void:
	if not draft.fault or (draft.fault == Fault.DAMAGED and is_file_sound):
		Drafts.remove(draft.source)
	else:
		var kept := _kept_path()
		_tell_kept(draft, kept if Drafts.move(draft.source, kept) else draft.source)


func _tell_kept(version: Dictionary, kept: String, own_line := "") -> void:
	var line := tr("{problem} It was kept as {kept}, and the game goes on without it.")
	var facts := {
		problem = explain(version.fault, version.source.get_file()), kept = kept.get_file()
	}
	Notices.post((own_line if own_line else line).format(facts))


func _kept_path() -> String:
	var number := 1
	while FileAccess.file_exists("%s.kept-%d" % [path, number]):
		number += 1
	return "%s.kept-%d" % [path, number]
