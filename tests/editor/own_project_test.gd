extends "../harness/test_case.gd"
## The addon in somebody else's project, which the editor imports and exports.

const TIME_LIMIT := 300
const ADDON := "res://addons/beast_battle"
const COUNT_ICONS := """extends SceneTree
func _initialize():
	var manager := BattleManager.new()
	var items := BattleRules.powers().power_set.items
	var icons := {}
	for item in items:
		icons[load(item.icon)] = true
	manager.load_battle(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]))
	for item in items:
		icons[manager.get_definition(&"item", item.id).icon] = true
	print("icons: ", icons.size() if null not in icons else -1)
	manager.free()
	quit()
"""
const PRESET := """[preset.0]
name="Game"
platform="Linux"
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
"""

var project := DirAccess.create_temp("project")
var folder := project.get_current_dir()


func install(from: String, place: String):
	project.make_dir_recursive(place)
	for file in DirAccess.get_files_at(from):
		DirAccess.copy_absolute(from.path_join(file), folder.path_join(place).path_join(file))
	for inner in DirAccess.get_directories_at(from):
		install(from.path_join(inner), place.path_join(inner))


func write(file: String, text: String):
	FileAccess.open(folder.path_join(file), FileAccess.WRITE).store_string(text)


func godot(arguments: Array) -> String:
	var output := []
	OS.execute(OS.get_executable_path(), ["--headless", "--path", folder] + arguments, output, true)
	return output[0]


func test_a_moved_addon_keeps_its_icons_in_an_earlier_save_and_in_an_export():
	var manager := BattleManager.new()
	manager.rules = BattleRules.powers()
	manager.start_battle()
	write("save.json", manager.save_battle())
	var all := "icons: %d\n" % manager.rules.power_set.items.size()
	manager.free()
	install(ADDON, "vendor/cards")
	write("project.godot", "config_version=5\n")
	write("main.gd", COUNT_ICONS)
	write("export_presets.cfg", PRESET)
	var pack := folder.path_join("game.pck")
	godot(["--export-pack", "Game", pack])
	var script := ["-s", "res://main.gd", "--", folder.path_join("save.json")]
	var in_project := godot(script)
	# The exported game must not find the files on the disk.
	check_eq(project.rename("vendor/cards/powers", "elsewhere"), OK)
	for printed in [in_project, godot(["--main-pack", pack] + script)]:
		check(all in printed.replace("\r", "") and "ERROR" not in printed, printed)


func test_the_editor_names_each_clash_with_its_place():
	install(ADDON, "addons/beast_battle")
	write("project.godot", 'config_version=5\n[autoload]\nBattleRules="*res://harmless.gd"\n')
	write("item.gd", "class_name BattleItem\n")
	write(
		"fight.gd",
		"""extends Node
enum BattleState { IDLE }
enum { CALM,
	BattleEnd }
const BattleBot := 1
@export var BattleTimer := 1
class BattleSeat:
	pass
"""
	)
	write(
		"harmless.gd",
		"""extends Node
# enum BattleState
enum Phase { BattleStart }
const BattleStates := "class BattleItem"
var manager: BattleManager
"""
	)
	var said := RegEx.create_from_string(
		"addon has a class called (\\w+).* your (\\w+) .* in (.*)\\. R"
	)
	var printed := godot(["--import"])
	var clashes := said.search_all(printed).map(
		func(found): return " ".join(found.strings.slice(1))
	)
	clashes.sort()
	var expected := [
		"BattleBot constant res://fight.gd:5",
		"BattleEnd enum res://fight.gd:4",
		"BattleItem class res://item.gd:1",
		"BattleRules autoload Project Settings > Globals",
		"BattleSeat class res://fight.gd:7",
		"BattleState enum res://fight.gd:2",
		"BattleTimer variable res://fight.gd:6",
	]
	check_eq(clashes, expected, printed)
