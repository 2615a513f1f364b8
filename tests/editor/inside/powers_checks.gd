extends "editor_case.gd"


func test_a_broken_ability_is_named_on_the_manager_and_in_its_inspector():
	manager.rules = BattleRules.powers()
	await until_clear(manager)
	var ability = manager.rules.power_set.species[0].ability
	EditorInterface.edit_resource(ability)
	await frames(3)
	var note = EditorInterface.get_inspector().find_child("ProblemNote", true, false)
	check(not note.visible)
	ability.states[0].next = &"nowhere"
	await until_warned(manager, "ability `roar` > states `ready` > next: there is no state")
	await until(func(): return note.visible, "the note", PATIENCE)
	check("there is no state `nowhere`" in note.text)


func test_an_unknown_species_is_warned_of():
	manager.rules = BattleRules.powers()
	manager.seats = [bot_seat(), bot_seat()]
	manager.seats[1].species = &"yeti"
	await until_warned(manager, "`yeti`, which the powers do not define. Add it under Rules")
