class_name EncounterPlan
extends BattlePlan
## Opens the battle screen on the battle that a journey is in: from its start, or from its save.

var file: JourneyFile


func _init(journey_file: JourneyFile) -> void:
	file = journey_file


func scene_path() -> String:
	return "res://trail/battle/encounter.tscn"


func carry_out(manager: BattleManager) -> StringName:
	var journey := file.journey
	MusicManager.play_music(&"battle")
	if journey.battle_save:
		return manager.load_battle(journey.battle_save)
	var player := journey.seat()
	player.player_name = PlayerStats.player_name
	manager.match_seed = journey.battle_seed
	return manager.start_encounter(_translated(TrailStory.STOPS[journey.rival].encounter), player)


## The battle screen never translates a name, since most are typed by players.
func _translated(encounter: BattleEncounter) -> BattleEncounter:
	var copy: BattleEncounter = encounter.duplicate_deep()
	for seat: BattleSeat in copy.opponents + copy.allies:
		seat.player_name = tr(seat.player_name)
	return copy
