extends RefCounted
## Builds one flat-shaded, vertex-coloured mesh from simple solids.
## A "paint" is a Color, or a Callable that gives the Color for the middle of a face.

const INK := Color("1a1418")

## Applied to everything that is added.
var frame := Transform3D.IDENTITY
## Also adds everything's reflection in X.
var mirrored := false
## The width of a dark line around solids, made of a larger copy turned inside out.
var outline := 0.0
## How far the corners of solids stray.
var roughness := 0.0
## How much faces differ in brightness.
var mottle := 0.025
## Free for a shader's own use.
var uv := Vector2.ZERO
var random := RandomNumberGenerator.new()

var _surface := SurfaceTool.new()


func _init() -> void:
	random.seed = 1
	_surface.begin(Mesh.PRIMITIVE_TRIANGLES)


## Moves by [param origin], after turning by [param degrees] and scaling by [param size].
static func at(origin: Vector3, degrees := Vector3.ZERO, size := Vector3.ONE) -> Transform3D:
	return Transform3D(Basis.from_euler(degrees * PI / 180.0) * Basis.from_scale(size), origin)


func mesh() -> ArrayMesh:
	_surface.index()
	return _surface.commit()


## Corners run anticlockwise, seen from outside.
func triangle(a: Vector3, b: Vector3, c: Vector3, paint: Variant) -> void:
	var color: Color = paint.call((a + b + c) / 3.0) if paint is Callable else paint
	var shade := 1.0 - random.randf() * mottle * 2.0
	color *= Color(shade, shade, shade)
	blend([a, b, c], [color, color, color])


## A triangle with a colour for each corner.
func blend(corners: Array[Vector3], colors: Array[Color]) -> void:
	_emit(frame, corners, colors)
	if mirrored:
		_emit(frame.scaled(Vector3(-1, 1, 1)), corners, colors)


func quad(a: Vector3, b: Vector3, c: Vector3, d: Vector3, paint: Variant) -> void:
	triangle(a, b, c, paint)
	triangle(a, c, d, paint)


## Joins rings of equally many points, which run anticlockwise about the direction of travel.
func loft(rings: Array[PackedVector3Array], paint: Variant) -> void:
	for row in rings.size() - 1:
		var low := rings[row]
		var high := rings[row + 1]
		for index in low.size():
			var next := (index + 1) % low.size()
			quad(low[index], low[next], high[next], high[index], paint)


## Spins a profile of (radius, height) points, from the bottom up, about Y.
func lathe(profile: Array[Vector2], place: Transform3D, paint: Variant, sides := 10) -> void:
	var rings: Array[PackedVector3Array] = []
	for point in profile:
		var ring := PackedVector3Array()
		for side in sides:
			var corner := Vector3(0, point.y, point.x).rotated(Vector3.UP, TAU * side / sides)
			ring.append(place * corner)
		rings.append(ring)
	_solid(rings, paint)


func blob(
	center: Vector3, radii: Vector3, paint: Variant, sides := 10, degrees := Vector3.ZERO
) -> void:
	var profile: Array[Vector2] = []
	var rows := maxi(3, roundi(sides * 0.6))
	for row in rows + 1:
		profile.append(Vector2(sin(PI * row / rows), -cos(PI * row / rows)))
	lathe(profile, at(center, degrees, radii), paint, sides)


## A closed tube along [param path]. Its thickness runs evenly through [param radii].
func tube(path: Array[Vector3], radii: Array[float], paint: Variant, sides := 6) -> void:
	var rings: Array[PackedVector3Array] = []
	var last := path.size() - 1
	var across := Vector3(0.31, 0.17, 0.93)
	for step in range(-1, last + 2):
		var index := clampi(step, 0, last)
		var along := (path[mini(index + 1, last)] - path[maxi(index - 1, 0)]).normalized()
		across = across.slide(along).normalized()
		var key := (radii.size() - 1.0) * index / last
		var radius := lerpf(radii[floori(key)], radii[ceili(key)], key - floorf(key))
		var middle := path[index] + along * radius * 0.5 * (step - index)
		var ring := PackedVector3Array()
		for side in sides:
			var spoke := across.rotated(along, TAU * side / sides)
			ring.append(middle + spoke * (radius if step == index else 0.0))
		rings.append(ring)
	_solid(rings, paint)


## A thin diamond with a ridge, seen from both sides: a leaf or a blade of grass.
func leaf(root: Vector3, tip: Vector3, width: float, low: Color, high: Color) -> void:
	var side := (tip - root).cross(Vector3(0.001, 1, 0)).normalized() * width
	var ridge := side.cross(tip - root).normalized() * width * 0.7
	var waist := root.lerp(tip, 0.62) + ridge
	var girth: Array[Vector3] = [waist + side, waist - ridge, waist - side]
	var middle := low.lerp(high, 0.7)
	for index in 3:
		var next := girth[(index + 1) % 3]
		blend([root, next, girth[index]], [low, middle, middle])
		blend([tip, girth[index], next], [high, middle, middle])


func _solid(rings: Array[PackedVector3Array], paint: Variant) -> void:
	if roughness > 0.0:
		for ring in rings:
			for index in ring.size():
				ring[index] += _stray(ring[index]) * roughness
	loft(rings, paint)
	if outline > 0.0:
		loft(_shell(rings), INK)


## The same for the same point, so that corners that meet stay together.
func _stray(point: Vector3) -> Vector3:
	var dice := RandomNumberGenerator.new()
	dice.seed = hash(Vector3i((point * 200.0).round()))
	return Vector3(dice.randf_range(-1, 1), dice.randf_range(-0.6, 0.6), dice.randf_range(-1, 1))


func _shell(rings: Array[PackedVector3Array]) -> Array[PackedVector3Array]:
	var shell: Array[PackedVector3Array] = []
	var last := rings.size() - 1
	for row in rings.size():
		var grown := PackedVector3Array()
		var count := rings[row].size()
		for index in count:
			var around := rings[row][(index + 1) % count] - rings[row][index - 1]
			var along := rings[mini(row + 1, last)][index] - rings[maxi(row - 1, 0)][index]
			var out := around.cross(along)
			if around.length() < 0.0001:
				var neighbour := rings[1 if row == 0 else row - 1]
				out = rings[row][0] - (neighbour[0] + neighbour[count >> 1]) / 2.0
			grown.append(rings[row][index] + out.normalized() * outline)
		shell.push_front(grown)
	return shell


func _emit(place: Transform3D, corners: Array[Vector3], colors: Array[Color]) -> void:
	# Godot's front faces run clockwise, and a reflection reverses that.
	var order := [0, 2, 1] if place.basis.determinant() > 0.0 else [0, 1, 2]
	var first := place * corners[0]
	var normal := (place * corners[order[2]] - first).cross(place * corners[order[1]] - first)
	if normal.length() < 0.0000001:
		return
	for index: int in order:
		_surface.set_normal(normal.normalized())
		_surface.set_color(colors[index])
		_surface.set_uv(uv)
		_surface.add_vertex(place * corners[index])
