class_name Prompt
extends PanelContainer
## Says whose turn it is and what comes next, and has a button for each choice of die or rock.

signal roll_pressed
signal rock_pressed(rock: int)
## The rock whose button has the mouse or the focus, or -1.
signal rock_pointed(rock: int)

## The room for the text and the buttons together, between the HUD's side columns.
const WIDEST := 690.0

var _rocks := PackedInt32Array()

@onready var roll_button: Button = %Roll
@onready var rock_buttons: Array[Button] = [%LeftRock, %RightRock]
@onready var aim_bar: AimBar = %AimBar
@onready var _who: Label = %Who
@onready var _what: FittedLabel = %What


func _ready() -> void:
	roll_button.pressed.connect(roll_pressed.emit)
	for index in rock_buttons.size():
		var button := rock_buttons[index]
		button.pressed.connect(_on_rock_button_pressed.bind(index))
		button.mouse_entered.connect(_point_at.bind(index))
		button.mouse_exited.connect(rock_pointed.emit.bind(-1))
		button.focus_entered.connect(_on_rock_button_focused.bind(index))


## Both texts come translated. Withdraws any offer.
func announce(who: String, what: String, color := Palette.SUN) -> void:
	_who.text = who
	_who.add_theme_color_override(&"font_color", color)
	say(what)


## Changes the main line, and withdraws any offer.
func say(what: String) -> void:
	_what.show_text(what)
	withdraw()


func withdraw() -> void:
	_rocks = PackedInt32Array()
	theme_type_variation = &""
	roll_button.hide()
	aim_bar.hide()
	for button in rock_buttons:
		button.hide()
	_share_width()


## Like [method say], but calls for the player's attention.
func ask(what: String) -> void:
	say(what)
	theme_type_variation = &"ActivePanel"


func offer_roll() -> void:
	roll_button.show()


func offer_aim(words: String, can_step: bool) -> void:
	aim_bar.offer(words, can_step)
	_share_width()


## Adds a button to the right of those offered so far.
func offer_rock(rock: int, label: String) -> void:
	var button := rock_buttons[_rocks.size()]
	_rocks.append(rock)
	button.text = label
	button.icon = ElementLook.SHAPES[BattleRules.rock_element(rock)]
	var tint := Palette.ELEMENTS[BattleRules.rock_element(rock)]
	button.begin_bulk_theme_override()
	for state: String in ["normal", "hover", "focus", "pressed", "hover_pressed"]:
		button.add_theme_color_override("icon_%s_color" % state, tint)
	button.end_bulk_theme_override()
	button.show()
	_share_width()


func rock_button(rock: int) -> Button:
	return rock_buttons[_rocks.find(rock)]


## The buttons keep their size, and the text shrinks into what they leave.
func _share_width() -> void:
	var room := WIDEST - (aim_bar.get_combined_minimum_size().x if aim_bar.visible else 0.0)
	for button: Button in rock_buttons.slice(0, _rocks.size()):
		room -= button.get_combined_minimum_size().x
	_what.custom_minimum_size.x = minf(_what.natural_width(), room)


func _on_rock_button_pressed(index: int) -> void:
	rock_pressed.emit(_rocks[index])


func _on_rock_button_focused(index: int) -> void:
	if rock_buttons[index].has_focus(true):
		_point_at(index)


func _point_at(index: int) -> void:
	if index < _rocks.size():
		rock_pointed.emit(_rocks[index])
