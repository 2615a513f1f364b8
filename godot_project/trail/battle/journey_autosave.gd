extends Presenter
## Takes the place of [Autosave], and stores the battle in the journey's file after every action.

var _file: JourneyFile


func _listen() -> void:
	_file = (battle.plan as EncounterPlan).file
	for event in Autosave.EVENTS:
		manager.connect(event, _store)


func _store(..._facts: Array) -> void:
	_file.journey.record_battle(manager.save_battle())
