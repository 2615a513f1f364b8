extends RefCounted
## Headwear for skins. Each sits on the origin, and fits a head about 0.5 wide.

const Sculpt := preload("../sculpt.gd")
const Anatomy := preload("anatomy.gd")


static func sombrero() -> ArrayMesh:
	var hat := _start()
	var profile: Array[Vector2] = [
		Vector2(0, 0),
		Vector2(0.27, 0),
		Vector2(0.31, 0.04),
		Vector2(0.15, 0.03),
		Vector2(0.145, 0.085),
		Vector2(0.125, 0.175),
		Vector2(0, 0.16),
	]
	var banded := func(point: Vector3) -> Color:
		return Palette.NIGHT if point.y > 0.04 and point.y < 0.085 else Palette.PARCHMENT
	hat.lathe(profile, Transform3D.IDENTITY, banded, 14)
	return hat.mesh()


static func wool_cap() -> ArrayMesh:
	var hat := _start()
	var profile: Array[Vector2] = [Vector2(0, -0.04)]
	for row in 6:
		profile.append(Vector2(0.2 * sqrt(1.0 - row / 5.0), row * 0.05 - 0.04))
	var yarns: Array[Color] = [
		Palette.PARCHMENT, Palette.BERRY, Palette.SUN, Palette.LAGOON, Palette.BERRY
	]
	var knitted := func(point: Vector3) -> Color:
		return yarns[clampi(floori((point.y + 0.04) / 0.05), 0, 4)]
	hat.lathe(profile, Transform3D.IDENTITY, knitted, 12)
	hat.blob(Vector3(0, 0.24, 0), Vector3.ONE * 0.055, Palette.SUN, 7)
	return hat.mesh()


static func garland() -> ArrayMesh:
	var hat := _start()
	var petals: Array[Color] = [Palette.SUN, Palette.BERRY, Palette.PARCHMENT]
	for flower in 9:
		var around := Sculpt.at(Vector3.ZERO, Vector3(0, flower * 40, 0))
		hat.frame = around * Sculpt.at(Vector3(0, 0.025, 0.185), Vector3(-35, 0, 0))
		hat.outline = Anatomy.OUTLINE * 0.6
		hat.blob(Vector3(0.06, -0.01, -0.025), Vector3(0.055, 0.025, 0.02), Palette.MOSS, 5)
		for petal in 5:
			var out := Vector3(0, 0.036, 0).rotated(Vector3.BACK, TAU * petal / 5)
			hat.blob(out, Vector3(0.027, 0.027, 0.014), petals[flower % 3], 6)
		hat.outline = 0.0
		hat.blob(Vector3(0, 0, 0.012), Vector3.ONE * 0.02, Color("e08a2c"), 5)
	return hat.mesh()


static func _start() -> Sculpt:
	var hat := Sculpt.new()
	hat.outline = Anatomy.OUTLINE
	return hat
