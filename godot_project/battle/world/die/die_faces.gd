class_name DieFaces
## Which side of the die's mesh carries which number.

## By value, less one. Opposite faces add up to seven.
const NORMALS: Array[Vector3] = [
	Vector3.UP, Vector3.BACK, Vector3.RIGHT, Vector3.LEFT, Vector3.FORWARD, Vector3.DOWN
]


## The turn that brings [param value] to the top.
static func showing(value: int) -> Basis:
	return Basis(Quaternion(NORMALS[value - 1], Vector3.UP))


## The value on top of a die that is turned by [param orientation].
static func on_top(orientation: Basis) -> int:
	var heights := NORMALS.map(func(normal: Vector3) -> float: return (orientation * normal).y)
	return heights.find(heights.max()) + 1
