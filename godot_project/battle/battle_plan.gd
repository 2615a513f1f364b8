class_name BattlePlan
extends RefCounted
## What the battle screen is opened for. Pass one to [code]SceneManager.go_to_battle[/code].

enum Kind { NEW_MATCH, RESUME, REPLAY, TUTORIAL }

var kind := Kind.NEW_MATCH
## Only for a new match. Left empty, they are the manager's defaults.
var rules: BattleRules
var seats: Array[BattleSeat] = []
## Only for a match that is resumed or replayed.
var save := ""


static func new_match(match_rules: BattleRules, match_seats: Array[BattleSeat]) -> BattlePlan:
	var plan := BattlePlan.new()
	plan.rules = match_rules
	plan.seats = match_seats
	return plan


static func resume(match_save: String) -> BattlePlan:
	return _of(Kind.RESUME, match_save)


static func replay(match_save: String) -> BattlePlan:
	return _of(Kind.REPLAY, match_save)


static func tutorial() -> BattlePlan:
	return _of(Kind.TUTORIAL, "")


func scene_path() -> String:
	match kind:
		Kind.REPLAY:
			return "res://battle/replay/replay.tscn"
		Kind.TUTORIAL:
			return "res://tutorial/tutorial.tscn"
	return "res://battle/battle.tscn"


## Sets [param manager] going. Returns its refusal of the save, if any.
func carry_out(manager: BattleManager) -> StringName:
	match kind:
		Kind.RESUME:
			return manager.load_battle(save)
		Kind.REPLAY:
			return manager.load_replay(save)
		Kind.NEW_MATCH:
			manager.rules = rules
			manager.seats = seats
	return manager.start_battle()


static func _of(plan_kind: Kind, match_save: String) -> BattlePlan:
	var plan := BattlePlan.new()
	plan.kind = plan_kind
	plan.save = match_save
	return plan
