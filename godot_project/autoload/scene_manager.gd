extends CanvasLayer
## Changes screens behind a fade. A request that comes while one is fading out is ignored.

const START_MENU := "res://menus/start_menu.tscn"
const BATTLE := "res://battle/battle.tscn"
const FADE_SECONDS := 0.22

var _curtain := ColorRect.new()
var _fade: Tween
var _leaving := false


func _init() -> void:
	layer = 100
	process_mode = Node.PROCESS_MODE_ALWAYS
	_curtain.color = Color(Palette.NIGHT, 0.0)
	_curtain.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_curtain.set_anchors_preset(Control.PRESET_FULL_RECT)
	add_child(_curtain)
	hide()


func _ready() -> void:
	# Godot has no project setting for this.
	if DisplayServer.get_name() != "headless":
		get_window().min_size = Vector2i(1024, 600)


func _input(_event: InputEvent) -> void:
	if _leaving:
		get_viewport().set_input_as_handled()


func go_to_start_menu() -> void:
	go_to(START_MENU)


## Without a [param plan], it is a default match.
func go_to_battle(plan: BattlePlan = null) -> void:
	var path := plan.scene_path() if plan else BATTLE
	go_to(path, func(battle: Node) -> void: battle.set(&"plan", plan))


## [param prepare], if given, receives the new scene's root before it enters the tree.
func go_to(path: String, prepare := Callable()) -> void:
	if _leaving:
		return
	if not ResourceLoader.exists(path, "PackedScene"):
		push_error("There is no scene at %s." % path)
		return
	_leaving = true
	show()
	_fade = Pace.replace(_fade, self)
	_fade.tween_property(_curtain, ^"color:a", 1.0, FADE_SECONDS)
	_fade.tween_callback(_swap.bind(path, prepare))
	_fade.tween_property(_curtain, ^"color:a", 0.0, FADE_SECONDS)
	_fade.tween_callback(hide)


func is_changing() -> bool:
	return visible


func _swap(path: String, prepare: Callable) -> void:
	_leaving = false
	var scene := (load(path) as PackedScene).instantiate()
	if prepare.is_valid():
		prepare.call(scene)
	get_tree().paused = false
	get_tree().change_scene_to_node(scene)
