extends "rig.gd"
## A load goes on exactly where the save stood: with its queued signals, and its unfinished phase.

const MORE := [&"power_event", &"party_event", &"encounter_started", &"encounter_ended"]
const SHIELD := {kind = "add_status", status = "shield", rounds = 2}
const PASS := "extends BattleState\nfunc enter():\n\tfinish()"
## Hurts the healthiest, then after a pause everyone: what it does depends on what it finds.
const SLOW_PHASE := """extends BattleState
signal go
func enter():
	var health = manager.get_view(-1).players.map(func(player): return player.health)
	manager.adjust_health(health.find(health.max()), -1)
	await go
	for seat in health.size():
		manager.adjust_health(seat, -1)
	finish()
"""
const EARLY_PHASE := """extends BattleState
var seen = []
var save = ""
func enter():
	var names = manager.get_seats_in_play().map(func(seat): return [seat.player_name, seat.species])
	seen.append([manager.get_view(-1), names])
	manager.apply_effect(0, {kind = "focus", amount = 1})
	save = manager.save_battle()
	finish()
"""


func test_a_save_between_a_call_and_its_signal_keeps_what_the_handler_does():
	var manager := _with_powers([HUMAN, HUMAN])
	manager.card_played.connect(
		func(seat, _card, _slot): manager.apply_effect(1 - seat, {kind = "damage"})
	)
	play(manager)
	play_to(manager, &"card")
	answer(manager, &"card")
	var save := manager.save_battle()
	manager.run_until_blocked()
	var unsaved := manager.save_battle()
	resume(manager, save)
	check_eq(manager.save_battle(), unsaved)
	check_eq(_health(manager).reduce(func(sum, each): return sum + each), 9)


func test_from_any_signal_an_encounter_goes_on_with_the_same_signals_and_views():
	for match_seed in 2:
		var twin := manager_of([], match_seed + 1)
		var told := _meddle_and_log(twin)
		var saves := []
		listen(
			twin,
			EVENTS + MORE,
			func(_signal, _arguments): saves.append([twin.save_battle(), told.size()])
		)
		_start_encounter(twin)
		check(told.any(func(entry): return entry[0] == &"party_event"))
		var manager := manager_of([])
		var heard := _meddle_and_log(manager)
		var restored := []
		manager.battle_restored.connect(func(): restored.assign([manager.get_view(0)]))
		for save in saves.filter(func(each): return each[1] % 3 == 0 or each[1] < 3):
			heard.clear()
			resume(manager, save[0])
			check_eq(heard, told.slice(save[1]), "after signal %d" % save[1])
			check_eq(restored[0], told[save[1] - 1][2], "restored as the last signal showed it")


func test_signals_that_an_exit_dropped_are_still_in_the_save():
	var manager := started([HUMAN, HUMAN])
	var heard := log_of(manager, [&"dice_rolled"])
	manager.roll_dice()
	manager.exit_battle()
	manager.run_until_blocked()
	check_eq(heard, [])
	resume(manager, manager.save_battle())
	check_eq(heard.size(), 1)


func test_a_bot_that_a_load_frees_may_restart_the_match_as_it_goes():
	var source := """extends BattleBot
var last_words: Callable
func _notification(what):
	if what == NOTIFICATION_PREDELETE: last_words.call()
"""
	var manager := manager_of([HUMAN, EASY])
	manager.seats[1].bot = Page.compile(source).new()
	manager.seats[1].bot.last_words = manager.start_battle
	play(manager)
	manager.seats[1].bot = null
	manager.match_seed = 9
	resume(manager, started([HUMAN, HUMAN]).save_battle())
	check_eq([manager.get_seed(), manager.roll_dice()], [9, &""])


func test_saving_again_before_they_are_delivered_keeps_them_due():
	var manager := started([HUMAN, HUMAN])
	manager.roll_dice()
	var saves := [manager.save_battle()]
	manager.battle_restored.connect(func(): saves.append(manager.save_battle()))
	manager.load_battle(saves[0])
	saves.append(manager.save_battle())
	manager.run_until_blocked()
	check_eq(saves, [saves[0], saves[0], saves[0]])
	check_eq(JSON.parse_string(saves[0]).progress.events_due, 1)


