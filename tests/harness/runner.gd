extends SceneTree
## Runs the `*_test.gd` files under tests/. An argument after `--` keeps only the tests whose
## `area/file_test.gd::test_name` contains it.
##
## `cargo xtask test` reads the RUN, PASS and FAIL lines and the closing line.

const TestCase := preload("test_case.gd")
const TestRun := preload("test_run.gd")
const Verdict := preload("verdict.gd")
## Seconds of real time for one test, unless its file sets TIME_LIMIT.
const TIME_LIMIT := 120

var _folder: String = get_script().resource_path.get_base_dir().get_base_dir()
var _filter := "".join(OS.get_cmdline_user_args())
var _passed := 0
var _failed := 0
## The test or file under way.
var _current := ""


func _initialize() -> void:
	# Autoloads are ready by the first frame.
	await process_frame
	for file in _test_files(""):
		if _could_match(file):
			await _run_file(file)
	if _passed + _failed == 0:
		print('No Godot test matches "%s".' % _filter)
	# The audio thread lets go of stopped sounds in real time; quitting sooner reports a leak.
	for player in root.find_children("*", "AudioStreamPlayer", true, false):
		player.stop()
	OS.delay_msec(200)
	await process_frame
	_close()


func _finalize() -> void:
	if _current:
		_report(_current, ["quit Godot before it reached its end"])
		_close()


func _close() -> void:
	print("%d passed, %d failed" % [_passed, _failed])
	quit(0 if _passed > 0 and _failed == 0 else 1)


func _test_files(area: String) -> PackedStringArray:
	var found := PackedStringArray()
	for file in DirAccess.get_files_at(_folder.path_join(area)):
		if file.ends_with("_test.gd"):
			found.append(area.path_join(file))
	for child in DirAccess.get_directories_at(_folder.path_join(area)):
		found.append_array(_test_files(area.path_join(child)))
	return found


func _matches(file: String, method: String) -> bool:
	return _filter.is_empty() or _filter in "tests/%s::%s" % [file, method]


## Judged from the text, so that a broken file fails only the runs that ask for it.
func _could_match(file: String) -> bool:
	var source := FileAccess.get_file_as_string(_folder.path_join(file))
	var declarations := RegEx.create_from_string("(?m)^func (test_\\w*)").search_all(source)
	return (
		_matches(file, "")
		or declarations.any(
			func(found: RegExMatch) -> bool: return _matches(file, found.get_string(1))
		)
	)


func _run_file(file: String) -> void:
	_announce(file, TIME_LIMIT)
	var loading := Verdict.new()
	OS.add_logger(loading)
	var script: GDScript = load(_folder.path_join(file))
	OS.remove_logger(loading)
	var problems := loading.log_mismatches()
	if problems.is_empty():
		problems = _problems_of(script)
	if not problems.is_empty():
		_report(file, problems)
		return
	var time_limit: int = script.get_script_constant_map().get("TIME_LIMIT", TIME_LIMIT)
	for method in _test_methods(script):
		if _matches(file, method):
			var label := "%s::%s" % [file, method]
			_announce(label, time_limit)
			_report(label, await TestRun.new(self).run(script, method, time_limit))
	_current = ""


func _problems_of(script: GDScript) -> PackedStringArray:
	if not script or not script.can_instantiate():
		return ["does not compile"]
	var base := script
	while base and base != TestCase:
		base = base.get_base_script()
	if not base:
		return ["does not extend harness/test_case.gd"]
	if _test_methods(script).is_empty():
		return ["has no test_* method"]
	return []


func _test_methods(script: GDScript) -> PackedStringArray:
	var names := PackedStringArray()
	for method in script.get_script_method_list():
		if method.name.begins_with("test_") and method.name not in names:
			names.append(method.name)
	return names


func _announce(label: String, time_limit: int) -> void:
	_current = label
	print("RUN  %s (limit %d s)" % [label, time_limit])


func _report(label: String, reasons: PackedStringArray) -> void:
	_current = ""
	if reasons.is_empty():
		_passed += 1
		print("PASS ", label)
		return
	_failed += 1
	print("FAIL ", label)
	for reason in reasons:
		print(reason.indent("     "))
