extends Presenter
## Takes the place of [ResultsPresenter]: it hands the outcome to the journey, and says what came
## of it. The way back to the path is its only button.

const CELEBRATION_SECONDS := 1.1

@export var panel: OutcomePanel

var _file: JourneyFile
var _gain := 0


func rebuild(view: Dictionary) -> void:
	super(view)
	# A load does not announce an ending again.
	if not view.ranking.is_empty():
		_conclude(manager.get_outcome())


func _listen() -> void:
	_file = (battle.plan as EncounterPlan).file
	manager.encounter_ended.connect(_on_encounter_ended)
	panel.closed.connect(Trail.open.bind(_file))


func _on_encounter_ended(outcome: Dictionary) -> void:
	# After a load, the rebuild has concluded already.
	if _file.journey.rival != -1:
		_conclude(outcome)


func _conclude(outcome: Dictionary) -> void:
	_gain += _file.journey.end_battle(outcome)
	if outcome.result != &"fled":
		MusicManager.play_stinger(&"defeat" if outcome.result == &"lost" else &"victory")
		for entry: Dictionary in battle.view().ranking:
			if entry.rank == 1:
				world.celebrate(entry.seat)
	_timeline = Pace.replace(_timeline, self)
	_timeline.tween_callback(hud.hide).set_delay(CELEBRATION_SECONDS)
	_timeline.tween_callback(panel.open.bind(outcome, _gain, _file.journey))
