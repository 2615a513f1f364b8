extends "../manager/rig.gd"
## What the tests of encounters extend: beasts, seats and encounters to order.


func beast(species: StringName, health := 5, max_health := 5, speed := 5) -> BattleBeast:
	var made := BattleBeast.new()
	made.species = species
	made.health = health
	made.max_health = max_health
	made.speed = speed
	return made


func seat_of(beasts: Array, items := {}) -> BattleSeat:
	var seat := BattleSeat.new()
	seat.roster.assign(beasts)
	seat.items = items
	return seat


func trainer() -> BattleSeat:
	var beasts := [beast(&"bear", 6, 8), beast(&"condor", 4)]
	return seat_of(beasts, {&"potion": 2, &"charm": 9, &"great_charm": 1})


func wild(health := 5) -> BattleEncounter:
	var encounter := BattleEncounter.new()
	encounter.opponents = [seat_of([beast(&"chameleon", health)])]
	encounter.is_wild = true
	encounter.reward = 12
	return encounter


## A manager that has played [param encounter] until it is blocked.
func meet(encounter: BattleEncounter, player := trainer(), match_seed := 1) -> BattleManager:
	var manager := manager_of([], match_seed)
	check_eq(manager.start_encounter(encounter, player), &"", manager.get_refusal_message())
	manager.run_until_blocked()
	return manager


## Makes [param attempt] in place of every roll.
func keep_trying(manager: BattleManager, attempt: Callable) -> void:
	while not is_over(manager) and check_eq(attempt.call(), &"", manager.get_refusal_message()):
		manager.run_until_blocked()


## An outcome with plain values in place of its resources, which compare by identity.
func plain(outcome: Dictionary) -> Dictionary:
	var copy := outcome.duplicate()
	copy.roster = Array(outcome.roster).map(_fields)
	copy.befriended = _fields(outcome.befriended) if outcome.befriended else []
	return copy


func _fields(of: BattleBeast) -> Array:
	return [of.species, of.health, of.max_health, of.speed]
