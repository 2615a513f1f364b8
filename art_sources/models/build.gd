extends SceneTree
## Rebuilds every mesh of the game from the sources beside this file.

const Hats := preload("beasts/hats.gd")
const Hillside := preload("trail/hillside.gd")
const Land := preload("scenery/land.gd")
const Landmarks := preload("trail/landmarks.gd")
const Planting := preload("scenery/planting.gd")
const Plants := preload("scenery/plants.gd")
const Props := preload("battle/props.gd")
const Shards := preload("battle/shards.gd")
const Skyline := preload("scenery/skyline.gd")
const SPECIES: Dictionary[String, GDScript] = {
	"bear": preload("beasts/bear.gd"),
	"condor": preload("beasts/condor.gd"),
	"chameleon": preload("beasts/chameleon.gd"),
	"frog": preload("beasts/frog.gd"),
}

var _failures := 0


func _init() -> void:
	for species in SPECIES:
		_save("beasts/models", {species: SPECIES[species].new().build()})
	_save(
		"beasts/hats",
		{"sombrero": Hats.sombrero(), "wool_cap": Hats.wool_cap(), "garland": Hats.garland()}
	)
	_build_scenery()
	_build_battle()
	_build_trail()
	quit(_failures)


func _build_scenery() -> void:
	var plants := {
		"frailejon": Plants.frailejon(1.5),
		"young_frailejon": Plants.frailejon(0.6),
		"boulder": Plants.boulder(),
		"lupin": Plants.lupin(),
		"tussock": Plants.tussock(),
		"lily_pad": Plants.lily_pad(),
	}
	_save("scenery/meshes", plants)
	var planting := Planting.new()
	# For each kind: how many, the band of shore, the range of sizes and the room that each needs.
	var beds := {
		"frailejon": [34, Vector2(1.07, 2.6), Vector2(0.85, 1.3), 1.7],
		"young_frailejon": [36, Vector2(1.05, 2.6), Vector2(0.7, 1.1), 1.3],
		"boulder": [34, Vector2(0.98, 2.3), Vector2(0.5, 1.3), 1.0],
		"lupin": [70, Vector2(1.05, 2.2), Vector2(0.8, 1.3), 0.5],
		"tussock": [340, Vector2(1.01, 2.9), Vector2(0.7, 1.4), 0.45],
		"lily_pad": [13, Vector2(0.89, 0.96), Vector2(0.8, 1.2), 0.9],
	}
	for kind: String in beds:
		_save("scenery/beds", {kind: planting.scatter.callv([plants[kind]] + beds[kind])})
	_save(
		"scenery/meshes",
		{
			"ground": Land.new().ground(),
			"water": Land.new().water(),
			"mountains": Skyline.new().mountains(),
			"clouds": Skyline.new().clouds(),
			"podium_block": Props.podium_block(),
			"stone": Props.stone(),
		}
	)


func _build_battle() -> void:
	_save(
		"battle/world/meshes",
		{
			"islet": Props.islet(),
			"die": Props.die(),
			"arrow": Props.arrow(),
			"ring": Props.ring(),
			"gusts": Shards.swarm(Shards.gust),
			"clods": Shards.swarm(Shards.clod),
			"sparks": Shards.swarm(Shards.spark),
			"flames": Shards.swarm(Shards.flame),
			"drops": Shards.swarm(Shards.drop),
		}
	)


func _build_trail() -> void:
	var hillside := Hillside.new()
	var meshes := {
		"ground": hillside.ground(),
		"landmarks": Landmarks.new().build(),
		"mist": Landmarks.mist(),
		"flames": Landmarks.flames(),
	}
	# For each kind: how many, the range of sizes and the room that each needs.
	var beds := {
		"frailejon": [62, Vector2(0.9, 1.4), 2.0],
		"young_frailejon": [90, Vector2(0.7, 1.15), 1.4],
		"boulder": [110, Vector2(0.5, 1.7), 1.1],
		"lupin": [330, Vector2(0.8, 1.4), 0.5],
		"tussock": [1300, Vector2(0.7, 1.4), 0.45],
	}
	for kind: String in beds:
		var plant := load("res://scenery/meshes/%s.res" % kind)
		meshes[kind + "_bed"] = hillside.scatter.callv([plant] + beds[kind])
	_save("trail/world/meshes", meshes)


func _save(folder: String, resources: Dictionary) -> void:
	DirAccess.make_dir_recursive_absolute("res://" + folder)
	for name: String in resources:
		var resource: Resource = resources[name]
		var path := "res://%s/%s.res" % [folder, name]
		resource.take_over_path(path)
		var error := ResourceSaver.save(resource, path, ResourceSaver.FLAG_COMPRESS)
		if error != OK:
			push_error("Cannot write %s: %s" % [path, error_string(error)])
			_failures += 1
