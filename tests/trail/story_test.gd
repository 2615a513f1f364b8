extends "../harness/test_case.gd"

var phrases = preload("../menus/phrases.gd").new()
var spanish = load("res://translations/trail.es.po")


func test_every_talk_that_can_be_reached_exists_and_the_way_can_always_open():
	check_eq(TrailStory.STOPS.size(), TrailRoute.TERRACES)
	check(&"lost" in TrailStory.STOPS[TrailStory.CAMP].talks)
	for stop in TrailStory.STOPS:
		var needed = [&"greeting", &"again"]
		if stop.encounter:
			needed += [&"won", &"fled", &"befriended"] if stop.encounter.is_wild else [&"won"]
			check(stop.talks[&"won"].opens_way, stop.id)
		for talk in stop.talks.values():
			check(talk.lines, stop.id)
			for choice in talk.choices:
				check(choice.action != TrailChoice.Action.BATTLE or stop.encounter, stop.id)
				if choice.action == TrailChoice.Action.TALK:
					needed.append(choice.next)
		check(stop.talks.has_all(needed), stop.id)
		check(stop.talks.values().any(func(talk): return talk.opens_way), stop.id)


func test_the_search_for_missing_spanish_sees_the_dialogue():
	for stop in TrailStory.STOPS:
		var found = phrases.in_file(stop.resource_path)
		for talk in stop.talks.values():
			for text in Array(talk.lines) + talk.choices.map(func(choice): return choice.text):
				check(text in found, text)


func test_the_guardians_ability_has_its_spanish():
	var ability = TrailStory.STOPS[-1].encounter.rules.power_set.species[-1].ability
	for text in [ability.display_name, ability.description]:
		check(spanish.get_message(text), text)
	for state in ability.states:
		check(spanish.get_message(state.display_name), state.display_name)


func test_every_rival_has_a_spanish_name():
	for stop in TrailStory.STOPS.filter(func(each): return each.encounter != null):
		for seat in stop.encounter.opponents + stop.encounter.allies:
			check(spanish.get_message(seat.player_name), seat.player_name)
