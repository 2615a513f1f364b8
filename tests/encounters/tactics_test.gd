extends "encounter_case.gd"
## What the player is offered, and what is refused.

const ROLLING_BOT := """extends BattleBot
var offers := []
func _choose_use(_view, uses):
	offers.append(uses.size())
	return NO_USE
"""


func test_a_switch_ends_the_turn_and_shows_in_the_view():
	var manager := meet(wild())
	var before: int = manager.get_view(0).round
	check_eq(manager.switch_beast(1), &"")
	var player: Dictionary = manager.get_view(0).players[0]
	check_eq([player.species, player.health, player.max_health], [&"condor", 4, 5])
	check_eq([player.active_beast, player.ability.id, player.has_acted], [1, &"dive", true])
	check_eq(
		player.roster[0],
		{&"species": &"bear", &"skin": 0, &"health": 6, &"max_health": 8, &"speed": 5}
	)
	check_eq(
		[player.items, player.charms[1]],
		[[{&"id": &"potion", &"count": 2}], {&"id": &"great_charm", &"count": 1}]
	)
	manager.run_until_blocked()
	check_eq(manager.get_view(0).round, before + 1)


func test_asking_gives_the_odds_and_tries_nothing():
	var manager := meet(wild(3))
	var save := manager.save_battle()
	var brief := func(it): return [it.kind, it.percent, it.reason.get(&"code", &"")]
	var expected := [
		[&"switch", 100, &"already_in_ring"],
		[&"switch", 100, &""],
		[&"flee", 50, &""],
		[&"befriend", 39, &""],
		[&"befriend", 58, &""],
	]
	check_eq(Array(manager.get_tactics(0)).map(brief), expected)
	check_eq(brief.call(manager.get_tactics(1)[1]), [&"flee", 0, &"not_the_player"])
	check_eq(manager.save_battle(), save)
	for id in [&"charm", &"great_charm"]:
		check(manager.get_definition(&"item", id).icon is Texture2D)


func test_tactics_are_refused_with_their_cause():
	var manager := meet(wild(), seat_of([beast(&"bear"), beast(&"frog", 0)], {&"charm": 1}))
	check_refused(manager, manager.switch_beast.bind(0), "already_in_ring", "beast 0")
	check_refused(manager, manager.switch_beast.bind(1), "beast_has_fallen", "beast 1")
	check_refused(manager, manager.switch_beast.bind(-1), "no_such_beast", "has 2")
	check_refused(manager, manager.befriend.bind(&"great_charm"), "no_item", "carry")
	check_refused(manager, manager.befriend.bind(&"charm", 0), "invalid_target", "target")
	check_refused(manager, manager.befriend.bind(&"charm", 2), "no_such_seat", "seat 2")
	play_to(manager, &"rock")
	check_refused(manager, manager.flee, "wrong_step", "move to a rock")
	var rival := wild()
	rival.is_wild = false
	manager = meet(rival)
	for attempt in [manager.flee, manager.befriend]:
		check_refused(manager, attempt, "not_wild", "wild")


func test_a_bad_encounter_is_refused_with_its_cause():
	var manager := meet(wild())
	var start := manager.start_encounter
	check_refused(manager, start.bind(null, trainer()), "invalid_encounter", "null")
	check_refused(manager, start.bind(wild(), null), "empty_seat", "player")
	for case in [
		["opponents", [], "invalid_encounter", "no opponents"],
		["allies", [null], "empty_seat", "allies[0]"],
		["allies", [trainer(), trainer(), trainer()], "too_many_seats", "has 5"],
		["reward", -1, "invalid_encounter", "reward"],
		["weather", &"hail", "unknown_weather", "hail"],
	]:
		var encounter := wild()
		if case[1] is Array:
			encounter[case[0]].assign(case[1])
		else:
			encounter[case[0]] = case[1]
		check_refused(manager, start.bind(encounter, trainer()), case[2], case[3])
	var bear := beast(&"bear")
	for case in [
		[[bear, bear, bear, bear], {}, "invalid_roster", "4 beasts"],
		[[bear, null], {}, "invalid_roster", "player.roster[1]"],
		[[beast(&"")], {}, "invalid_roster", "no species"],
		[[beast(&"bear", 0)], {}, "invalid_roster", "0 health"],
		[[beast(&"bear", 6)], {}, "invalid_roster", "max_health of 5"],
		[[beast(&"bear", 5, 5, 0)], {}, "invalid_roster", "speed"],
		[[bear, beast(&"yak")], {}, "unknown_species", "yak"],
		[[bear], {&"cake": 1}, "unknown_item", "cake"],
		[[bear], {&"potion": -1}, "invalid_items", "potion: -1"],
		[[bear], {&"potion": "many"}, "invalid_items", "many"],
		[[bear], {7: 1}, "invalid_items", "7: 1"],
	]:
		check_refused(manager, start.bind(wild(), seat_of(case[0], case[1])), case[2], case[3])


func test_arrays_and_dictionaries_may_be_typed_or_not():
	var bag: Dictionary[StringName, int] = {&"charm": 2}
	var typed := BattleSeat.new()
	typed.items = bag
	var loose = BattleSeat.new()
	var beasts := [beast(&"frog")]
	loose.roster = beasts
	loose.items = bag
	var seats := [loose]
	var encounter = wild()
	encounter.opponents = seats
	encounter.allies = seats
	var players: Array = meet(encounter, typed).get_view(-1).players
	check_eq(players.map(func(each): return each.charms[0].count), [2, 2, 2])
	check_eq(players.map(func(each): return each.species), [&"bear", &"frog", &"frog"])
	expect_error("roster takes only BattleBeasts")
	loose.roster = seats
	check_eq(Array(loose.roster), beasts)


func test_a_hint_may_advise_a_switch():
	var manager := meet(wild(), seat_of([beast(&"bear", 1), beast(&"frog")]))
	var hints := log_of(manager, [&"hint_ready"])
	manager.request_hint()
	manager.run_until_blocked()
	check_eq(hints[0][1].tactic, manager.get_tactics(0)[1])


func test_a_scripted_bot_is_asked_only_when_it_has_a_use():
	var player := trainer()
	player.bot = Page.compile(ROLLING_BOT).new()
	check(is_over(meet(wild(), player)))
	check(player.bot.offers and 0 not in player.bot.offers)
