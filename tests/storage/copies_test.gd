extends "../harness/test_case.gd"
## Other copies of the game, each a process of its own.

const OtherCopy = preload("other_copy.gd")
## Where Linux, Windows and macOS look for the user's folder.
const HOMES = {"Linux": "XDG_DATA_HOME", "Windows": "APPDATA", "macOS": "HOME"}

var files = preload("sandbox.gd").new()


func before_each():
	add_child(files)


func test_copies_that_share_a_folder_never_spoil_its_files():
	var copies = range(2).map(
		func(_each): return OtherCopy.new("storage/busy_game.gd", [files.path(""), "400"])
	)
	for copy in copies:
		copy.finish()
		check_eq([copy.reports(), copy.errors], [[{"lost": 0.0, "notices": []}], ""])
	check_eq(files.files(), ["match.json", "settings.json"])


func test_quitting_waits_for_the_last_write():
	OtherCopy.new("storage/hasty_game.gd", [files.path("")]).finish()
	files.relaunch()
	check_eq(Settings.speed, 2.0)


## A file stands where the folder belongs, since permissions do not stop an administrator.
func test_the_game_starts_though_nothing_can_be_written_in_its_folder():
	files.put("home", "in the way")
	var variable = HOMES[OS.get_name()]
	var home = OS.get_environment(variable)
	OS.set_environment(variable, files.path("home"))
	var copy = OtherCopy.new("storage/hasty_game.gd")
	OS.set_environment(variable, home)
	copy.finish()
	if check_eq(copy.reports().size(), 1, copy.errors):
		check_eq(copy.reports()[0].scene, "StartMenu")
		check("settings.json could not be saved" in str(copy.reports()[0].notices))
