class_name ClashEffects extends Node3D
## Throws an element from one beast to another.

const IMPACT_SECONDS := 0.42
const SECONDS := 0.82


func throw(tween: Tween, element: int, _from: Vector3, _to: Vector3) -> void:
	MusicManager.play_sound("clash_" + ElementLook.NAMES[element].to_lower())
	tween.tween_interval(SECONDS)


func clear() -> void:
	pass
