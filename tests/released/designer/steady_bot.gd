extends BattleBot

@export var picks_last := false


func _choose_rock(_view: Dictionary, rocks: PackedInt32Array) -> int:
	return rocks[-1 if picks_last else 0]


func _choose_card(_view: Dictionary, slots: PackedInt32Array) -> int:
	return slots[-1 if picks_last else 0]


func _choose_use(_view: Dictionary, _uses: Array[Dictionary]) -> int:
	return 0
