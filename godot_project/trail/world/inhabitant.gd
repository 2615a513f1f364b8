class_name Inhabitant
extends Walker
## The beast of a [TrailStop], standing beside the path.

const NOTICE_DISTANCE := 6.0

var terrace := 0
var stop: TrailStop


func settle_on(its_terrace: int) -> void:
	terrace = its_terrace
	stop = TrailStory.STOPS[terrace]
	place = TrailRoute.station(terrace)
	beast.scale *= stop.size
	beast.dress(stop.species, stop.skin)
	beast.scarf_color = Palette.ELEMENTS[terrace % Palette.ELEMENTS.size()]


func notice(visitor: Vector2) -> void:
	regard(visitor if place.distance_to(visitor) < NOTICE_DISTANCE else place)


## The point just over its head.
func crown() -> Vector3:
	return position + Vector3.UP * (beast.scale.y * 1.22 + 0.1)
