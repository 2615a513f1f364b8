extends "../harness/test_case.gd"
## The addon's example, played by mouse under every sort of set-up.

const FOLDER = "res://addons/beast_battle/example/"
const HUMAN = false
const BOT = true

var example = load(FOLDER + "example.tscn").instantiate()
var battle = example.get_node("%BattleManager")
var clicks = 0


func before_each():
	Engine.time_scale = 100
	battle.match_seed = 3
	battle.rules = BattleRules.new()
	battle.rules.round_limit = 3


func seat(players):
	battle.seats = []
	for is_bot in players:
		battle.seats.append(BattleSeat.new())
		battle.seats[-1].bot = BattleBot.new() if is_bot else null


func open():
	var stage = Control.new()
	stage.size = Vector2(1152, 648)
	stage.add_child(example)
	add_child(stage)
	await frames(3)


func shown(container):
	return example.get_node(container).get_children().filter(func(child): return child.visible)


func offered():
	return example.find_children("*", "Button", true, false).filter(
		func(button):
			var takes_clicks = button.mouse_filter != Control.MOUSE_FILTER_IGNORE
			return takes_clicks and button.is_visible_in_tree() and not button.disabled
	)


func press(button):
	check(example.get_global_rect().encloses(button.get_global_rect()), "on the screen")
	clicks += 1
	await click(button.get_global_rect().get_center())


## Takes the last of what is offered, so that powers and switches come before the die.
func play_out():
	while await until(func(): return not offered().is_empty(), "something to click", 600):
		await frames(1)
		if example.get_node("%Play").visible or not check(clicks < 300):
			break
		check_hand()
		await press(offered()[-1])
	check_result()


func check_hand():
	var hand = battle.get_view(battle.get_view(-1).active_seat).hand
	var faces = hand.map(func(card): return "%s\n%d" % [example.NAMES[card.element], card.value])
	check_eq(shown("%Hand").map(func(card): return card.text), faces)


func check_result():
	var view = battle.get_view(-1)
	var seats = battle.get_seats_in_play()
	check_eq([view.ranking.size(), shown("%Players").size()], [seats.size(), seats.size()])
	for entry in view.ranking:
		var title = seats[entry.seat].player_name
		var panel = shown("%Players")[entry.seat]
		check_eq(title in example.get_node("%Prompt").text, entry.rank == 1, title)
		check_eq(panel.get_node("Name").text, title)
		var health = view.players[entry.seat].health
		var most = view.players[entry.seat].get("max_health", battle.get_rules_in_play().health)
		check_eq(panel.get_node("About").text.get_slice(" ", 0), str(health))
		check_eq(roundi(panel.get_node("Health").ratio * most), health)


## Grows by the request of each use that a human makes, and the kind of their other events.
func deeds_of_humans(event_signal):
	var deeds = []
	event_signal.connect(
		func(event):
			if event.get("seat", -1) >= 0 and not battle.get_seats_in_play()[event.seat].bot:
				deeds.append(event.get("request", event.kind))
	)
	return deeds


func test_it_is_played_to_the_end_and_restarted_as_it_ships():
	battle.rules.round_limit = 60
	await open()
	await play_out()
	check(clicks > 3)
	await press(example.get_node("%Play"))
	await until(func(): return battle.get_view(0).ranking.is_empty(), "a new match")


func test_no_seats_and_no_rules():
	battle.seats = []
	battle.rules = null
	await open()
	await play_out()


func test_bots_alone_show_no_hand():
	seat([BOT, BOT])
	await open()
	await play_out()
	check_eq([clicks, shown("%Hand")], [0, []])


func test_humans_in_any_of_four_seats_see_their_own_hands():
	seat([BOT, HUMAN, BOT, HUMAN])
	await open()
	await play_out()
	check(clicks > 6)


func test_a_team_wins_together():
	seat([BOT, BOT, HUMAN, BOT])
	for index in 4:
		battle.seats[index].side = index % 2
	await open()
	await play_out()
	check(" and " in example.get_node("%Prompt").text)


func test_the_largest_hand_and_health_and_then_the_smallest():
	battle.rules.hand_size = 12
	battle.rules.health = 99
	await open()
	await play_out()
	battle.rules.hand_size = 1
	battle.rules.health = 1
	seat([HUMAN, HUMAN])
	await press(example.get_node("%Play"))
	await play_out()


func test_humans_use_powers_at_once_at_a_beast_and_at_a_rock():
	seat([HUMAN, HUMAN, HUMAN, BOT])
	battle.rules.power_set = BattleRules.powers().power_set
	battle.rules.power_set.focus.max = 99
	battle.rules.power_set.focus.start = 99
	var deeds = deeds_of_humans(battle.power_event)
	await open()
	await play_out()
	for request in [&"instant", &"target", &"rock"]:
		check(request in deeds, request)


func test_a_human_switches_between_the_beasts_of_a_roster():
	seat([HUMAN, BOT])
	for species in [&"frog", &"yeti"]:
		var beast = BattleBeast.new()
		beast.species = species
		beast.max_health = 8
		battle.seats[0].roster.append(beast)
	var deeds = deeds_of_humans(battle.party_event)
	await open()
	await play_out()
	check(&"switched" in deeds)


func test_it_says_who_sits_out():
	await open()
	battle.turn_skipped.emit(1)
	var title = battle.get_seats_in_play()[1].player_name
	check_eq(example.get_node("%Prompt").text, title + " had no card for that rock.")


func test_without_autostart_it_offers_a_match():
	battle.autostart = false
	await open()
	check_eq(offered(), [example.get_node("%Play")])
	await press(offered()[0])
	await play_out()


func test_it_shows_a_loaded_match_of_other_seats_under_way_or_over():
	var shipped = battle.seats
	seat([BOT, BOT, BOT, HUMAN])
	await open()
	await until(func(): return not offered().is_empty())
	var under_way = battle.save_battle()
	await play_out()
	battle.seats = shipped
	for save in [battle.save_battle(), under_way]:
		battle.start_battle()
		await frames(5)
		battle.load_battle(save)
		await frames(2)
		await play_out()


func test_it_plays_an_encounter_and_then_its_replay():
	await open()
	var encounter = BattleEncounter.new()
	encounter.opponents = [BattleSeat.new()]
	encounter.rules = battle.rules
	encounter.is_wild = true
	check_eq(battle.start_encounter(encounter, BattleSeat.new()), &"")
	await frames(2)
	await play_out()
	battle.load_replay(battle.save_battle())
	await battle.replay_finished
	await frames(1)
	check_result()


func test_the_scene_has_the_rocks_of_the_rules():
	await open()
	var elements = range(BattleRules.ROCK_COUNT).map(BattleRules.rock_element)
	var titles = elements.map(func(element): return example.NAMES[element])
	check_eq(shown("%Rocks").map(func(rock): return rock.text), titles)


func test_it_has_under_100_lines_of_gdscript():
	example.free()
	var lines = 0
	for file in DirAccess.get_files_at(FOLDER):
		if file.ends_with(".gd"):
			lines += FileAccess.get_file_as_string(FOLDER + file).count("\n")
	check(lines > 0 and lines < 100, str(lines))
