class_name RingLayout
## Where the rocks lie in the lagoon, and where beasts stand on them.

## Half the ring's width and depth. It is an oval, because screens are wide.
const RADII := Vector2(6.8, 5.0)
const ROCK_RADIUS := 0.88
const ROCK_TOP := 0.42
## Spreads the rocks at the sides, where the view packs them together.
const SIDE_SPREAD := 0.105
## By the number of beasts on a rock, less one: how large they are, and where each stands.
const CROWD_SCALES: Array[float] = [1.85, 1.35, 1.15, 0.98]
const CROWD_SPOTS: Array[Array] = [
	[Vector3(0, 0, -0.1)],
	[Vector3(-0.52, 0, -0.08), Vector3(0.52, 0, -0.08)],
	[Vector3(-0.62, 0, 0.2), Vector3(0, 0, -0.52), Vector3(0.62, 0, 0.2)],
	[
		Vector3(-0.74, 0, 0.3),
		Vector3(-0.35, 0, -0.6),
		Vector3(0.35, 0, -0.6),
		Vector3(0.74, 0, 0.3),
	],
]


## The middle of a rock's top. Rock 0 is nearest the camera, and numbers rise clockwise.
static func rock_top(rock: int) -> Vector3:
	var angle := TAU * rock / BattleRules.ROCK_COUNT
	angle -= SIDE_SPREAD * sin(2.0 * angle)
	return Vector3(-sin(angle) * RADII.x, ROCK_TOP, cos(angle) * RADII.y)


## Where the beast at [param place] of the [param crowd] on a rock puts its feet.
static func spot(rock: int, place: int, crowd: int) -> Vector3:
	var top := rock_top(rock)
	if crowd == 1:
		# At the sides, a step aside uncovers the rock behind.
		top.x += pow(top.x / RADII.x, 3.0) * (0.38 if top.z < RADII.y * 0.4 else -0.6)
	return top + CROWD_SPOTS[crowd - 1][place]


## Points that enclose every rock and any beast on it.
static func outline() -> PackedVector3Array:
	var points := PackedVector3Array()
	for rock in BattleRules.ROCK_COUNT:
		var top := rock_top(rock)
		points.append(top + Vector3(-1.15, 0, 0))
		points.append(top + Vector3(1.15, 0, 0))
		points.append(top + Vector3(0, -ROCK_TOP, 1.15))
		for reach: Vector3 in [
			Vector3(-0.61, 0.6, -0.1), Vector3(0.61, 0.6, -0.1), Vector3(0, 1.28, -0.32)
		]:
			points.append(spot(rock, 0, 1) + reach * CROWD_SCALES[0])
	return points
