class_name Lesson
extends BattleState
## Stops the guided match until the player has read one remark. Set [member runs_after] to
## [constant START] or [constant REFEREE].

@export var coach: Coach
## The round after which it is due; 0 is before the first.
@export var round_number := 0
## English source text.
@export_multiline var text := ""
## Makes the element chart glow meanwhile.
@export var is_about_chart := false


func enter() -> void:
	if manager.get_view(-1).round != round_number:
		finish()
		return
	coach.say(tr(text), true, is_about_chart)
	coach.continued.connect(finish)


func exit() -> void:
	if coach.continued.is_connected(finish):
		coach.continued.disconnect(finish)
		coach.hide()
