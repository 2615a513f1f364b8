extends RefCounted
## Mountains and clouds for a viewer at the origin who looks along -Z. Light and haze are painted
## in, so they cost no lighting and look the same however the skyline is tilted.

const Sculpt := preload("../sculpt.gd")

const HAZE := Color("f3dcc0")
const SUNWARD := Vector3(-0.75, 0.55, 0.35)
const COLUMNS := 130
const ROWS := 6

var _sculpt := Sculpt.new()


func mountains() -> ArrayMesh:
	# Each peak is (bearing, height, half width), as tangents seen from the origin.
	var volcanoes: Array[Vector3] = [
		Vector3(0.2, 0.092, 0.2),
		Vector3(-0.27, 0.082, 0.19),
		Vector3(-0.4, 0.066, 0.15),
		Vector3(0.52, 0.08, 0.2),
		Vector3(-0.75, 0.09, 0.25),
		Vector3(0.9, 0.09, 0.3),
	]
	var crags: Array[Vector3] = [
		Vector3(-0.13, 0.04, 0.14), Vector3(0.36, 0.055, 0.16), Vector3(-0.52, 0.06, 0.2)
	]
	var hills: Array[Vector3] = [Vector3(-0.36, 0.032, 0.24), Vector3(0.5, 0.036, 0.3)]
	_range(150.0, volcanoes, 0.036, [Color("7583ad"), Color("d9b5ad")], 0.056)
	_range(110.0, crags, 0.022, [Color("4a7488"), Color("9fae9c")], INF)
	_range(75.0, hills, 0.004, [Color("3f6f63"), Color("9db06c")], INF)
	return _sculpt.mesh()


func clouds() -> ArrayMesh:
	var sky := Sculpt.new()
	sky.mottle = 0.008
	for cloud in 26:
		var bearing := (cloud - 12.5) * 0.1 + sky.random.randf_range(-0.03, 0.03)
		var center := Vector3(bearing, 0.066 + fmod(cloud * 0.618, 1.0) * 0.14, -1) * 185.0
		var size := sky.random.randf_range(1.3, 2.4)
		var lit := func(point: Vector3) -> Color:
			return Color("f7d2bd").lerp(Color("fffaf0"), smoothstep(-0.8, 0.8, point.y - center.y))
		for puff in range(-2, 3):
			var radius := size * (1.0 - absi(puff) * 0.27) * sky.random.randf_range(0.8, 1.15)
			var offset := Vector3(puff * size * 1.35, radius * 0.45, 0)
			sky.blob(center + offset, Vector3(1.7, 0.75, 1.0) * radius, lit, 8)
	return sky.mesh()


func _range(
	distance: float, peaks: Array[Vector3], base: float, tones: Array[Color], snow_line: float
) -> void:
	var noise := FastNoiseLite.new()
	noise.seed = roundi(distance)
	noise.frequency = 9.0
	var rows: Array[PackedVector3Array] = []
	for row in ROWS + 1:
		var points := PackedVector3Array()
		for column in COLUMNS + 1:
			var stray := _sculpt.random.randf_range(-0.4, 0.4)
			var bearing := (column + stray - COLUMNS / 2.0) * 3.2 / COLUMNS
			var crest := base
			for peak in peaks:
				crest = maxf(crest, peak.y * (1.0 - absf(bearing - peak.x) / peak.z))
			crest += noise.get_noise_1d(bearing) * 0.014
			var down := (row + _sculpt.random.randf_range(-0.3, 0.3) * signi(row)) / ROWS
			var rise := lerpf(crest, -0.05, down) if row < ROWS else -0.4
			var depth := (
				1.0 - down * 0.14 - crest + noise.get_noise_2d(bearing * 2, down * 0.2) * 0.03
			)
			points.append(Vector3(bearing, rise, -1.0) * distance * depth)
		rows.append(points)
	for row in ROWS:
		var high := rows[row]
		var low := rows[row + 1]
		for column in COLUMNS:
			_slope([low[column], low[column + 1], high[column + 1]], tones, snow_line, base)
			_slope([low[column], high[column + 1], high[column]], tones, snow_line, base)


func _slope(corners: Array[Vector3], tones: Array[Color], snow_line: float, base: float) -> void:
	var normal := (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized()
	var light := smoothstep(0.3, 0.95, normal.dot(SUNWARD.normalized()))
	var middle := (corners[0] + corners[1] + corners[2]) / 3.0
	var color := tones[0].lerp(tones[1], light)
	if middle.y / -middle.z > snow_line:
		color = Color("bfc6e6").lerp(Color("fff8ec"), light)
	var colors: Array[Color] = []
	for corner in corners:
		var sunk := smoothstep(base + 0.012, base - 0.04, corner.y / -corner.z)
		colors.append(color.lerp(HAZE.lerp(Palette.MIST, 0.6), sunk * 0.8))
	_sculpt.blend(corners, colors)
