class_name TrailWorld
extends Node3D
## The path in 3D: its inhabitants, the player's beasts in single file, and the mist that closes
## the way beyond the goal.

const WALKER := preload("walker.tscn")
const INHABITANT := preload("inhabitant.tscn")
const REACH := 3.4
const FILE_GAP := 1.5
const MIST_SECONDS := 1.6
const TALK_DISTANCE := 0.84

var inhabitants: Array[Inhabitant] = []
var followers: Array[Walker] = []

var _host: Inhabitant
var _mist_terrace := -1
var _mist_drift: Tween
var _is_celebrating := false

@onready var walker: Walker = %Walker
@onready var guide: WalkGuide = %Guide
@onready var camera: Camera3D = %Camera
@onready var _rig: CameraRig = %Rig
@onready var _mist: Node3D = %Mist
@onready var _arrow: Node3D = %Arrow


func _ready() -> void:
	for terrace in TrailStory.STOPS.size():
		var inhabitant: Inhabitant = INHABITANT.instantiate()
		add_child(inhabitant)
		inhabitant.settle_on(terrace)
		inhabitants.append(inhabitant)
	guide.inhabitants = inhabitants
	walker.bystanders.assign(inhabitants)


func _process(delta: float) -> void:
	if _is_celebrating:
		return
	if _host and not walker.step_towards(TrailRoute.doorstep(_host.terrace), delta):
		walker.regard(_host.place)
	var leader := walker
	for follower in followers:
		if follower.place.distance_to(leader.place) > FILE_GAP:
			follower.step_towards(leader.place, delta)
		leader = follower
	_keep_apart()
	for inhabitant in inhabitants:
		inhabitant.notice(walker.place)
	_arrow.visible = guide.is_active and guide.gatekeeper and within_reach() != guide.gatekeeper
	_frame()


## Puts the player's beasts where [param journey] has them.
func arrive(journey: Journey) -> void:
	show_journey(journey)
	walker.place = walker.footing(journey.place, TrailRoute.limit(journey.frontier()))
	for index in journey.roster.size():
		var member := walker
		if index > 0:
			member = WALKER.instantiate()
			add_child(member)
			followers.append(member)
			member.beast.scale *= 0.8
			member.bystanders = walker.bystanders
			member.place = member.footing(TrailRoute.beside(walker.place.x - index * FILE_GAP, 0.3))
		member.beast.dress(journey.roster[index].species, journey.roster[index].skin)
	for inhabitant in inhabitants:
		# A new friend stays for its last words.
		var has_left := inhabitant.stop.id in journey.friends
		if has_left and inhabitant.terrace == journey.witness:
			followers[-1].hide()
	_frame()
	_rig.snap()


func show_journey(journey: Journey) -> void:
	for inhabitant in inhabitants:
		var is_speaking := inhabitant.terrace == journey.witness
		inhabitant.visible = is_speaking or inhabitant.stop.id not in journey.friends
	if journey.witness == -1 and followers:
		followers[-1].show()
	guide.gatekeeper = null if journey.is_finished() else inhabitants[journey.passed]
	if guide.gatekeeper:
		_arrow.position = guide.gatekeeper.crown()
	_move_mist(journey.passed)


## Steps up to the inhabitant of that terrace and frames the two; -1 goes back to following.
func face(terrace: int) -> void:
	_host = null if terrace == -1 else inhabitants[terrace]


## The inhabitant that is close enough to talk to, or null.
func within_reach() -> Inhabitant:
	for inhabitant in inhabitants:
		if inhabitant.visible and inhabitant.place.distance_to(walker.place) < REACH:
			return inhabitant
	return null


## The point of the screen over its head.
func above(inhabitant: Inhabitant) -> Vector2:
	return camera.unproject_position(inhabitant.crown())


## Whether the goal is further up the path than the camera sees.
func is_goal_ahead() -> bool:
	return guide.gatekeeper != null and not camera.is_position_in_frustum(guide.gatekeeper.position)


## Gathers everyone on the shore of the summit's lagoon.
func celebrate() -> void:
	_is_celebrating = true
	var guardian := inhabitants[-1]
	var party: Array[Walker] = [walker]
	party.append_array(followers)
	party.append_array(
		inhabitants.slice(0, -1).filter(func(each: Node3D) -> bool: return each.visible)
	)
	for index in party.size():
		var offset := (floori(index / 2.0) + 0.5) * (1.4 if index % 2 else -1.4)
		party[index].place = TrailRoute.beside(100.5 + offset, 0.2 + index % 4 * 0.25)
		party[index].beast.scale = walker.beast.scale
	guardian.place = TrailRoute.beside(100.5, -2.2)
	for member: Walker in party + [guardian]:
		member.facing = Vector2.DOWN
		member.beast.celebrate()
	_arrow.hide()
	_rig.subject = TrailRoute.on_ground(Vector2(100.5, 0.0))
	_rig.distance = 1.2


## A follower gives way first, and the one ahead of it only where the path leaves no room.
func _keep_apart() -> void:
	var ahead: Array[Walker] = [walker]
	for follower in followers:
		if follower.visible:
			for other in ahead:
				follower.make_room_for(other)
				other.make_room_for(follower)
			ahead.append(follower)


func _frame() -> void:
	var x := walker.place.x + 1.5
	_rig.distance = 1.0
	_rig.subject = Vector3(x, TrailRoute.height(x), TrailRoute.middle(x) * 0.5)
	if _host:
		# The pair stands above the dialogue box.
		_rig.subject = walker.position.lerp(_host.position, 0.5) + Vector3(0, -0.5, 0.9)
		_rig.distance = TALK_DISTANCE * maxf(_host.stop.size * 0.68, 1.0)


func _move_mist(terrace: int) -> void:
	if terrace == _mist_terrace:
		return
	var bank := TrailRoute.on_ground(TrailRoute.beside(TrailRoute.limit(terrace) + 2.2))
	if _mist_terrace == -1 or Pace.reduced_motion:
		_mist.position = bank
	else:
		_mist_drift = Pace.replace(_mist_drift, self).set_trans(Tween.TRANS_SINE)
		_mist_drift.tween_property(_mist, ^"position", bank, MIST_SECONDS)
	_mist.visible = terrace < inhabitants.size()
	_mist_terrace = terrace
