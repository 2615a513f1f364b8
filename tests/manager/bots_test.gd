extends "rig.gd"
## Scripted bots, HARD's thread, and hints.

const HARD := BattleBot.HARD
const LAST_CHOICE := """extends BattleBot
var seen = []
func _choose_rock(view: Dictionary, rocks: PackedInt32Array) -> int:
	seen.append([&"player_moved", view.seat, rocks[-1]])
	return rocks[-1]
func _choose_card(view: Dictionary, slots: PackedInt32Array) -> int:
	seen.append([&"card_played", view.seat, view.hand[slots[-1]]])
	return slots[-1]
"""


func _scripted(source: String, players := [EASY, EASY]) -> BattleManager:
	var manager := manager_of(players, 5)
	manager.seats[1].bot = Page.compile(source).new()
	manager.seats[1].bot.difficulty = EASY
	return manager


func test_a_gdscript_bot_plays_a_match():
	var manager := _scripted(LAST_CHOICE)
	var heard := log_of(manager, [&"player_moved", &"card_played"])
	play(manager)
	check(is_over(manager))
	var own := heard.filter(func(entry): return entry[1] == 1)
	check_eq(own.map(func(entry): return entry.slice(0, 3)), manager.seats[1].bot.seen)


func test_any_other_answer_is_reported_and_left_to_the_built_in_bot():
	var twin := manager_of([EASY, EASY], 5)
	var expected := log_of(twin)
	play(twin)
	var answers := {
		"return -1": "",
		"return 99": "returned 99",
		"return 'x'": 'returned "x"',
		"return float(rocks[0])": ".0, which is not -1 or one of",
		"await changed": "awaits",
	}
	for line in answers:
		var source := "extends BattleBot\nvar first = true\nfunc _choose_rock(_view, rocks):\n"
		var manager := _scripted(source + "\tif not first: return -1\n\tfirst = false\n\t" + line)
		var heard := log_of(manager)
		if answers[line]:
			expect_error(answers[line])
		play(manager)
		check_eq(heard, expected, line)


func test_a_bot_may_restart_the_match_while_it_chooses():
	var source := """extends BattleBot
var meddle: Callable
func _choose_rock(_view, rocks):
	meddle.call()
	return rocks[0]
"""
	var manager := _scripted(source)
	manager.seats[1].bot.meddle = func():
		manager.seats[1].bot = manager.seats[0].bot
		manager.start_battle()
	play(manager)
	check_eq(manager.save_battle(), started([EASY, EASY], 5).save_battle())


func test_a_loaded_match_takes_its_scripted_bot_from_seats():
	var twin := _scripted(LAST_CHOICE, [HUMAN, EASY])
	play(twin)
	var save := twin.save_battle()
	check("_choose" not in save and ".gd" not in save)
	var manager := _scripted(LAST_CHOICE, [HUMAN, EASY])
	resume(manager, save)
	play_to(twin, &"never")
	play_to(manager, &"never")
	check_eq(manager.save_battle(), twin.save_battle())
	expect_error("seats[1] has none")
	resume(manager_of([]), save)


func test_a_match_may_be_freed_restarted_or_loaded_while_hard_thinks():
	var twin := started([HARD, HARD], 5)
	var opening := manager_of([HARD, HARD], 5)
	opening.start_battle()
	var save := opening.save_battle()
	for meddle in [func(m): m.free(), func(m): m.start_battle(), func(m): m.load_battle(save)]:
		var manager := manager_of([HARD, HARD], 5)
		manager.start_battle()
		await manager.dice_rolled
		await frames()
		meddle.call(manager)
		if is_instance_valid(manager):
			manager.run_until_blocked()
			check_eq(manager.save_battle(), twin.save_battle())


func test_hints_are_what_hard_would_do():
	var twin := manager_of([HARD, EASY], 7)
	var expected := log_of(twin)
	play(twin)
	var manager := manager_of([HUMAN, EASY], 7)
	var heard := log_of(manager)
	var hints := log_of(manager, [&"hint_ready"])
	manager.input_requested.connect(func(_seat, _step): manager.request_hint())
	manager.hint_ready.connect(_follow.bind(manager))
	play(manager)
	check_eq(heard, expected)
	check(
		hints.all(func(e): return e[1].seat == 0 and e[1].win_chance >= 0 and e[1].win_chance <= 1)
	)


func _follow(hint: Dictionary, manager: BattleManager):
	match hint.step:
		&"roll":
			manager.roll_dice()
		&"rock":
			manager.move_to_rock(hint.choice)
		&"card":
			manager.play_card(hint.choice)


func test_a_hint_is_dropped_if_the_human_acts_first():
	var manager := started([HUMAN, HUMAN])
	var hints := log_of(manager, [&"hint_ready"])
	check_eq(manager.request_hint(), &"")
	manager.roll_dice()
	manager.run_until_blocked()
	check_eq(hints, [])
	manager.request_hint()
	var hint: Dictionary = await manager.hint_ready
	check(hint.choice in manager.valid_rocks())
	await frames()
