extends Camera3D
## Shows at least what it shows at 16:9, in a window of any shape.

const DESIGN_ASPECT := 16.0 / 9.0

@onready var _half_height := tan(deg_to_rad(fov) / 2.0)


func _ready() -> void:
	get_viewport().size_changed.connect(_widen)
	_widen()


func _widen() -> void:
	var narrowing := maxf(DESIGN_ASPECT / get_viewport().get_visible_rect().size.aspect(), 1.0)
	fov = rad_to_deg(2.0 * atan(_half_height * narrowing))
