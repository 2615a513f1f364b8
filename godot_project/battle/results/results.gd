class_name Results
extends Control
## The end of a match: who won, the ranking, and the way on.

signal rematch_pressed
signal exit_pressed

const ROW := preload("result_row.tscn")

var _fade: Tween

@onready var rematch_button: Button = %Rematch
@onready var exit_button: Button = %Exit
@onready var podium: PodiumView = %PodiumView
@onready var title: Label = %Title
@onready var _rows: VBoxContainer = %Rows


func _ready() -> void:
	rematch_button.pressed.connect(rematch_pressed.emit)
	exit_button.pressed.connect(exit_pressed.emit)


func offer_exit_only() -> void:
	rematch_button.hide()
	exit_button.theme_type_variation = rematch_button.theme_type_variation


## Both texts come translated.
func show_headline(headline: String, detail: String) -> void:
	title.text = headline
	%Detail.text = detail


func show_ranking(view: Dictionary, players: Array[BattleSeat], full_health: int) -> void:
	for row in _rows.get_children():
		row.free()
	for entry: Dictionary in view.ranking:
		var row: ResultRow = ROW.instantiate()
		_rows.add_child(row)
		var state: Dictionary = view.players[entry.seat]
		row.show_result(
			entry, players[entry.seat], state.health, state.get("max_health", full_health)
		)


func open(is_cheerful: bool) -> void:
	title.add_theme_color_override(&"font_color", Palette.SUN if is_cheerful else Palette.MIST)
	%Confetti.visible = is_cheerful and not Pace.reduced_motion
	show()
	_fade = Pace.replace(_fade, self)
	_fade.tween_property(self, ^"modulate:a", 1.0, 0.3).from(0.0)
	(rematch_button if rematch_button.visible else exit_button).grab_focus()
