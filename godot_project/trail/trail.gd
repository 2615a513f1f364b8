class_name Trail
extends Node
## The adventure. It is in exactly one [enum Mode], which decides what listens to the player. A
## battle is a screen of its own, and comes back to a new Trail on the same [member file].

enum Mode { EXPLORING, DIALOGUE, BATTLE }

const SCENE := "res://trail/trail.tscn"

## Set it before the screen enters the tree; null reads the player's file.
var file: JourneyFile
var mode := Mode.EXPLORING:
	set = _set_mode

var _journey: Journey
## The stop that the player is talking to.
var _host := -1

@onready var world: TrailWorld = %World
@onready var hud: TrailHud = %Hud
@onready var dialogue: DialogueBox = %Dialogue
@onready var shop: TrailShop = %Shop
@onready var ending: TrailEnding = %Ending
@onready var pause_menu: PauseMenu = %PauseMenu


## Goes to wherever the journey stands: the path, or a battle.
static func open(journey_file: JourneyFile = null) -> void:
	var kept := journey_file if journey_file else JourneyFile.new()
	if kept.journey.rival == -1:
		SceneManager.go_to(SCENE, func(trail: Trail) -> void: trail.file = kept)
	else:
		SceneManager.go_to_battle(EncounterPlan.new(kept))


func _ready() -> void:
	if file == null:
		file = JourneyFile.new()
	_journey = file.journey
	_journey.changed.connect(_show_journey)
	# Not in the scene, since the editor drops connections from inside an instance.
	world.guide.met.connect(_greet)
	world.guide.halted.connect(_on_halted)
	(pause_menu.get_node(^"Question") as Question).confirmed.connect(_start_over)
	MusicManager.play_music(&"trail")
	world.arrive(_journey)
	_show_journey()
	if _journey.rival != -1:
		mode = Mode.BATTLE
	elif _journey.witness != -1:
		_talk(_journey.witness, _journey.last_result)
	else:
		mode = Mode.EXPLORING


func _process(_delta: float) -> void:
	var near := world.within_reach() if mode == Mode.EXPLORING else null
	hud.offer_talk(near.stop if near else null, world.above(near) if near else Vector2.ZERO)
	hud.point_onward(world.is_goal_ahead())


func _set_mode(next: Mode) -> void:
	mode = next
	world.guide.is_active = mode == Mode.EXPLORING
	world.face(_host if mode != Mode.EXPLORING else -1)
	hud.show_exploring(mode == Mode.EXPLORING)
	dialogue.visible = mode == Mode.DIALOGUE
	if mode == Mode.BATTLE:
		open(file)


func _show_journey() -> void:
	hud.show_journey(_journey)
	world.show_journey(_journey)


func _greet(stop: int) -> void:
	_journey.move_to(TrailRoute.doorstep(stop))
	_talk(stop, &"greeting" if stop >= _journey.passed else &"again")


func _talk(stop: int, key: StringName) -> void:
	_host = stop
	mode = Mode.DIALOGUE
	var talk := TrailStory.STOPS[stop].talks[key]
	_journey.hear(stop, talk)
	if talk.heals:
		MusicManager.play_sound(&"heal")
	dialogue.say(TrailStory.STOPS[stop], talk)


func _leave() -> void:
	_journey.finish_talking()
	mode = Mode.EXPLORING


func _start_over() -> void:
	_journey.changed.disconnect(_show_journey)
	world.guide.is_active = false
	file.start_over()
	open(file)


func _on_talk_pressed() -> void:
	var near := world.within_reach()
	if near and mode == Mode.EXPLORING:
		_greet(near.terrace)


func _on_chosen(choice: TrailChoice) -> void:
	match choice.action:
		TrailChoice.Action.LEAVE:
			_leave()
		TrailChoice.Action.TALK:
			_talk(_host, choice.next)
		TrailChoice.Action.BATTLE:
			_journey.begin_battle(_host)
			mode = Mode.BATTLE
		TrailChoice.Action.TRADE:
			dialogue.hide()
			hud.hide()
			shop.open(_journey)
		TrailChoice.Action.FLY:
			_journey.finish_talking()
			_journey.move_to(TrailRoute.doorstep(_journey.frontier()))
			open(file)
		TrailChoice.Action.END:
			dialogue.hide()
			hud.hide()
			_journey.finish_talking()
			world.celebrate()
			ending.open(_journey)


func _on_shop_closed() -> void:
	hud.show()
	_leave()


func _on_ending_closed() -> void:
	open(file)


func _on_halted() -> void:
	if mode == Mode.EXPLORING:
		_journey.move_to(world.walker.place)


func _on_pause_pressed() -> void:
	_on_halted()
	%HudLayer.hide()
	pause_menu.open(true)


func _on_resumed() -> void:
	%HudLayer.show()
	dialogue.refocus()


func _on_exit_pressed() -> void:
	SceneManager.go_to_start_menu()
