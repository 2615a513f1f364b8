extends "../manager/rig.gd"
## What the tests of powers extend: matches under the preset, and humans who use what they can.

var all_events := Array(EVENTS) + [&"power_event"]


func powered(players: Array, match_seed := 1) -> BattleManager:
	var manager := manager_of(players, match_seed)
	manager.rules = BattleRules.powers()
	return manager


## The entry of [method BattleManager.get_usables] with that id, for the acting seat.
func usable(manager: BattleManager, id: StringName) -> Dictionary:
	var all := manager.get_usables(active(manager))
	return all.filter(func(each): return each.id == id)[0]


func player_of(manager: BattleManager, seat: int) -> Dictionary:
	return manager.get_view(-1).players[seat]


## Has every human use all that they can, choosing from the view alone.
func use_everything(manager: BattleManager) -> void:
	manager.input_requested.connect(
		func(seat, step): check_eq(_answer_eagerly(manager, seat, step), &"", step)
	)


func _answer_eagerly(manager: BattleManager, seat: int, step: StringName) -> StringName:
	match step:
		&"target", &"target_rock":
			return manager.choose_target(manager.get_pending_use().targets[0])
		&"confirm":
			return manager.confirm_use()
		&"roll":
			var ready := manager.get_usables(seat).filter(func(it): return it.reason.is_empty())
			if ready:
				return manager.begin_use(ready[manager.get_view(seat).round % ready.size()].item)
	return answer(manager, step)


## Two to four seats under [param definitions], so that no test depends on the preset's numbers.
func defined(definitions: Dictionary, players := [HUMAN, HUMAN], match_seed := 1) -> BattleManager:
	var manager := manager_of(players, match_seed)
	manager.rules = BattleRules.new()
	check_eq(manager.rules.load_json(JSON.stringify({"powers": definitions})), &"")
	return manager


func active(manager: BattleManager) -> int:
	return manager.get_view(-1).active_seat
