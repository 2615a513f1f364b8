class_name Presenter
extends Node
## Shows one side of a match. Add it as a child of the [Battle], and override [method _listen] and
## [method rebuild]. It paces the match with [method play] and never awaits, so that a restart or a
## load leaves nothing half done.

var battle: Battle
var manager: BattleManager
var world: BattleWorld
var hud: Hud
var words := Wording.new()

var _timeline: Tween


func attach(to: Battle) -> void:
	battle = to
	manager = to.manager
	world = to.world
	hud = to.hud
	Settings.changed.connect(_keep_pace)
	_listen()


## Drops what is under way and shows the match as [param _view] has it.
func rebuild(_view: Dictionary) -> void:
	Pace.stop(_timeline)


## Holds the match until [param animation] ends or is killed.
func play(animation: Tween) -> void:
	# Long enough for the longest verdict at a quarter of normal speed.
	manager.wait_for(animation.finished, 60.0)


## A tween to fill in, which the match waits for and [method rebuild] stops.
func timeline() -> Tween:
	_timeline = Pace.replace(_timeline, self)
	play(_timeline)
	return _timeline


## Fills in the {name} of a translated [param sentence], and its other [param facts].
func about(seat: int, sentence: String, facts := {}) -> String:
	return sentence.format(facts.merged({name = words.player(battle.players[seat])}))


## Connects to the manager's signals.
func _listen() -> void:
	pass


func _keep_pace() -> void:
	if _timeline and _timeline.is_valid():
		_timeline.set_speed_scale(Pace.speed)
