class_name TrailRoute
## The shape of the path, which climbs along X through one terrace for each stop. The ground is
## built from it. A point on the plan is (x, z).

const TERRACES := 9
const TERRACE_LENGTH := 12.0
const TERRACE_RISE := 1.15
const HALF_WIDTH := 1.25
const START := -5.0
const END := 101.0


static func middle(x: float) -> float:
	return 1.0 * sin(x * 0.26 + 0.6) + 0.35 * sin(x * 0.55)


static func height(x: float) -> float:
	var terrace := clampf(x / TERRACE_LENGTH, 0.0, TERRACES - 1.0)
	return TERRACE_RISE * (floorf(terrace) + smoothstep(0.25, 0.8, fposmod(terrace, 1.0)))


## The point of the plan that lies [param aside] from the path's middle, towards the camera.
static func beside(x: float, aside := 0.0) -> Vector2:
	return Vector2(x, middle(x) + aside)


static func on_ground(point: Vector2) -> Vector3:
	return Vector3(point.x, height(point.x), point.y)


## Where the inhabitant of a terrace stands.
static func station(terrace: int) -> Vector2:
	return beside(terrace * TERRACE_LENGTH + 1.0, -HALF_WIDTH - 0.55)


## Where a visitor stands to talk to that inhabitant.
static func doorstep(terrace: int) -> Vector2:
	return beside(terrace * TERRACE_LENGTH - 1.2, -0.6)


## How far one may walk while that terrace is the last one open.
static func limit(terrace: int) -> float:
	return minf(terrace * TERRACE_LENGTH + 3.0, END)


## The point of the path, no further than [param most_x], that is closest across to [param point].
static func confine(point: Vector2, most_x: float) -> Vector2:
	var x := clampf(point.x, START, most_x)
	return beside(x, clampf(point.y - middle(x), -HALF_WIDTH, HALF_WIDTH))
