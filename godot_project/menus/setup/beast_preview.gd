class_name BeastPreview
extends TextureRect
## A beast on a stone, which turns slowly and hops when it changes.

const SWAY_RADIANS := 0.55
const SWAY_SECONDS := 8.0
const LANDING_SECONDS := 0.25

var _clock := 0.0
var _landing: Tween

@onready var beast: Beast = %Beast


func _ready() -> void:
	texture = %Viewport.get_texture()


func _process(delta: float) -> void:
	# A SubViewportContainer would render at the design size, and look blurred on a large screen.
	var pixels := size * get_viewport().get_stretch_transform().get_scale()
	%Viewport.size = Vector2i(pixels).maxi(2)
	_clock = 0.0 if Pace.reduced_motion else _clock + delta
	%Turntable.rotation.y = sin(_clock * TAU / SWAY_SECONDS) * SWAY_RADIANS


func show_beast(species: StringName, skin: int, scarf: Color) -> void:
	beast.scarf_color = scarf
	if species == beast.species and skin == beast.skin:
		return
	beast.dress(species, skin)
	if not Pace.reduced_motion:
		_landing = Pace.replace(_landing, self)
		_landing.tween_method(beast.pose_landing, 0.0, 1.0, LANDING_SECONDS)
