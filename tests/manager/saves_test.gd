extends "rig.gd"
## Saving and loading through the manager.

const PLAYERS := [HUMAN, EASY, BattleBot.NORMAL]


func test_a_save_from_any_signal_plays_on_as_its_twin_with_no_signal_lost_or_repeated():
	var twin := manager_of(PLAYERS, 6)
	var events := log_of(twin)
	var saves := []
	var every := EVENTS + [&"state_changed", &"input_requested", &"ui_setup_requested"]
	listen(twin, every, func(_event, _arguments): saves.append([twin.save_battle(), events.size()]))
	answer_always(twin)
	play(twin)
	var manager := manager_of([])
	answer_always(manager)
	var heard := log_of(manager, EVENTS + [&"battle_restored"])
	check(saves.size() > 100)
	for save in saves:
		heard.clear()
		resume(manager, save[0])
		check_eq(manager.save_battle(), twin.save_battle())
		check_eq(heard.pop_front(), [&"battle_restored"])
		check_eq(heard, events.slice(save[1]))


func test_each_state_can_be_entered_and_checked_by_itself():
	var source := manager_of([HUMAN, EASY], 2)
	var saves := {}
	source.state_changed.connect(func(_from, to): saves[to] = source.save_battle())
	answer_always(source)
	play(source)
	var jobs := {
		&"BattleStart": [&"ui_setup_requested", &"world_setup_requested", &"battle_started"],
		&"BattleLoop": [&"turn_started", &"dice_rolled", &"player_moved", &"card_played"],
		&"BattleTurn": [&"turn_started", &"input_requested"],
		&"BattleReferee": [&"round_resolved", &"health_changed", &"player_eliminated"],
		&"BattleEnd": [&"battle_ended"],
	}
	for state in jobs:
		var manager := manager_of([])
		var states := states_of(manager)
		var heard := log_of(manager, jobs.values().reduce(_union))
		manager.state_changed.connect(_hold_at_the_second_state.bind(manager))
		resume(manager, saves[state])
		check_eq(states[0], state)
		check_eq(heard.map(func(entry): return entry[0]), jobs[state], state)


func _hold_at_the_second_state(from: StringName, _to: StringName, manager: BattleManager):
	if from:
		manager.hold()


func _union(all: Array, more: Array) -> Array:
	return all + more.filter(func(each): return each not in all)


func test_a_save_survives_gdscripts_json_with_its_seed():
	for match_seed in [9223372036854775807, -9007199254740993]:
		var manager := manager_of(PLAYERS, match_seed)
		manager.seats[0].player_name = 'Ñ "[img]" 🐸\\\n'
		manager.seats[0].skin = 2
		play(manager)
		var save := manager.save_battle()
		var other := manager_of([])
		resume(other, JSON.stringify(JSON.parse_string(save), "\t").replace("\n", "\r\n"))
		check_eq([other.get_seed(), other.save_battle()], [match_seed, save])
		var seat := other.get_seats_in_play()[0]
		check_eq([seat.player_name, seat.skin], [manager.seats[0].player_name, 2])


func test_a_save_brings_its_own_rules_and_leaves_the_managers_alone():
	var manager := manager_of([HUMAN, HUMAN])
	manager.rules = BattleRules.classic()
	manager.rules.health = 9
	manager.rules.hand_size = 3
	play(manager)
	manager.rules.health = 1
	var other := manager_of(PLAYERS)
	resume(other, manager.save_battle())
	check_eq([other.get_view(0).players[1].health, other.get_view(0).hand.size()], [9, 3])
	check_eq([other.get_rules_in_play().lead_rotates, other.rules], [false, null])
	check_eq(other.seats.size(), 3)


func test_loading_shows_at_once_signals_later_and_drops_what_was_queued():
	var source := started([HUMAN, HUMAN], 8)
	var manager := started([HUMAN, HUMAN], 9)
	manager.roll_dice()
	check_eq(manager.load_battle(source.save_battle()), &"")
	check_eq(manager.get_view(0), source.get_view(0))
	var heard := log_of(manager, EVENTS + [&"battle_restored", &"input_requested"])
	await frames(3)
	var asked := [&"input_requested", source.get_view(0).active_seat, &"roll"]
	check_eq(heard, [[&"battle_restored"], asked])


func test_the_longest_recorded_match_loads():
	var manager := manager_of([])
	resume(manager, Page.text("tests/recordings/longest.json"))
	check_eq([manager.get_view(-1).round, manager.current_state], [60, manager.state_end])
