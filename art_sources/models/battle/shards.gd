extends RefCounted
## The swarms of small shapes that clash.gdshader throws. Each shape is modelled at the origin,
## about one unit across. UV holds its role and its place in the swarm, from 0 to 1.

enum Role { TRAIL, BURST, SHOCKWAVE, EMBLEM }

const Sculpt := preload("../sculpt.gd")
const COUNTS: Dictionary[Role, int] = {Role.TRAIL: 44, Role.BURST: 30}


## [param shape] adds one shard to the Sculpt that it is given.
static func swarm(shape: Callable) -> ArrayMesh:
	var sculpt := Sculpt.new()
	sculpt.mottle = 0.0
	for role in COUNTS:
		for index in COUNTS[role]:
			sculpt.uv = Vector2(role, (index + 0.5) / COUNTS[role])
			shape.call(sculpt)
	sculpt.uv = Vector2(Role.SHOCKWAVE, 0)
	var facing := Sculpt.at(Vector3.ZERO, Vector3(90, 0, 0))
	sculpt.lathe([Vector2(1, 0), Vector2(0.5, 0)], facing, Color.WHITE, 24)
	sculpt.uv = Vector2(Role.EMBLEM, 0)
	sculpt.lathe([Vector2(1, 0), Vector2.ZERO], facing, Color.WHITE, 24)
	return sculpt.mesh()


static func gust(sculpt: Sculpt) -> void:
	var curl: Array[Vector3] = []
	for step in 8:
		curl.append(Vector3(0, 1.1 - step * 0.1, 0).rotated(Vector3.BACK, step * 0.62))
	sculpt.tube(curl, [0.03, 0.24, 0.06], Color.WHITE, 3)


static func clod(sculpt: Sculpt) -> void:
	sculpt.roughness = 0.16
	sculpt.blob(Vector3.ZERO, Vector3(0.62, 0.5, 0.55), Color.WHITE, 5)
	sculpt.roughness = 0.0


static func spark(sculpt: Sculpt) -> void:
	var zigzag: Array[Vector3] = [
		Vector3(0.2, -1.3, 0), Vector3(-0.25, -0.2, 0), Vector3(0.25, 0.2, 0), Vector3(-0.2, 1.3, 0)
	]
	sculpt.tube(zigzag, [0.02, 0.36, 0.36, 0.02], Color.WHITE, 3)


static func flame(sculpt: Sculpt) -> void:
	var lick: Array[Vector3] = [
		Vector3(0, -0.4, 0), Vector3(0.05, 0, 0), Vector3(-0.12, 0.5, 0), Vector3(0.14, 1.1, 0)
	]
	sculpt.tube(lick, [0.28, 0.48, 0.28, 0.01], Color.WHITE, 5)


static func drop(sculpt: Sculpt) -> void:
	var profile: Array[Vector2] = [
		Vector2(0, -0.9),
		Vector2(0.36, -0.1),
		Vector2(0.42, 0.2),
		Vector2(0.28, 0.45),
		Vector2(0, 0.55)
	]
	sculpt.lathe(profile, Transform3D.IDENTITY, Color.WHITE, 6)
