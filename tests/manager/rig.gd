extends "../harness/test_case.gd"
## What the manager's tests extend: managers to order, a log of their signals, a stand-in human.

const Page := preload("../manual/page.gd")
const HUMAN := -1
const EASY := BattleBot.EASY
const EVENTS: Array[StringName] = [
	&"battle_started",
	&"round_started",
	&"turn_started",
	&"dice_rolled",
	&"player_moved",
	&"card_played",
	&"turn_skipped",
	&"round_resolved",
	&"health_changed",
	&"player_eliminated",
	&"battle_ended",
]


## A manager in the tree that has not started. Each of [param players] is HUMAN or a difficulty.
func manager_of(players: Array, match_seed := 1) -> BattleManager:
	var manager := BattleManager.new()
	manager.autostart = false
	manager.warn_on_refusal = false
	manager.match_seed = match_seed
	for player in players:
		var seat := BattleSeat.new()
		if player != HUMAN:
			seat.bot = BattleBot.new()
			seat.bot.difficulty = player
		manager.seats.append(seat)
	add_child(manager)
	return manager


## A manager that has played until it is blocked.
func started(players: Array, match_seed := 1) -> BattleManager:
	var manager := manager_of(players, match_seed)
	play(manager)
	return manager


func play(manager: BattleManager) -> void:
	check_eq(manager.start_battle(), &"", manager.get_refusal_message())
	manager.run_until_blocked()


func resume(manager: BattleManager, save: String) -> void:
	check_eq(manager.load_battle(save), &"", manager.get_refusal_message())
	manager.run_until_blocked()


## Calls [param handler] with the signal's name and arguments for each of [param signals].
func listen(manager: BattleManager, signals: Array, handler: Callable) -> void:
	for each in signals:
		manager.connect(each, func(...arguments): handler.call(each, arguments))


## An array that grows by `[name, arguments...]` with each of [param signals].
func log_of(manager: BattleManager, signals: Array = EVENTS) -> Array:
	var entries := []
	listen(manager, signals, func(each, arguments): entries.append([each] + arguments))
	return entries


## An array that grows by the name of each state entered.
func states_of(manager: BattleManager) -> Array:
	var names := []
	manager.state_changed.connect(func(_from, to): names.append(String(to)))
	return names


## Has every human take the first choice, on the spot.
func answer_always(manager: BattleManager) -> void:
	manager.input_requested.connect(func(_seat, step): answer(manager, step))


func answer(manager: BattleManager, step: StringName) -> StringName:
	match step:
		&"roll":
			return manager.roll_dice()
		&"rock":
			return manager.move_to_rock(manager.valid_rocks()[0])
	return manager.play_card(manager.playable_cards()[0])


## Answers for the humans until one is asked for [param step].
func play_to(manager: BattleManager, step: StringName) -> void:
	while manager.get_view(-1).step != step and not is_over(manager):
		if not check_eq(answer(manager, manager.get_view(-1).step), &""):
			return
		manager.run_until_blocked()


func is_over(manager: BattleManager) -> bool:
	return not manager.get_view(-1).ranking.is_empty()


## Adds a state with that script to [param manager].
func add_state(manager: BattleManager, state_name: String, source: String) -> Node:
	var state: Node = Page.compile(source).new()
	state.name = state_name
	manager.add_child(state)
	return state


## Checks that [param attempt] gives [param code], names [param cause] and changes nothing.
func check_refused(manager: BattleManager, attempt: Callable, code: String, cause: String) -> void:
	var before := [manager.save_battle(), manager.current_state, manager.valid_rocks()]
	var signals := log_of(manager, EVENTS + [&"state_changed", &"battle_restored"])
	check_eq(attempt.call(), code)
	var message := manager.get_refusal_message()
	check(cause in message, '"%s" should name "%s"' % [message, cause])
	manager.run_until_blocked()
	check_eq([manager.save_battle(), manager.current_state, manager.valid_rocks()], before, code)
	check_eq(signals, [], code)
