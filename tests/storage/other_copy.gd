extends RefCounted
## Another copy of the game, in a process of its own. End it with [method kill] or [method finish].

## What it has printed so far.
var output = ""
## All that it has complained of, once it has ended.
var errors = ""

var _process
## Keeps the other pipe from filling up.
var _error_reader = Thread.new()


## Runs [param script], a path below tests/, with [param arguments] of its own.
func _init(script, arguments = []):
	var options = ["--headless", "--fixed-fps", "60", "--quit-after", "20000"]
	options += ["--path", ProjectSettings.globalize_path("res://")]
	options += ["-s", get_script().resource_path.get_base_dir().get_base_dir().path_join(script)]
	_process = OS.execute_with_pipe(OS.get_executable_path(), options + ["--"] + arguments)
	_error_reader.start(_read_to_end.bind(_process.stderr))


## Waits until [param is_enough] accepts the [member output]. Returns false if the copy ends first.
func read_until(is_enough):
	while not is_enough.call(output):
		var bytes = _process.stdio.get_buffer(4096)
		if bytes.is_empty():
			return false
		output += bytes.get_string_from_utf8()
	return true


## On Windows, OS.kill returns while the process may still write, and OS.is_process_running is
## false from then on. Only the end of its pipes shows that it is gone.
func kill():
	OS.kill(_process.pid)
	finish()


func finish():
	output += _read_to_end(_process.stdio)
	errors = _error_reader.wait_to_finish()


## Each line of the [member output] that is a JSON object.
func reports():
	var lines = Array(output.split("\n")).filter(func(line): return line.begins_with("{"))
	return lines.map(JSON.parse_string)


static func _read_to_end(pipe):
	var all = PackedByteArray()
	var bytes = pipe.get_buffer(4096)
	while bytes:
		all.append_array(bytes)
		bytes = pipe.get_buffer(4096)
	return all.get_string_from_utf8()
