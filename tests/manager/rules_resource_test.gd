extends "rig.gd"
## BattleRules.


func test_a_new_one_is_standard_and_classic_differs_in_two_switches():
	check_eq(BattleRules.new().to_json(), BattleRules.standard().to_json())
	var rules := BattleRules.classic()
	check_eq([rules.health, rules.hand_size, rules.round_limit], [5, 9, 60])
	check_eq([rules.lead_rotates, rules.sit_out_swaps], [false, false])


func test_questions_about_the_rules():
	check_eq([0, 4, 17].map(BattleRules.rock_element), [0, BattleRules.FIRE, BattleRules.WATER])
	var fire := {"element": BattleRules.FIRE, "value": 10}
	var water := {element = BattleRules.WATER, value = 1.0}
	check_eq([BattleRules.compare(water, fire), BattleRules.compare(fire, water)], [1, -1])
	check_eq([BattleRules.compare(fire, fire), BattleRules.compare(fire, {})], [0, 0])
	check(BattleRules.beats(BattleRules.AIR, BattleRules.EARTH))
	check(not BattleRules.beats(BattleRules.EARTH, BattleRules.AIR))


func test_nonsense_questions_are_errors():
	expect_error("no rock 18")
	check_eq(BattleRules.rock_element(18), -1)
	expect_error("elements go from 0 to 5")
	check_eq(BattleRules.beats(-1, 2), false)
	for card in [{element = 1}, {element = 0, value = 1}, {element = 257, value = "x"}]:
		expect_error("is not a card")
		check_eq(BattleRules.compare(card, {element = 1, value = 1}), 0)


func test_json_round_trip():
	var rules := BattleRules.classic()
	rules.health = 12
	var other := BattleRules.new()
	check_eq(other.load_json(rules.to_json()), &"")
	check_eq([other.health, other.lead_rotates], [12, false])


func test_a_bad_file_names_field_and_line_and_changes_nothing():
	var rules := BattleRules.classic()
	expect_error("bad_rules_file")
	check_eq(rules.load_json('{"health": 7,\n"hand_size": 0}'), &"bad_rules_file")
	var message := rules.get_refusal_message()
	check("hand_size" in message and "line 2" in message, message)
	check_eq(rules.to_json(), BattleRules.classic().to_json())
