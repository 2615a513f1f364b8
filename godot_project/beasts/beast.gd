class_name Beast extends Node3D
## A beast, about one unit tall and facing +Z.

const SPECIES: Array[StringName] = [&"bear", &"condor", &"chameleon", &"frog"]


static func skin_count(_species: StringName) -> int:
	return 4


static func skin_name(_species: StringName, _skin: int) -> String:
	return "Plain"


static func portrait(_species: StringName, _skin: int) -> Texture2D:
	return ElementLook.SHAPES[0]


func dress(_species: StringName, _skin: int) -> void:
	pass


func set_scarf_color(_color: Color) -> void:
	pass


func idle() -> void:
	pass


func celebrate() -> void:
	pass


func fall() -> void:
	pass


func pose_leap(_progress: float) -> void:
	pass


func pose_landing(_progress: float) -> void:
	pass


func pose_shrug(_progress: float) -> void:
	pass


func pose_fall(_progress: float) -> void:
	pass


func pose_strike(_progress: float, _aim: Vector3) -> void:
	pass


func pose_flinch(_progress: float, _aim: Vector3) -> void:
	pass
