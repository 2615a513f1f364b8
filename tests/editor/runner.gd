@tool
extends "job.gd"
## Runs the tests in inside/ within the editor. They write scenes, so xtask's Rust tests start this
## on a throw-away project that holds only the addon.

const Verdict := preload("../harness/verdict.gd")


func _run() -> void:
	var folder: String = get_script().get_base_script().resource_path.get_base_dir() + "/inside"
	for file in DirAccess.get_files_at(folder):
		if not file.ends_with("_checks.gd"):
			continue
		var script: GDScript = load(folder.path_join(file))
		for method in script.get_script_method_list():
			if method.name.begins_with("test_"):
				var reasons := await _run_test(script, method.name)
				if reasons:
					push_error("%s::%s failed:\n%s" % [file, method.name, "\n".join(reasons)])
				else:
					print("PASS %s::%s" % [file, method.name])


func _run_test(script: GDScript, method: String) -> PackedStringArray:
	var verdict := Verdict.new(script.resource_path, method)
	OS.add_logger(verdict)
	var test: Node = script.new()
	test._verdict = verdict
	add_child(test)
	for step: String in ["before_each", method, "after_each"]:
		await test.call(step)
	test.queue_free()
	await _frames(1)
	OS.remove_logger(verdict)
	return verdict.reasons()
