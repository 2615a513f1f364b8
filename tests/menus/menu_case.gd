extends "../harness/test_case.gd"
## A test of the real main scene, in English and on files of its own.

const Sandbox = preload("../storage/sandbox.gd")
const Hands = preload("hands.gd")
## Each page, by the start menu's button for it.
const PAGES = {
	"%Play": "%SetupPage",
	"%HowToPlay": "%HelpPage",
	"%Replays": "%ReplaysPage",
	"%Settings": "%SettingsPanel",
	"%Credits": "%CreditsPage",
}

var files = Sandbox.new()
var hands = Hands.new()
var menu


func before_each():
	add_child(files)
	add_child(hands)


func after_each():
	await until(func(): return not SceneManager.is_changing())
	# Before the sandbox goes, so that a battle cannot save outside it.
	get_tree().unload_current_scene()


func launch():
	get_tree().change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await frames(3)
	menu = get_tree().current_scene


func open(button):
	await launch()
	return await enter(button)


func enter(button):
	await hands.press(menu.get_node(button))
	return menu.get_node(PAGES[button])


## The scene that the game changes to next.
func next_scene():
	await until(func(): return not SceneManager.is_changing(), "the scene changes", 300)
	await frames(2)
	return get_tree().current_scene


## The text of the visible labels below [param node], as the player reads it.
func texts(node):
	var labels = node.find_children("*", "Label", true, false)
	var shown = labels.filter(func(label): return label.is_visible_in_tree())
	return shown.map(func(label): return label.atr(label.text))
