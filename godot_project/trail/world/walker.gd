class_name Walker
extends Node3D
## A beast that hops along the path.

const SPEED := 6.0
const HOP_LENGTH := 1.7
const HOP_HEIGHT := 0.32
const TURN_RATE := 12.0
## How far the body of a beast of scale 1 reaches from its middle.
const GIRTH := 0.46

## On the plan of [TrailRoute].
var place := Vector2.ZERO:
	set(value):
		place = value
		position = TrailRoute.on_ground(value)
## The direction on the plan that it turns to.
var facing := Vector2.DOWN
## The beasts beside the path, which it walks round.
var bystanders: Array[Walker] = []

## From 0 to 1 through a hop, and 0 at rest.
var _hop := 0.0
var _has_stepped := false

@onready var beast: Beast = $Beast


func _process(delta: float) -> void:
	rotation.y = lerp_angle(rotation.y, atan2(facing.x, facing.y), minf(TURN_RATE * delta, 1.0))
	if (_has_stepped or _hop > 0.0) and not Pace.reduced_motion:
		_hop += SPEED * delta / HOP_LENGTH
		if _hop >= 1.0:
			_hop = 0.0
		beast.position.y = sin(_hop * PI) * HOP_HEIGHT
		beast.pose_leap(_hop)
	_has_stepped = false


## Walks a frame's worth towards [param goal], along the path. Returns whether it moved.
func step_towards(goal: Vector2, delta: float, most_x := TrailRoute.END) -> bool:
	var next := footing(place.move_toward(goal, SPEED * delta), most_x)
	_has_stepped = next.distance_to(place) > SPEED * delta * 0.05
	if _has_stepped:
		# A little towards the camera, so that its face shows.
		facing = place.direction_to(next) + Vector2.DOWN * 0.45
		place = next
	return _has_stepped


## Steps out of [param other], as far as the path allows.
func make_room_for(other: Walker) -> void:
	var gap := _gap_to(other)
	if place.distance_to(other.place) < gap:
		place = footing(other.place + other.place.direction_to(place) * gap)


## Where it can stand that is closest across to [param point].
func footing(point: Vector2, most_x := TrailRoute.END) -> Vector2:
	var spot := TrailRoute.confine(point, most_x)
	for other in bystanders:
		var gap := _gap_to(other)
		var along := spot.x - other.place.x
		if other.visible:
			# A parabola round its body, unlike a circle, has no corner to get stuck in.
			spot.y = maxf(spot.y, other.place.y + gap - along * along / (2.0 * gap))
	return spot


## Turns to [param point], and half to the camera.
func regard(point: Vector2) -> void:
	facing = place.direction_to(point) + Vector2.DOWN * 1.1


func _gap_to(other: Walker) -> float:
	return GIRTH * (beast.scale.x + other.beast.scale.x)
