extends Node
## While it is in the tree, the game runs in English on an empty folder of its own.

var _folder = DirAccess.create_temp("beast_card_clash")
var _folder_before = StoredFile.folder
var _system_locale = Settings.system_locale
var _locale = TranslationServer.get_locale()


func _init(locale = "en"):
	Settings.system_locale = locale


func _enter_tree():
	StoredFile.folder = _folder.get_current_dir()
	relaunch()


func _exit_tree():
	StoredFile.folder = _folder_before
	Settings.system_locale = _system_locale
	relaunch()
	TranslationServer.set_locale(_locale)


## Drops all that the game holds in memory, as a new launch would.
func relaunch():
	Notices.clear()
	Settings.reload()
	SavedMatches.reload()
	PlayerStats.reload()


func path(file_name):
	return _folder.get_current_dir().path_join(file_name)


## [param content] is text or bytes.
func put(file_name, content):
	Disk.settle()
	DirAccess.make_dir_recursive_absolute(path(file_name).get_base_dir())
	var file = FileAccess.open(path(file_name), FileAccess.WRITE)
	file.store_buffer(content.to_utf8_buffer() if content is String else content)


func text(file_name):
	Disk.settle()
	return FileAccess.get_file_as_string(path(file_name))


## Makes every write of that file fail, until [method unblock].
func block(file_name):
	Disk.settle()
	DirAccess.make_dir_absolute(path(file_name + Drafts.mark + Drafts.PARTIAL))


func unblock(file_name):
	DirAccess.remove_absolute(path(file_name + Drafts.mark + Drafts.PARTIAL))


func files():
	Disk.settle()
	return Array(DirAccess.get_files_at(path("")))


## The save of a match between bots with these names, played to its end.
func finished_match(names = ["Fern", "Moss"], match_seed = 1, sides = []):
	var manager = BattleManager.new()
	manager.autostart = false
	manager.match_seed = match_seed
	var seats: Array[BattleSeat] = []
	for player_name in names:
		var choice = SeatChoice.new()
		choice.species = Beast.SPECIES[(seats.size() + match_seed) % 4]
		choice.skin = match_seed % 4
		choice.played_by = "easy"
		seats.append(choice.to_seat(player_name))
	for seat in sides.size():
		seats[seat].side = sides[seat]
	manager.seats = seats
	add_child(manager)
	manager.start_battle()
	manager.run_until_blocked()
	var save = manager.save_battle()
	manager.free()
	return save


func unfinished_match():
	return FileAccess.get_file_as_string("res://../tests/recordings/mid_turn.json")
