@tool
extends EditorExportPlugin
## Gives every exported game the notices that the addon's licences ask it to carry.

const NOTICES := "beast_battle_licenses.txt"
const SOURCES: Array[String] = ["LICENSE", "THIRD_PARTY.txt"]


func _get_name() -> String:
	return "BeastBattleLicences"


## One copy lies beside the game, where players can read it. The other is packed, so that the game
## can show it, and keeps it when the program is handed on alone.
func _export_begin(_features: PackedStringArray, _debug: bool, path: String, _flags: int) -> void:
	var addon := (get_script() as Script).resource_path.get_base_dir().get_base_dir()
	var text := "This game uses the Beast Battle addon.\n"
	for source in SOURCES:
		var notice := FileAccess.get_file_as_string(addon.path_join(source))
		if notice.is_empty():
			push_error("Beast Battle has lost %s, which games must carry: unzip it again." % source)
		text += "\n" + notice
	add_file("res://" + NOTICES, text.to_utf8_buffer(), false)

	var beside := path.get_base_dir().path_join(NOTICES)
	var file := FileAccess.open(beside, FileAccess.WRITE)
	if not (file and file.store_string(text)):
		push_error("Beast Battle cannot write %s." % beside)
