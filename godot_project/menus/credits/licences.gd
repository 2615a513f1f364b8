class_name Licences
## The notices that must travel with the game: those of its own parts, and of Godot's.

## By title, which is English source text.
const FILES: Dictionary[StringName, String] = {
	&"Beast Card Clash": "res://addons/beast_battle/LICENSE",
	&"Lilita One": "res://art/fonts/lilita_one_license.txt",
	&"Nunito": "res://art/fonts/nunito_license.txt",
	&"Noto Emoji": "res://art/fonts/noto_emoji_license.txt",
	&"Fluid (R3)": "res://audio/FluidR3-LICENSE.txt",
	&"Rust libraries": "res://addons/beast_battle/THIRD_PARTY.txt",
}


## Each text by its title. The licences that Godot's parts name come last.
static func texts() -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {}
	for title in FILES:
		found[title] = FileAccess.get_file_as_string(FILES[title])
	found[&"Godot Engine"] = Engine.get_license_text()
	found["Godot's parts"] = "\n\n".join(Engine.get_copyright_info().map(_notice_of))
	var named := Engine.get_license_info()
	for licence: String in named:
		found["Godot: " + licence] = named[licence]  # NO_TRANSLATE
	return found


static func _notice_of(component: Dictionary) -> String:
	var lines: Array[String] = [component.name]
	for part: Dictionary in component.parts:
		for holder: String in part.copyright:
			lines.append("    © " + holder)
		lines.append("    License: " + part.license)  # NO_TRANSLATE
	return "\n".join(lines)
