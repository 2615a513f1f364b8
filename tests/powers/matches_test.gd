extends "powers_case.gd"
## Whole matches with powers and teams: humans, bots, hints, saves and replays.

const NORMAL := BattleBot.NORMAL
const AMBUSH := """extends BattleState
func enter():
	var view = manager.get_view(-1)
	for seat in view.players.size():
		manager.apply_effect(seat, {"kind": "damage", "amount": 1 + seat})
	manager.setup_ui()
func update():
	finish()
"""


func uses_in(entries: Array, seat: int) -> Array:
	var events := entries.filter(func(it): return it[0] == &"power_event")
	events = events.map(func(it): return it[1])
	return events.filter(func(event): return event.kind == &"used" and event.seat == seat)


func test_humans_and_every_bot_use_powers_to_the_end():
	var used := [0, 0, 0, 0]
	for match_seed in [1, 2]:
		var manager := powered([HUMAN, EASY, NORMAL, BattleBot.HARD], match_seed)
		var entries := log_of(manager, all_events)
		use_everything(manager)
		play(manager)
		check_eq(entries[-1][0], &"battle_ended")
		var species: Array = manager.get_view(-1).players.map(func(it): return it.species)
		check_eq(species, [&"bear", &"condor", &"chameleon", &"frog"])
		for seat in 4:
			used[seat] += uses_in(entries, seat).size()
	check(used[0] > 0 and used[2] > 0 and used[3] > 0, str(used))


func test_hard_on_its_thread_plays_as_it_does_at_once():
	var manager := powered([BattleBot.HARD, NORMAL])
	manager.rules.round_limit = 3
	play(manager)
	var at_once := manager.save_battle()
	manager.start_battle()
	await manager.battle_ended
	check_eq(manager.save_battle(), at_once)


func test_a_save_from_any_signal_plays_on_as_its_twin():
	var manager := powered([HUMAN, NORMAL, EASY], 5)
	manager.rules.health = 3
	var saves := {}
	listen(
		manager, all_events + [&"input_requested"], func(_n, _a): saves[manager.save_battle()] = 1
	)
	use_everything(manager)
	var entries := log_of(manager, all_events)
	play(manager)
	var twin := manager_of([])
	use_everything(twin)
	var rest := log_of(twin, all_events)
	check(saves.size() > 30)
	for save in saves:
		rest.clear()
		resume(twin, save)
		check_eq(twin.save_battle(), manager.save_battle())
		check_eq(rest, entries.slice(entries.size() - rest.size()))


func test_a_phase_with_effects_happens_once_even_if_it_ends_the_match():
	for before in [BattleState.START, BattleState.LOOP, BattleState.REFEREE]:
		var pair := [powered([EASY, EASY, EASY]), powered([EASY, EASY, EASY])]
		for each in pair:
			add_state(each, "Ambush", AMBUSH).runs_before = before
			var bow := add_state(each, "Bow", "extends BattleState\nfunc enter(): finish()")
			bow.runs_before = BattleState.END
		var saves := {}
		var signals := all_events + [&"state_changed", &"ui_setup_requested"]
		listen(pair[0], signals, func(_n, _a): saves[pair[0].save_battle()] = 1)
		var states := states_of(pair[0])
		pair[0].start_battle()
		await pair[0].battle_ended
		check_eq(states.count("Bow"), 1)
		for save in saves:
			resume(pair[1], save)
			while pair[1].current_state is BattleState:
				pair[1].current_state.finish()
				pair[1].run_until_blocked()
			check_eq(pair[1].save_battle(), pair[0].save_battle())


func test_a_seat_that_falls_in_its_turn_hands_over():
	var manager := powered([HUMAN, HUMAN, HUMAN])
	play(manager)
	var order: Array = manager.get_view(-1).turn_order
	var asked := log_of(manager, [&"input_requested"])
	manager.apply_effect(order[0], {"kind": "damage", "amount": 99})
	check_eq(manager.roll_dice(), &"not_your_turn")
	manager.run_until_blocked()
	check_eq(asked, [[&"input_requested", order[1], &"roll"]])


