class_name CreditsPage
extends MenuPage
## Who made what, and the licences that must travel with the game.

const LICENCES: Dictionary[StringName, String] = {
	&"Lilita One": "res://art/fonts/lilita_one_license.txt",
	&"Nunito": "res://art/fonts/nunito_license.txt",
	&"Noto Emoji": "res://art/fonts/noto_emoji_license.txt",
	&"Fluid (R3)": "res://audio/FluidR3-LICENSE.txt",
}
const SCROLL_PER_SECOND := 700.0


func _process(delta: float) -> void:
	if is_visible_in_tree():
		var push := Input.get_axis(&"ui_up", &"ui_down")
		%Scroll.scroll_vertical += roundi(push * SCROLL_PER_SECOND * delta)


func _refresh() -> void:
	var texts: Array[String] = ["Godot\n\n" + Engine.get_license_text()]  # NO_TRANSLATE
	for work in LICENCES:
		texts.append("%s\n\n%s" % [work, FileAccess.get_file_as_string(LICENCES[work])])
	%Licences.text = "\n\n".join(texts)
	%Scroll.scroll_vertical = 0
