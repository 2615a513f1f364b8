extends SceneTree
## Times a bare BattleManager from GDScript, and prints one line of JSON.

const REPEATS := 5
const SIGNALS := [
	"state_changed",
	"round_started",
	"turn_started",
	"dice_rolled",
	"player_moved",
	"card_played",
	"turn_skipped",
	"round_resolved",
	"health_changed",
	"player_eliminated",
	"battle_ended",
]


func _initialize():
	await process_frame
	var figures := {}
	var easy := _manager([0, 0, 0, 0], BattleRules.classic())
	figures.match_us = _microseconds(_play.bind(easy), 2000)
	for each in SIGNALS:
		easy.connect(each, _listener)
	figures.heard_match_us = _microseconds(_play.bind(easy), 2000)
	figures.view_us = _microseconds(easy.get_view.bind(0), 20_000)

	var path := (get_script().resource_path as String).get_base_dir()
	var longest := FileAccess.get_file_as_string(path.path_join("../recordings/longest.json"))
	figures.load_us = _microseconds(easy.load_battle.bind(longest), 200)
	figures.save_us = _microseconds(easy.save_battle, 200)

	var huge := BattleRules.standard()
	huge.health = 99
	huge.hand_size = 12
	var long := _manager([0, 0, 0, 0], huge)
	huge.round_limit = 1000
	long.match_seed = 1
	_play(long)
	figures.large_view_us = _microseconds(long.get_view.bind(0), 20_000)
	figures.large_load_us = _microseconds(easy.load_battle.bind(long.save_battle()), 100)
	easy.free()
	long.free()

	figures.powers_preset_us = _microseconds(BattleRules.powers, 5)
	var powered := _manager([1, 1, 1, 1], BattleRules.powers())
	figures.powers_start_us = _microseconds(powered.start_battle, 100)
	var encounter := BattleEncounter.new()
	encounter.opponents = [BattleSeat.new()]
	var meet := powered.start_encounter.bind(encounter, BattleSeat.new())
	figures.encounter_start_us = _microseconds(meet, 100)
	var saves := []
	powered.round_resolved.connect(func(_clashes): saves.append(powered.save_battle()))
	_play(powered)
	figures.powers_load_us = _microseconds(_resume.bind(powered, saves.back()), 100)
	powered.free()

	figures.hard_frame_ms = await _worst_frame([-1, 2, 2, 2], 5)
	figures.easy_frame_ms = await _worst_frame([0, 0, 0, 0], 200)
	print(JSON.stringify(figures))
	quit()


func _listener(_a = null, _b = null, _c = null):
	pass


## Each of [param players] is a difficulty, or -1 for a human who answers on the spot.
func _manager(players: Array, rules: BattleRules) -> BattleManager:
	var manager := BattleManager.new()
	manager.autostart = false
	manager.rules = rules
	for difficulty in players:
		var seat := BattleSeat.new()
		if difficulty >= 0:
			seat.bot = BattleBot.new()
			seat.bot.difficulty = difficulty
		manager.seats.append(seat)
	manager.input_requested.connect(_answer.bind(manager))
	root.add_child(manager)
	return manager


func _answer(_seat: int, step: StringName, manager: BattleManager):
	match step:
		&"roll":
			manager.roll_dice()
		&"rock":
			manager.move_to_rock(manager.valid_rocks()[0])
		&"card":
			manager.play_card(manager.playable_cards()[0])


func _play(manager: BattleManager):
	manager.start_battle()
	manager.run_until_blocked()


func _resume(manager: BattleManager, save: String):
	manager.load_battle(save)
	manager.run_until_blocked()


## The mean time of a call, in the best of several batches.
func _microseconds(work: Callable, count: int) -> float:
	var best := INF
	for _repeat in REPEATS:
		var start := Time.get_ticks_usec()
		for _call in count:
			work.call()
		best = minf(best, float(Time.get_ticks_usec() - start) / count)
	return best


## The longest whole frame while that many matches run by themselves: the median of several runs,
## since one frame that the system interrupts says nothing about the module.
func _worst_frame(players: Array, matches: int) -> float:
	var manager := _manager(players, null)
	var runs := []
	for _repeat in REPEATS:
		var worst := 0
		for _match in matches:
			manager.start_battle()
			var is_running := true
			while is_running:
				var start := Time.get_ticks_usec()
				await process_frame
				worst = maxi(worst, Time.get_ticks_usec() - start)
				is_running = manager.current_state != manager.state_end
				# The rest of a frame, in which a real game draws and HARD thinks.
				OS.delay_usec(500)
		runs.append(worst / 1e3)
	manager.free()
	runs.sort()
	return runs[REPEATS >> 1]
