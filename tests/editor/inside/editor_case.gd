extends "../../harness/test_case.gd"
## A test that runs in the editor, on an open scene whose root has one child: `manager`.

## The editor runs in real time, at about 140 frames a second.
const PATIENCE = 3000

var scene
var manager
var editor = EditorInterface.get_base_control()


func before_each():
	var root = Node.new()
	root.name = "Arena"
	add(root, BattleManager.new(), "Manager")
	var packed = PackedScene.new()
	packed.pack(root)
	root.free()
	var path = "res://arena_%d.tscn" % Time.get_ticks_msec()
	ResourceSaver.save(packed, path)
	EditorInterface.open_scene_from_path(path)
	await frames(3)
	scene = EditorInterface.get_edited_scene_root()
	manager = scene.get_node("Manager")


func after_each():
	EditorInterface.stop_playing_scene()
	EditorInterface.close_scene()
	await frames(3)


func add(parent, node, node_name):
	node.name = node_name
	parent.add_child(node)
	node.owner = parent.owner if parent.owner else parent
	return node


func save():
	EditorInterface.save_scene_as(scene.scene_file_path, false)


func bot_seat():
	var seat = BattleSeat.new()
	seat.bot = BattleBot.new()
	return seat


## The classes that the addon offers.
func classes():
	var found = Array(ClassDB.get_class_list()).filter(
		func(type): return ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	)
	check(found.has("BattleManager"))
	return found


## The row of a node in the Scene dock.
func row_of(node):
	var dock = editor.find_children("*", "SceneTreeDock", true, false)[0]
	var tree_editors = dock.find_children("*", "SceneTreeEditor", true, false)
	var shown = tree_editors.filter(func(found): return found.get_window() == dock.get_window())
	var row = shown[0].find_children("*", "Tree", false, false)[0].get_root()
	while row and row.get_metadata(0) != node.get_path():
		row = row.get_next_in_tree()
	return row


## The tooltip of the node's yellow triangle, on one line; empty if it has none.
func warning_of(node):
	var row = row_of(node)
	for index in row.get_button_count(0) if row else 0:
		var tooltip = row.get_button_tooltip_text(0, index)
		if tooltip.begins_with("Node configuration warning"):
			return RegEx.create_from_string("\\s+").sub(tooltip, " ", true)
	return ""


func until_warned(node, text):
	if not await until(func(): return text in warning_of(node), text, PATIENCE):
		check_eq(warning_of(node), text)


func until_clear(node):
	await until(func(): return row_of(node) and not warning_of(node), "no warning", PATIENCE)
