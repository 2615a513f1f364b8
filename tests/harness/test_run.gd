extends RefCounted
## Runs one test method on a fresh instance, then puts the tree back as it was.

const TestCase := preload("test_case.gd")
const Verdict := preload("verdict.gd")
const VIEWPORT_SIZE := Vector2i(1280, 720)

var _tree: SceneTree
var _verdict: Verdict
var _ended := false


func _init(tree: SceneTree) -> void:
	_tree = tree


## Returns the reasons for which the test failed; none if it passed.
func run(script: GDScript, method: String, time_limit: int) -> PackedStringArray:
	_verdict = Verdict.new(script.resource_path, method)
	OS.add_logger(_verdict)
	_tree.root.size = VIEWPORT_SIZE
	var old_orphans := Node.get_orphan_node_ids()
	var old_children := _tree.root.get_children()
	# The game starts in the system's language, which tests must not depend on.
	TranslationServer.set_locale("en")

	var test: TestCase = script.new()
	test._verdict = _verdict
	var deadline := Time.get_ticks_msec() + time_limit * 1000
	_tree.root.add_child(test)
	_drive(test, method)
	while not _ended and is_instance_valid(test) and Time.get_ticks_msec() < deadline:
		await _tree.process_frame
	if Time.get_ticks_msec() >= deadline:
		_verdict.fail("exceeded its time limit of %d s" % time_limit)
	elif not _ended:
		_verdict.fail("was freed before it reached its end")

	await _clear_tree(old_children)
	_report_orphans(old_orphans)
	OS.remove_logger(_verdict)
	return _verdict.reasons()


func _drive(test: TestCase, method: String) -> void:
	for step: String in ["before_each", method, "after_each"]:
		await test.call(step)
	_ended = true


func _clear_tree(kept: Array[Node]) -> void:
	# Twice, since a scene change that the test asked for arrives a frame later.
	for _pass in 2:
		for child in _tree.root.get_children():
			if child not in kept:
				child.queue_free()
		_tree.paused = false
		Engine.time_scale = 1.0
		await _tree.process_frame
		await _tree.process_frame


func _report_orphans(old_orphans: Array[int]) -> void:
	for id in Node.get_orphan_node_ids():
		var orphan := instance_from_id(id) as Node
		if id not in old_orphans and orphan and not orphan.get_parent():
			_verdict.fail("left an orphan node: %s" % orphan)
