extends Autosave
## Stores the battle in the journey's file, and files no replay.


func _keep(save: String, _is_over: bool) -> void:
	(battle.plan as EncounterPlan).file.journey.record_battle(save)
