extends BattleBot
## Always chooses alike, so that a recorded encounter does not depend on the built-in bots.


func _choose_use(view, _uses):
	return 0 if view.round % 3 == 0 else NO_USE


func _choose_rock(_view, rocks):
	return rocks[0]


func _choose_card(_view, slots):
	return slots[0]
