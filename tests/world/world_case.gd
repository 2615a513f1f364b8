extends "../harness/test_case.gd"
## A BattleWorld with four beasts, for the tests in this folder.

const STAGE := Rect2(230, 70, 820, 470)

var world


func before_each():
	world = load("res://battle/world/battle_world.tscn").instantiate()
	add_child(world)
	world.set_stage_rect(STAGE)
	seat([0, 4, 9, 13])


func after_each():
	Pace.speed = 1.0
	Pace.reduced_motion = false
	get_tree().root.size = Vector2i(1280, 720)


func seat(rocks, out = []):
	var players: Array[Dictionary] = []
	for number in rocks.size():
		var species = Beast.SPECIES[number]
		players.append({species = species, skin = 2, rock = rocks[number], is_out = number in out})
	world.setup(players)


func piece(number):
	return world.get_node("%Pieces").get_child(number)


## Waits for a tween, and returns the seconds of game time that it took.
func seconds(tween):
	var start = Engine.get_process_frames()
	await tween.finished
	return (Engine.get_process_frames() - start) / 60.0


## The transforms that gestures move, and whether the beast looks dazed.
func pose(beast):
	var joints = ["%Fall", "%Hop", "%Strike", "%Flinch", "%Neck", "%LeftShoulder"]
	var bent = joints.filter(
		func(joint): return not beast.get_node(joint).basis.is_equal_approx(Basis.IDENTITY)
	)
	return bent + (["dazed"] if beast.get_node("%DazedEyes").visible else [])
