class_name Battle
extends Node
## The battle screen. The manager runs the match, and the [Presenter] children show it on the HUD
## and in the world. [method rebuild] redraws everything from the match as it stands.

signal viewer_changed

## Whether the match is the one that Continue resumes.
@export var saves_itself := true
@export var offers_hints := true

## What to play. Set it before the screen enters the tree; null is a default match.
var plan: BattlePlan
## By seat.
var players: Array[BattleSeat] = []
var rules: BattleRules
var has_powers := false
var terms: PowerTerms
var news: PowerNews
var roster_news: RosterNews
## The seat whose hand is on screen, or -1 for none.
var viewer := -1:
	set(seat):
		if seat != viewer:
			viewer = seat
			hud.tip.hide()
			_show_hand()
			hud.hand.deal()
			viewer_changed.emit()

var _presenters: Array[Presenter] = []
## The save of the replay on show, if any.
var _replay := ""
## The spectator's view at the last [method rebuild], until the match moves on from it.
var _drawn := {}

@onready var manager: BattleManager = %BattleManager
@onready var world: BattleWorld = %BattleWorld
@onready var hud: Hud = %Hud
@onready var hud_layer: CanvasLayer = $HudLayer
@onready var pause_menu: PauseMenu = %PauseMenu
@onready var refused_save: RefusedSave = %RefusedSave
@onready var chronicle: Chronicle = %Chronicle
@onready var results: Results = %Results
@onready var steps: HumanSteps = %HumanSteps
@onready var uses: UseSteps = %UseSteps
@onready var tactics: TacticSteps = %TacticSteps


func _ready() -> void:
	hud.hide()
	hud.stage_changed.connect(world.set_stage_rect)
	world.set_stage_rect(hud.stage_rect())
	for child in get_children():
		if child is Presenter:
			_presenters.append(child)
			child.attach(self)
	# After the presenters, which may have something to drop first.
	manager.ui_setup_requested.connect(_rebuild_hud)
	manager.world_setup_requested.connect(_rebuild_world)
	manager.battle_restored.connect(rebuild)
	if plan:
		manager.autostart = false
		var refusal := plan.carry_out(manager)
		if refusal != &"":
			refused_save.explain(refusal)


## Stops every animation and shows the match as it stands.
func rebuild() -> void:
	_rebuild_world()
	_rebuild_hud()
	# A replay stops only between actions.
	_drawn = {} if _replay else manager.get_view(-1)


## Whether [method rebuild] has already drawn the outcome of the signal being handled. A load may be
## followed by the remaining signals of the action that it shows.
func is_already_drawn() -> bool:
	if _drawn and _drawn != manager.get_view(-1):
		_drawn = {}
	return not _drawn.is_empty()


## Has the manager take the match up again where it stands, which ends in a [method rebuild].
func reload() -> void:
	if manager.is_replaying():
		manager.seek_replay(manager.get_replay_position())
	else:
		manager.load_battle(manager.save_battle())


## The match's save. That of a replay never changes, so it is not made again.
func save() -> String:
	return _replay if _replay else manager.save_battle()


## What the [member viewer] may know.
func view() -> Dictionary:
	return manager.get_view(viewer)


## The seats that people play.
func humans() -> Array:
	return range(players.size()).filter(func(seat: int) -> bool: return players[seat].bot == null)


func living_humans() -> Array:
	var states: Array = manager.get_view(-1).players
	return humans().filter(func(seat: int) -> bool: return states[seat].health > 0)


## The seat of the only human, or -1 if there are none or several.
func lone_human() -> int:
	return humans()[0] if humans().size() == 1 else -1


## Hides the hand if several people share the screen, or if its owner is out.
func put_hand_away() -> void:
	var seat := lone_human()
	viewer = seat if seat in living_humans() else -1


func _rebuild_hud() -> void:
	players = _seats_as_they_look(manager.get_view(-1))
	_drawn = {}
	_read_rules()
	news = PowerNews.new(terms, players)
	roster_news = RosterNews.new(terms, players)
	hud.clear()
	hud.show()
	put_hand_away()
	_show_hand()
	var seen := view()
	hud.players.seat_players(players, seen.turn_order, rules.health)
	for seat in players.size():
		hud.players.panels[seat].show_as_yours(seat == lone_human())
		hud.players.panels[seat].make_room_for_powers(has_powers)
	for presenter in _presenters:
		presenter.rebuild(seen)


## A screen shows one replay, so a seek keeps them, and the icons that are slow to load.
func _read_rules() -> void:
	if _replay and manager.is_replaying():
		return
	_replay = manager.save_battle() if manager.is_replaying() else ""
	rules = manager.get_rules_in_play()
	has_powers = manager.get_view(-1).has("arena")
	terms = PowerTerms.new(manager)


func _rebuild_world() -> void:
	var seen := manager.get_view(-1)
	var pieces: Array[Dictionary] = []
	for player in _seats_as_they_look(seen):
		var state: Dictionary = seen.players[pieces.size()]
		pieces.append(
			{
				species = player.species,
				skin = player.skin,
				rock = state.rock,
				is_out = state.health == 0
			}
		)
	world.setup(pieces)
	world.set_active_seat(seen.active_seat)
	if seen.roll > 0:
		world.show_die_face(seen.roll)


## Each with the species and the skin of the beast that it has in the ring.
func _seats_as_they_look(seen: Dictionary) -> Array[BattleSeat]:
	var seats := manager.get_seats_in_play()
	var states: Array = seen.players
	for seat in seats.size():
		if states[seat].has("roster"):
			seats[seat].species = states[seat].species
			seats[seat].skin = states[seat].skin
	return seats


func _show_hand() -> void:
	hud.hand.show_cards([] if viewer == -1 else view().hand)
