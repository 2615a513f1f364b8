class_name SparringBot
extends BattleBot
## The guided match's rival. It plays by heart, so no change to the built-in bots affects it.

## By round, from the first.
const ROCKS: Array[int] = [5, 10, 11, 10]
const SLOTS: Array[int] = [4, 5, 4, 5]


func _choose_rock(view: Dictionary, _rocks: PackedInt32Array) -> int:
	return ROCKS[view.round - 1]


func _choose_card(view: Dictionary, _slots: PackedInt32Array) -> int:
	return SLOTS[view.round - 1]
