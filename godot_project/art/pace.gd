class_name Pace
## How fast, and how much, the game animates. Every tween that a match waits for comes from here.

## So fast that any animation ends within one frame.
const INSTANT := 1000.0

## 1 is normal speed.
static var speed := 1.0
## Leaves out shakes, flashes, drifting cameras and other motion that carries no meaning.
static var reduced_motion := false


## A tween that runs at [member speed], and pauses and dies with [param node].
static func tween(node: Node) -> Tween:
	return node.create_tween().set_speed_scale(speed)


## Like [method tween], but first kills [param previous], so that the two never fight.
static func replace(previous: Tween, node: Node) -> Tween:
	stop(previous)
	return tween(node)


## Kills [param running], which may be null or finished.
static func stop(running: Tween) -> void:
	if running != null:
		running.kill()
