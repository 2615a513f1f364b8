class_name CreditsPage
extends MenuPage
## Who made what, and then a sheet for each of the [Licences].

const SCROLL_PER_SECOND := 700.0
## Laying out a whole licence would stall a frame, so each frame adds this many characters or so.
const CHARACTERS_PER_FRAME := 600

var _texts: Array[String] = []
## The lines of the sheet in view that have yet to be added, last first.
var _waiting: Array = []


func _ready() -> void:
	# Scrolling down takes the focus to Back, and the pages must turn from there too.
	%Back.gui_input.connect(%Sheet.steer)


func _process(delta: float) -> void:
	if is_visible_in_tree():
		var push := Input.get_axis(&"ui_up", &"ui_down")
		%Scroll.scroll_vertical += roundi(push * SCROLL_PER_SECOND * delta)
		if _waiting:
			_add_passage()


func _refresh() -> void:
	var licences := Licences.texts()
	_texts.assign([""] + licences.values())
	%Sheet.options = ["Who made it"] + licences.keys()
	%Sheet.index = 0
	_show_sheet(0)


func _show_sheet(index: int) -> void:
	%Makers.visible = index == 0
	for passage in %Passages.get_children():
		passage.free()
	_waiting = _texts[index].split("\n") if index > 0 else []
	_waiting.reverse()
	%Scroll.scroll_vertical = 0


func _add_passage() -> void:
	var text: String = _waiting.pop_back()
	while _waiting and text.length() < CHARACTERS_PER_FRAME:
		text += "\n" + _waiting.pop_back()
	var passage := Label.new()
	passage.theme_type_variation = &"SmallLabel"
	passage.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	passage.size.x = %Passages.size.x
	passage.text = text
	%Passages.add_child(passage)
