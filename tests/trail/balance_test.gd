extends "../harness/test_case.gd"
## Plays the encounters on a bare manager, with NORMAL in the player's seat.

const TIME_LIMIT = 600
const MATCHES = 400

var manager = BattleManager.new()
## What an encounter without rules gets, made once rather than for every match.
var preset = BattleRules.powers()


func before_each():
	manager.autostart = false
	add_child(manager)


func test_the_first_encounter_is_won_at_least_85_times_in_100():
	var share = _share_won(&"pebble", [], 2)
	check(share >= 0.85, str(share))


## With both friends, rested by Bramble, and two potions.
func test_the_guardian_is_beaten_40_to_60_times_in_100():
	var share = _share_won(&"old_mist", [&"puddle", &"drizzle"], 2)
	check(share >= 0.4 and share <= 0.6, str(share))


func test_the_guardian_changes_form_once():
	var forms = []
	manager.power_event.connect(
		func(event):
			if event.kind == &"form_changed" and event.form:
				forms.append([event.seat, event.form])
	)
	_play(&"old_mist", _player([&"puddle", &"drizzle"], 2), 1)
	check_eq(forms, [[1, &"elder"]])


func _share_won(id, friends, potions):
	var player = _player(friends, potions)
	var wins = 0
	for match_seed in range(1, MATCHES + 1):
		wins += int(_play(id, player, match_seed) == &"won")
	print("%s: %d of %d won" % [id, wins, MATCHES])
	return float(wins) / MATCHES


func _player(friends, potions):
	var journey = Journey.new()
	journey.items[&"potion"] = potions
	for id in friends:
		journey.roster.append(_encounter(id).opponents[0].roster[0])
	var player = journey.seat()
	player.bot = BattleBot.new()
	return player


func _play(id, player, match_seed):
	manager.match_seed = match_seed
	var encounter = _encounter(id).duplicate()
	encounter.rules = encounter.rules if encounter.rules else preset
	manager.start_encounter(encounter, player)
	manager.run_until_blocked()
	return manager.get_outcome().result


func _encounter(id):
	return TrailStory.STOPS[TrailStory.find(id)].encounter
