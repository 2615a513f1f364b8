class_name TacticMenu
extends PanelContainer
## Asks which beast to send in, or which charm to offer.

## [param index] is a place among the offers.
signal chosen(index: int)
signal cancelled

const BUTTON := preload("tactic_button.tscn")
const ROW_HEIGHT := 64.0
const ICON_SIZE := 50.0
## More than this many scroll.
const MOST_ROWS := 4.5

var _advised := -1

@onready var options: VBoxContainer = %Options
@onready var cancel_button: Button = %Cancel


func _ready() -> void:
	cancel_button.pressed.connect(cancelled.emit)


## [param question] comes translated; [param offers] are for [method TacticButton.show_offer].
## The focus starts on the one at [param advised], unless that is -1.
func open(question: String, offers: Array[Dictionary], advised: int) -> void:
	_advised = advised
	%Question.text = question
	for old in options.get_children():
		options.remove_child(old)
		old.queue_free()
	for index in offers.size():
		var button: TacticButton = BUTTON.instantiate()
		button.custom_minimum_size.y = ROW_HEIGHT
		options.add_child(button)
		button.widen_icon(ICON_SIZE)
		button.show_offer(offers[index])
		button.pressed.connect(chosen.emit.bind(index))
	var pitch := ROW_HEIGHT + options.get_theme_constant(&"separation")
	%Scroll.custom_minimum_size.y = minf(offers.size(), MOST_ROWS) * pitch
	_ring_focus()
	show()


func take_focus(is_hidden: bool) -> void:
	var first: Button = _stops()[0] if _advised == -1 else options.get_child(_advised)
	first.grab_focus(is_hidden)


func _stops() -> Array[Button]:
	var stops: Array[Button] = []
	for button: Button in options.get_children() + [cancel_button]:
		if not button.disabled:
			stops.append(button)
	return stops


## The arrows go round the choices, and never out to the HUD behind.
func _ring_focus() -> void:
	var stops := _stops()
	for index in stops.size():
		var stop := stops[index]
		stop.focus_neighbor_left = ^"."
		stop.focus_neighbor_right = ^"."
		stop.focus_neighbor_top = stop.get_path_to(stops[index - 1])
		stop.focus_neighbor_bottom = stop.get_path_to(stops[(index + 1) % stops.size()])
