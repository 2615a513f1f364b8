extends "rig.gd"
## Bad input gets a code and a message that names the cause, and the match is untouched.

var manager: BattleManager


func before_each():
	manager = started([HUMAN, EASY], 3)


func test_steps():
	check_refused(manager, manager.play_card.bind(0), "wrong_step", "roll the die")
	play_to(manager, &"rock")
	check_refused(manager, manager.roll_dice, "wrong_step", "move to a rock")
	for rock in [-1, 18, 1 << 40, manager.get_view(0).players[0].rock]:
		check_refused(manager, manager.move_to_rock.bind(rock), "unreachable_rock", str(rock))
	play_to(manager, &"card")
	while manager.playable_cards().size() == 9:
		manager.play_card(0)
		manager.run_until_blocked()
		play_to(manager, &"card")
	for slot in [-1, 9, 256, 1 << 32]:
		check_refused(manager, manager.play_card.bind(slot), "no_such_slot", str(slot))
	var wrong = range(9).filter(func(slot): return slot not in manager.playable_cards())[0]
	check_refused(manager, manager.play_card.bind(wrong), "wrong_element", "takes only")
	play_to(manager, &"never")
	check_refused(manager, manager.roll_dice, "match_over", "over")


func test_a_step_in_a_bots_turn():
	manager = manager_of([EASY, EASY])
	manager.turn_started.connect(func(_seat): manager.hold())
	play(manager)
	check_refused(manager, manager.roll_dice, "not_your_turn", "a bot")
	check_refused(manager, manager.request_hint, "not_your_turn", "no human")


func test_calls_with_no_match():
	manager = manager_of([])
	for attempt in [
		manager.roll_dice,
		manager.request_hint,
		manager.adjust_health.bind(0, 1),
		manager.transition_to.bind("BattleLoop")
	]:
		check_refused(manager, attempt, "no_match", "start_battle()")
	check_eq([manager.get_view(0), manager.get_seed(), manager.save_battle()], [{}, 0, ""])


func test_states():
	var other := manager_of([])
	var freed := BattleState.new()
	freed.free()
	var go := manager.transition_to
	check_refused(manager, go.bind(null), "null_state", "null")
	check_eq(manager.transition_to(freed), &"null_state")
	check_refused(manager, go.bind(other.state_loop), "foreign_state", "BattleLoop")
	check_refused(manager, go.bind(self), "foreign_state", "as its child")
	check_refused(manager, go.bind(3), "foreign_state", "INT")
	check_refused(manager, go.bind("Nowhere"), "unknown_state", "BattleStart, BattleLoop")
	check_refused(manager, go.bind(manager.state_referee), "too_early", "BattleReferee")
	check_refused(manager, go.bind("BattleEnd"), "too_early", "BattleEnd")
	var idle := add_state(manager, "Idle", "extends BattleState")
	check_refused(manager, idle.finish, "not_current", "Idle")
	idle.runs_after = 9
	check_refused(manager, manager.start_battle, "unknown_hook", "Idle has runs_after = 9")
	play_to(manager, &"never")
	check_refused(manager, go.bind("BattleLoop"), "match_over", "over")


func test_finish_outside_a_manager():
	var state := BattleState.new()
	add_child(state)
	expect_error("has no manager")
	check_eq([state.finish(), state.manager, state.controlled_node], [&"no_manager", null, self])


func test_seats():
	var seat := manager.seats[1]
	manager.seats = [seat]
	check_refused(manager, manager.start_battle, "too_few_seats", "has 1")
	manager.seats = [seat, seat, seat, seat, seat]
	check_refused(manager, manager.start_battle, "too_many_seats", "has 5")
	manager.seats = [seat, seat, null]
	check_refused(manager, manager.start_battle, "empty_seat", "seats[2]")
	manager.seats = [BattleSeat.new(), seat]
	seat.bot.difficulty = 7
	check_refused(manager, manager.start_battle, "unknown_difficulty", "seats[1].bot")
	seat.bot.difficulty = EASY
	seat.player_name = "a".repeat(1001)
	check_refused(manager, manager.start_battle, "text_too_long", "name of seat 1")


func test_seats_takes_an_untyped_array_of_seats_only():
	manager.set("seats", [BattleSeat.new(), BattleSeat.new(), BattleSeat.new()])
	check_eq(manager.seats.size(), 3)
	expect_error("seats takes only BattleSeats")
	manager.set("seats", [BattleBot.new()])
	check_eq(manager.seats.size(), 3)


func test_rules():
	for setting in [["health", 0], ["health", 261], ["hand_size", 13], ["round_limit", -1]]:
		manager.rules = BattleRules.standard()
		manager.rules.set(setting[0], setting[1])
		check_refused(manager, manager.start_battle, "invalid_rules", setting[0])


func test_a_failed_autostart_is_an_error():
	var bare := BattleManager.new()
	bare.seats = [BattleSeat.new()]
	expect_error("cannot start (too_few_seats)")
	add_child(bare)
	await frames(2)
	check_eq(bare.current_state, null)


func test_saves():
	var save := manager.save_battle()
	var newer: Dictionary = JSON.parse_string(save)
	newer.version = 3
	var edited: Dictionary = JSON.parse_string(save)
	edited.rules.health = 6
	for call in [manager.load_battle, manager.load_replay]:
		check_refused(manager, call.bind(""), "save_damaged", "empty")
		check_refused(manager, call.bind(save.left(-20)), "save_damaged", "cut short")
		check_refused(manager, call.bind("[".repeat(9999)), "save_damaged", "damaged")
		check_refused(manager, call.bind(JSON.stringify(edited)), "save_edited", "checksum")
		check_refused(manager, call.bind(JSON.stringify(newer)), "save_too_new", "version 3")
		check_refused(manager, call.bind(save + " ".repeat(1 << 20)), "save_too_large", "1 MB")


func test_adjust_health():
	check_refused(manager, manager.adjust_health.bind(0, -1), "not_between_rounds", "rounds")
	check_refused(manager, manager.adjust_health.bind(2, -1), "no_such_seat", "seat 2")
	check_refused(manager, manager.adjust_health.bind(-1, -1), "no_such_seat", "seat -1")


func test_a_view_of_no_seat_is_empty():
	check_eq(manager.get_view(2), {})
	check("seat 2" in manager.get_refusal_message())


func test_refusals_warn_by_default():
	var bare := BattleManager.new()
	expect_error("roll_dice() was refused (no_match)")
	check_eq(bare.roll_dice(), &"no_match")
	bare.free()
