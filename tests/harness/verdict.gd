extends Logger
## Collects one test's checks and the errors logged while it runs, and says why it failed.

## How gdext begins the error that it logs for a panic.
const PANIC_MARK := "[panic"

var _script_path: String
var _method: String
var _checks := 0
var _failures := PackedStringArray()
var _expected := PackedStringArray()
var _allowed: Array[String] = []
var _logged: Array[Dictionary] = []
## Any thread may log.
var _mutex := Mutex.new()


func _init(script_path := "", method := "") -> void:
	_script_path = script_path
	_method = method


func _log_error(
	function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	var text := ("%s %s" % [code, rationale]).strip_edges()
	var ended_test := (
		error_type == ERROR_TYPE_SCRIPT and file == _script_path and function == _method
	)
	var entry := {
		"text": text,
		"place": "%s:%d" % [file.get_file(), line],
		"excusable": not ended_test and not text.contains(PANIC_MARK),
	}
	_mutex.lock()
	_logged.append(entry)
	_mutex.unlock()


func count_check() -> void:
	_checks += 1


func fail(reason: String) -> void:
	_failures.append(reason)


func expect_error(substring: String) -> void:
	count_check()
	_expected.append(substring)


func allow_errors(substring: String) -> void:
	_allowed.append(substring)


## Every reason for which the test failed; none if it passed.
func reasons() -> PackedStringArray:
	var found := _failures + log_mismatches()
	if found.is_empty() and _checks == 0:
		found.append("made no check")
	return found


## The errors that came unexpected, and the expected ones that did not come.
func log_mismatches() -> PackedStringArray:
	_mutex.lock()
	var left := _logged.duplicate()
	_mutex.unlock()
	var found := PackedStringArray()
	# Longest first, so that a loose expectation does not use up a precise one's error.
	var expected := Array(_expected)
	expected.sort_custom(func(a: String, b: String) -> bool: return a.length() > b.length())
	for substring: String in expected:
		var index := left.find_custom(
			func(entry: Dictionary) -> bool: return entry.excusable and substring in entry.text
		)
		if index < 0:
			found.append('expected an error containing "%s", but none came' % substring)
		else:
			left.remove_at(index)
	for entry: Dictionary in left:
		if not (entry.excusable and _allowed.any(func(part): return part in entry.text)):
			found.append("%s: unexpected error: %s" % [entry.place, entry.text])
	return found