func test_a_replay_repeats_every_event():
	var manager := powered([HUMAN, NORMAL])
	use_everything(manager)
	manager.round_started.connect(func(_round): manager.apply_effect(0, {"kind": "redraw"}))
	var played := log_of(manager, all_events)
	play(manager)
	var viewer := manager_of([])
	var shown := log_of(viewer, all_events)
	viewer.load_replay(manager.save_battle())
	viewer.run_until_blocked()
	check_eq(shown, played.slice(1, -1))
	check_eq(viewer.apply_effect(0, {"kind": "heal"}), &"replaying")


func test_a_hint_advises_a_use_that_wins():
	var bolt := {"id": "bolt", "effects": [{"kind": "damage", "amount": 9, "to": "rivals"}]}
	var manager := defined({"kit": [{"item": "bolt"}], "items": [bolt]})
	var hints := log_of(manager, [&"hint_ready"])
	play(manager)
	manager.request_hint()
	manager.run_until_blocked()
	check_eq(hints[0][1].use.get("item"), &"bolt")


func test_the_manuals_bot_uses_only_what_it_says():
	var manager := powered([EASY, EASY])
	manager.seats[0].species = &"chameleon"
	manager.seats[0].bot = Page.compile(Page.blocks("docs/write-a-bot.md")[1]).new()
	var entries := log_of(manager, all_events)
	play(manager)
	var ids := uses_in(entries, 0).map(func(use): return use.id)
	check(&"camouflage" in ids)
	check_eq(ids.filter(func(id): return id not in [&"camouflage", &"potion"]), [])


func test_a_bots_bad_use_is_reported_and_the_match_goes_on():
	allow_errors("_choose_use() returned")
	expect_error("_choose_use() returned 99")
	var manager := powered([EASY, EASY])
	manager.seats[0].bot = (
		Page.compile("extends BattleBot\nfunc _choose_use(_v, _u): return 99").new()
	)
	play(manager)
	check(is_over(manager))


func test_two_against_two_under_any_preset():
	for rules in [BattleRules.classic(), BattleRules.powers()]:
		var manager := manager_of([HUMAN, NORMAL, NORMAL, EASY])
		manager.rules = rules
		for seat in 4:
			manager.seats[seat].side = seat % 2
		use_everything(manager)
		var verdicts := log_of(manager, [&"round_resolved"])
		play(manager)
		var view := manager.get_view(-1)
		check_eq(view.players.map(func(it): return it.side), [0, 1, 0, 1])
		check_eq(view.ranking.map(func(it): return it.rank), [1, 1, 3, 3])
		check_eq(manager.get_seats_in_play()[3].side, 1)
		for verdict in verdicts:
			check(verdict[1].all(func(clash): return clash.a % 2 != clash.b % 2))


func test_impossible_seats_are_refused():
	var manager := powered([HUMAN, EASY])
	play(manager)
	for side in [4, -2, 256]:
		manager.seats[1].side = side
		check_refused(manager, manager.start_battle, "no_such_side", "side %d" % side)
	manager.seats[0].side = 2
	manager.seats[1].side = 2
	check_refused(manager, manager.start_battle, "one_side", "needs two")
	manager.seats[1].side = -1
	manager.seats[1].species = &"yeti"
	check_refused(manager, manager.start_battle, "unknown_species", "`yeti`")


func test_blank_seats_get_the_species_of_their_own_set():
	var manager := defined({"species": [{"id": "wasp", "name": "Wasp"}]}, [EASY, EASY])
	play(manager)
	var seats := manager.get_seats_in_play().map(func(it): return [it.species, it.player_name])
	check_eq(seats, [[&"wasp", "Wasp"], [&"wasp", "Bot 2"]])


func test_a_simulation_plays_the_powers_of_its_rules():
	var simulation := BattleSimulation.new()
	simulation.rules = BattleRules.powers()
	simulation.matches = 200
	add_child(simulation)
	check_eq(simulation.start(), &"")
	check_eq((await simulation.finished).win_rate_by_species.size(), 4)
