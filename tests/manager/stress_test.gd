extends "rig.gd"
## Every public method, in random order with random arguments, from inside handlers too.
##
## Set BEAST_STRESS_SEEDS to run more than the quick default.

const TIME_LIMIT := 3600
const NUMBERS := [-1, 0, 1, 2, 3, 4, 5, 8, 9, 17, 18, 255, 256, 1 << 40, -(1 << 63)]
const NAMES := [
	&"", &"", &"bear", &"species", &"item", &"mist_stone", &"ember", &"charm", &"nonesuch"
]
const EFFECTS := [
	{"kind": "damage"},
	{"kind": "damage", "amount": 99},
	{"kind": "heal", "amount": NAN},
	{"kind": "reroll"},
	{"kind": "redraw", "count": 12},
	{"kind": "focus", "amount": 9},
	{"kind": "teleport", "destination": "random"},
	{"kind": "add_status", "status": "burn"},
	{"kind": "untargetable"},
	{1: []},
]
const MEDDLER := """extends %s
var meddle: Callable
func enter(): meddle.call()
func update(): meddle.call()
func exit(): meddle.call()
"""
const MEDDLING_BOT := """extends BattleBot
var meddle: Callable
func _choose_rock(_view, rocks):
	meddle.call()
	return rocks[0]
func _choose_use(_view, uses):
	meddle.call()
	return uses.size() - 1
"""

var rng := RandomNumberGenerator.new()
var manager: BattleManager
var methods := ClassDB.class_get_method_list("BattleManager", true)
var saves := [""]
var called := {}
var depth := 0
var ends := 0


func test_random_calls_never_panic_hang_or_leak():
	# Bad arguments are meant to be reported. A panic or a script error still fails the test.
	for report in ["no hold()", "wait_for()", "has stopped in", "scripted bot", "autoload"]:
		allow_errors(report)
	var seeds := maxi(int(OS.get_environment("BEAST_STRESS_SEEDS")), 60)
	for index in seeds:
		rng.seed = index
		_set_up()
		for _batch in 30:
			for _call in 20:
				_meddle()
			await frames()
		_check_it_still_plays()
		manager.free()
	check(ends > seeds, "matches reach their end amid the noise")
	check_eq(called.size(), methods.size())


func _set_up():
	manager = manager_of([HUMAN, EASY, BattleBot.NORMAL], rng.randi())
	manager.rules = BattleRules.powers() if rng.randf() < 0.6 else BattleRules.standard()
	manager.seats[0].side = rng.randi_range(-1, 0)
	manager.seats[2].side = 0
	manager.rules.health = 2
	manager.seats[1].bot = Page.compile(MEDDLING_BOT).new()
	manager.seats[1].bot.meddle = _maybe_meddle
	for base in ["BattleState", "BattleState", "BattleLoop", "BattleEnd"]:
		var state := add_state(manager, base, MEDDLER % base)
		state.meddle = _maybe_meddle
		if base == "BattleState":
			state.runs_before = rng.randi_range(0, 5)
			state.runs_after = rng.randi_range(0, 5)
	var signals := ClassDB.class_get_signal_list("BattleManager", true)
	listen(manager, signals.map(func(each): return each.name), func(_n, _a): _maybe_meddle())
	manager.battle_ended.connect(func(_ranking): ends += 1)


func _maybe_meddle():
	if depth < 3 and rng.randf() < 0.05 and manager.is_inside_tree():
		depth += 1
		_meddle()
		depth -= 1


func _meddle():
	if rng.randf() < 0.8:
		_help_along()
		return
	var method: Dictionary = _pick(methods)
	called[method.name] = true
	if method.name == "set_use_autoloads":
		manager.use_autoloads = false
	elif method.name != "set_warn_on_refusal":
		var result = manager.callv(method.name, method.args.map(_argument))
		if method.name == "save_battle":
			saves.append(result)


## Without this, matches would seldom get far enough to be disturbed.
func _help_along():
	if manager.current_state is BattleState:
		manager.current_state.finish()
	elif manager.get_pending_use():
		manager.choose_target(rng.randi_range(0, 3))
		_pick([manager.confirm_use, manager.confirm_use, manager.cancel_use]).call()
	elif rng.randf() < 0.3:
		manager.begin_use(_pick(NAMES))
	elif rng.randf() < 0.1:
		(
			_pick(
				[manager.switch_beast.bind(rng.randi_range(0, 2)), manager.flee, manager.befriend]
			)
			. call()
		)
	elif rng.randf() < 0.1:
		manager.apply_effect(rng.randi_range(0, 2), _pick(EFFECTS))
	elif not manager.valid_rocks().is_empty():
		manager.move_to_rock(_pick(manager.valid_rocks()))
	elif not manager.playable_cards().is_empty():
		manager.play_card(_pick(manager.playable_cards()))
	elif manager.roll_dice() in [&"no_match", &"match_over"]:
		if rng.randf() < 0.5:
			manager.start_battle()
		else:
			manager.start_encounter(_encounter(), _seat())
	manager.run_until_blocked()
	if rng.randf() < 0.02 and manager.get_child_count() > 0:
		_pick(manager.get_children()).queue_free()


func _argument(argument: Dictionary) -> Variant:
	var save: String = _pick(saves)
	var seats: Array[BattleSeat] = manager.seats.duplicate()
	seats.resize(rng.randi_range(0, 5))
	var choices := {
		TYPE_BOOL: [true, false],
		TYPE_INT: NUMBERS,
		TYPE_FLOAT: [0.0, -1.0, 0.05, INF, NAN],
		TYPE_STRING: [save, save, save, save.left(rng.randi() % 999), save.replace("1", "2")],
		TYPE_STRING_NAME: NAMES,
		TYPE_SIGNAL: [get_tree().process_frame, manager.battle_ended, Signal()],
		TYPE_ARRAY: [seats],
		TYPE_OBJECT: [null, _object(argument.class_name)],
		TYPE_NIL: [null, 1, "BattleTurn", "", self, _pick(EFFECTS)] + manager.get_children(),
	}
	return _pick(choices[argument.type])


func _object(type: StringName) -> Resource:
	if type == &"BattleEncounter":
		return _encounter()
	return _seat() if type == &"BattleSeat" else null


func _encounter() -> BattleEncounter:
	var encounter := BattleEncounter.new()
	encounter.rules = manager.rules
	encounter.is_wild = rng.randf() < 0.7
	encounter.reward = _pick(NUMBERS)
	for _side in rng.randi_range(1, 3):
		_pick([encounter.opponents, encounter.opponents, encounter.allies]).append(_seat())
	return encounter


func _seat() -> BattleSeat:
	var seat := BattleSeat.new()
	if rng.randf() < 0.5:
		seat.items = {_pick([&"charm", &"charm", &"ember"]): rng.randi_range(0, 3)}
	for _place in rng.randi_range(0, 3):
		var beast := BattleBeast.new()
		beast.species = _pick([&"bear", &"condor", &"frog"])
		beast.health = 1 if rng.randf() < 0.9 else _pick(NUMBERS)
		seat.roster.append(beast)
	return seat


func _pick(choices) -> Variant:
	return choices[rng.randi() % choices.size()]


func _check_it_still_plays():
	var save := manager.save_battle()
	if save:
		var other := manager_of([])
		answer_always(other)
		resume(other, save)
		check(is_over(other), "whatever was saved can be played to its end")
		other.free()
