class_name Fader
extends RefCounted
## Eases some named amounts towards their goals, and reports them all at every step.

signal changed(amounts: Dictionary[StringName, float])

const SECONDS := 0.4

var goals: Dictionary[StringName, float] = {}

var _amounts: Dictionary[StringName, float] = {}
var _tween: Tween


## The change runs on a tween of [param node], if it is gradual.
func move_to(wanted: Dictionary[StringName, float], node: Node, is_gradual: bool) -> void:
	if is_gradual and wanted == goals:
		return
	goals = wanted
	Pace.stop(_tween)
	if is_gradual:
		_tween = Pace.tween(node).set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
		_tween.tween_method(_blend.bind(_amounts.duplicate()), 0.0, 1.0, SECONDS)
	else:
		_blend(1.0, {})


func _blend(share: float, from: Dictionary) -> void:
	for key in goals:
		_amounts[key] = lerpf(from.get(key, 0.0), goals[key], share)
	changed.emit(_amounts)
