class_name ReplayBar
extends PanelContainer
## A replay's buttons, and a timeline with a mark for each round.

const PLAY := preload("res://battle/icons/play.svg")
const PAUSE := preload("res://art/icons/pause.svg")

var _rounds := PackedInt32Array()

@onready var previous_button: Button = %Previous
@onready var play_button: Button = %Play
@onready var step_button: Button = %Step
@onready var next_button: Button = %Next
@onready var timeline: HSlider = %Timeline


func _ready() -> void:
	timeline.draw.connect(_draw_rounds)


## [param rounds] has the position at which each begins.
func show_length(length: int, rounds: PackedInt32Array) -> void:
	timeline.max_value = length
	_rounds = rounds


func show_position(at: int, is_playing: bool) -> void:
	timeline.set_value_no_signal(at)
	play_button.icon = PAUSE if is_playing else PLAY
	var label := tr("Watch again") if at == timeline.max_value else tr("Watch")
	play_button.text = tr("Pause") if is_playing else label
	var facts := {number = maxi(_rounds.bsearch(at), 1), count = maxi(_rounds.size(), 1)}
	%Progress.text = tr("Round {number} of {count}").format(facts)


func _draw_rounds() -> void:
	var knob := timeline.get_theme_icon(&"grabber").get_width()
	for start in _rounds:
		var x := knob / 2.0 + (timeline.size.x - knob) * start / timeline.max_value
		timeline.draw_rect(Rect2(x - 1.0, timeline.size.y - 7.0, 2.0, 6.0), Palette.MIST)
	if timeline.has_focus(true):
		timeline.draw_style_box(
			get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, timeline.size)
		)
