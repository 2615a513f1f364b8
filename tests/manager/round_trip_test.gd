extends "rig.gd"
## Every text in a save or a rules file survives Godot's own JSON.

## What only looks like an escape, and what other readers stumble on.
const AWKWARD = '\\v \\\\v \\u001b \\" / \u0085 \u2028 \ufeff Cóndor 🐸 [img]'


func test_a_name_survives_with_any_control_character():
	for code in _codes():
		var text = "a%s\\%sb" % [char(code), char(code)]
		var manager = manager_of([HUMAN, EASY])
		manager.seats[0].player_name = text
		play(manager)
		var save = manager.save_battle()
		check_eq(manager.load_battle(_round_trip(save)), &"", "U+%04X" % code)
		check_eq(manager.get_seats_in_play()[0].player_name, text)
		check_eq(manager.save_battle(), save)


func test_the_texts_of_powers_survive_in_a_rules_file_and_in_a_save():
	var controls = "".join(_codes().map(func(code): return char(code)))
	var text = controls + AWKWARD
	var rules = BattleRules.powers()
	rules.power_set.species[0].id = controls
	rules.power_set.species[0].display_name = text
	rules.power_set.items[0].description = text
	var file = rules.to_json()
	var loaded = BattleRules.new()
	check_eq(loaded.load_json(_round_trip(file)), &"", loaded.get_refusal_message())
	check_eq(loaded.to_json(), file)

	var manager = manager_of([HUMAN, EASY])
	manager.rules = loaded
	manager.seats[0].species = controls
	play(manager)
	resume(manager, _round_trip(manager.save_battle()))
	check_eq(manager.get_definition(&"species", controls).name, text)


func _codes():
	return range(0x01, 0x20) + [0x7f]


func _round_trip(json):
	return JSON.stringify(JSON.parse_string(json))
