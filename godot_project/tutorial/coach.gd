class_name Coach
extends PanelContainer
## The rival's speech bubble.

signal continued

@export var chart: ElementChart

@onready var button: Button = %Continue
@onready var words: Label = %Words


func _ready() -> void:
	button.pressed.connect(continued.emit)
	hidden.connect(chart.set_glowing.bind(false))


## The second half of a double click must not dismiss the next remark unread.
func _input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.double_click and button.is_visible_in_tree():
		if button.get_global_rect().has_point(click.position):
			accept_event()


func show_speaker(seat: int, player: BattleSeat) -> void:
	%Portrait.show_player(seat, player)
	%Name.text = player.player_name


## [param remark] comes translated. If it [param waits], it has a button to go on.
func say(remark: String, waits := false, is_about_chart := false) -> void:
	words.text = remark
	button.visible = waits
	chart.set_glowing(is_about_chart)
	show()
	reset_size.call_deferred()
	if waits:
		button.grab_focus()
