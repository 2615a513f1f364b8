extends "../trail/trail_case.gd"
## `player/` is a player's whole folder, as version 0.1.0 of the game wrote it. Never edit it.

## Newest first: the size of each match, and the seats that won it.
const REPLAYS = [[4, [2, 3]], [4, [2, 3]], [3, [2]], [2, [1]]]
const NAMES = ["Ñandú 🐸", "Moss", "Condor", "[b]Río"]

var _fixture = get_script().resource_path.get_base_dir().path_join("player")
var _bytes = {}


func before_each():
	super()
	Settings.reload()
	for folder in ["", "replays"]:
		for file in DirAccess.get_files_at(_fixture.path_join(folder)):
			var file_name = folder.path_join(file)
			_bytes[file_name] = FileAccess.get_file_as_bytes(_fixture.path_join(file_name))
			files.put(file_name, _bytes[file_name])
	files.relaunch()


func after_each():
	check_eq(Notices.shown(), [])


func test_the_settings_and_the_profile_open():
	var settings = {
		speed = 1.5,
		reduced_motion = true,
		master_volume = 0.8,
		music_volume = 0.3,
		effects_volume = 0.6,
		language = "es",
		full_screen = true,
	}
	for key in settings:
		check_eq(Settings.get(key), settings[key], key)
	var choices = PlayerStats.choices
	check_eq([choices.preset, choices.seat_count, choices.teams], ["powers", 4, true])
	var seats = [
		[NAMES[0], &"frog", 2, "human"],
		[NAMES[1], &"bear", 1, "easy"],
		["", &"condor", 3, "hard"],
		[NAMES[3], &"chameleon", 0, "normal"],
	]
	check_eq(choices.seats.map(func(seat): return seat.to_fields().values()), seats)


func test_the_replays_open_in_order_with_their_players_and_winners():
	var names = SavedMatches.replay_names()
	check_eq(names.size(), REPLAYS.size())
	for index in names.size():
		var played = SavedMatch.new(SavedMatches.replay(names[index]).read())
		check(SavedMatch.fingerprint(files.text("replays/" + names[index])) in names[index])
		var players = played.players.map(func(seat): return seat.player_name)
		check_eq(
			[players, played.winners()], [NAMES.slice(0, REPLAYS[index][0]), REPLAYS[index][1]]
		)


func test_opening_everything_changes_no_file():
	check(SavedMatches.current() and JourneyFile.new().journey.battle_save)
	files.relaunch()
	for file_name in _bytes:
		check(FileAccess.get_file_as_bytes(files.path(file_name)) == _bytes[file_name], file_name)


func test_the_match_goes_on_from_where_it_was_to_a_new_replay():
	Settings.speed = Pace.INSTANT
	var older = SavedMatches.replay_names()
	hiker.follow(BattlePlan.resume(SavedMatches.current()))
	await hiker.until(func(): return hiker.step() == &"card")
	var view = hiker.battle.view()
	check_eq(
		[view.round, view.roll, _each(view.hand, "value")], [3, 4, [1, 9, 10, 9, 5, 3, 9, 8, 6]]
	)
	check_eq(_each(view.players, "health"), [5, 1, 4, 5])
	check_eq(_each(view.players, "rock"), [15, 2, 2, 7])
	check_eq(_each(view.players, "focus"), [1, 3, 0, 0])
	check_eq(_each(view.players, "side"), [0, 0, 1, 1])
	check_eq(_each(view.players[2].statuses, "id"), [&"shield"])
	check_eq(view.players[0].ability.state, &"resting")
	await hiker.play_until(hiker.is_over)
	check_eq([SavedMatches.current(), SavedMatches.replay_names().slice(1)], ["", older])


func test_the_trail_goes_on_from_the_middle_of_its_battle():
	Settings.speed = Pace.INSTANT
	await hiker.launch()
	check_eq([journey.passed, journey.coins, journey.rival], [4, 17, stop(&"thistle")])
	check_eq([journey.count(&"potion"), journey.count(&"charm")], [2, 2])
	check_eq(journey.friends, [&"puddle"])
	check(journey.place.is_equal_approx(Vector2(46.8, -0.200018)))
	var roster = journey.roster.map(
		func(beast): return [beast.species, beast.skin, beast.health, beast.max_health, beast.speed]
	)
	check_eq(roster, [[&"bear", 0, 5, 5, 5], [&"frog", 2, 2, 4, 8]])
	await hiker.until(func(): return hiker.step() == &"rock")
	var view = hiker.battle.view()
	check_eq(
		[view.round, view.roll, _each(view.hand, "value")], [3, 2, [7, 6, 2, 5, 9, 5, 2, 8, 3]]
	)
	check_eq(_each(view.players, "species"), [&"frog", &"chameleon"])
	check_eq(_each(view.players, "health"), [4, 2])
	var outcome = await hiker.fight(hiker.answer_by_force)
	await hiker.go_back()
	check_eq([outcome.result, stored().passed, stored().items.potion], [&"won", 5.0, 1.0])
	check_eq(stored().coins, 17 + TrailStory.STOPS[stop(&"thistle")].encounter.reward)


func _each(entries, key):
	return Array(entries).map(func(entry): return entry[key])