func test_a_phase_saved_half_way_is_rewound_announced_again_and_happens_once():
	var twin := _with_slow_phase()
	var changes := log_of(twin, [&"health_changed"])
	play(twin)
	check_eq(changes.size(), 1)
	var manager := _with_slow_phase()
	var heard := log_of(manager, [&"health_changed"])
	var restored := []
	manager.battle_restored.connect(func(): restored.append(_health(manager)))
	check_eq(manager.load_battle(twin.save_battle()), &"")
	check_eq(manager.save_battle(), twin.save_battle())
	manager.run_until_blocked()
	check_eq([restored, manager.save_battle()], [[[5, 5]], twin.save_battle()])
	for each in [twin, manager]:
		each.get_node("Slow").go.emit()
		each.run_until_blocked()
	check_eq(manager.save_battle(), twin.save_battle())
	check_eq(heard, changes)


func test_a_screen_drawn_from_signals_loses_the_shield_that_a_load_takes_back():
	var manager := _with_powers([EASY, EASY])
	add_state(manager, "Shop", "extends BattleState").runs_after = BattleState.START
	play(manager)
	manager.apply_effect(0, SHIELD)
	manager.run_until_blocked()
	var statuses := func(): return manager.get_view(0).players[0].statuses
	check_eq(statuses.call().size(), 1)
	var shown := []
	manager.battle_restored.connect(func(): shown.append(statuses.call()))
	var heard := log_of(manager, [&"power_event"])
	resume(manager, manager.save_battle())
	check_eq([shown, heard, statuses.call()], [[[]], [], []])


func test_a_change_made_right_after_the_load_stays_and_the_phase_acts_once():
	var twin := _with_slow_phase()
	play(twin)
	var manager := _with_slow_phase()
	manager.load_battle(twin.save_battle())
	check_eq(manager.adjust_health(1, -3), &"")
	manager.run_until_blocked()
	check_eq(_health(manager), [4, 2])


func test_a_phase_added_just_after_the_load_counts_and_a_missing_one_keeps_its_changes():
	var twin := _with_slow_phase()
	play(twin)
	for has_phase in [true, false]:
		var manager := manager_of([])
		manager.load_battle(twin.save_battle())
		if has_phase:
			_add_phases(manager)
		var restored := []
		manager.battle_restored.connect(func(): restored.assign(_health(manager)))
		manager.run_until_blocked()
		check_eq(restored, [5, 5] if has_phase else [4, 5])
		manager.free()


func test_a_phase_before_start_finds_the_same_seats_after_a_load():
	var manager := _with_powers([HUMAN, EASY, EASY])
	manager.seats[2].species = &"bear"
	var phase := add_state(manager, "Early", EARLY_PHASE)
	phase.runs_before = BattleState.START
	play(manager)
	var unsaved := manager.save_battle()
	resume(manager, phase.save)
	check_eq(phase.seen[1], phase.seen[0])
	check_eq(manager.save_battle(), unsaved)


func _with_powers(players: Array) -> BattleManager:
	var manager := manager_of(players, 5)
	manager.rules = BattleRules.powers()
	return manager


func _with_slow_phase() -> BattleManager:
	var manager := manager_of([EASY, EASY])
	_add_phases(manager)
	return manager


func _add_phases(manager: BattleManager) -> void:
	add_state(manager, "Early", PASS).runs_after = BattleState.START
	add_state(manager, "Slow", SLOW_PHASE).runs_after = BattleState.START


func _health(manager: BattleManager) -> Array:
	return manager.get_view(-1).players.map(func(player): return player.health)


## Logs each signal with its view, and burns whoever sits out or rolls a six.
func _meddle_and_log(manager: BattleManager) -> Array:
	var entries := []
	var note := func(each, arguments):
		var facts = arguments[0].result if each == &"encounter_ended" else arguments
		entries.append([each, facts, manager.get_view(0)])
	listen(manager, EVENTS + MORE, note)
	var burn := {kind = "add_status", status = "burn"}
	manager.turn_skipped.connect(func(seat): manager.apply_effect(seat, burn))
	var burn_on_a_six := func(seat, roll):
		if roll == 6:
			manager.apply_effect(seat, burn)
	manager.dice_rolled.connect(burn_on_a_six)
	return entries


func _start_encounter(manager: BattleManager) -> void:
	var sides := [BattleSeat.new(), BattleSeat.new()]
	for side in sides:
		side.bot = BattleBot.new()
		side.bot.difficulty = EASY
		for species in [&"bear", &"condor"]:
			var beast := BattleBeast.new()
			beast.species = species
			beast.max_health = 2
			side.roster.append(beast)
	var encounter := BattleEncounter.new()
	encounter.opponents = [sides[1]]
	check_eq(manager.start_encounter(encounter, sides[0]), &"")
	manager.run_until_blocked()
