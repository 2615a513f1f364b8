class_name TrailHud
extends Control
## The roster's health, the coins and items, the next goal, and what can be done here.

signal talk_pressed
signal pause_pressed

const BEAST_ROW := preload("beast_row.tscn")
const MILESTONE := preload("milestone.tscn")
const TALLY := preload("tally.tscn")
const HOW_TO_WALK: Dictionary[LastInput.Device, String] = {
	LastInput.Device.MOUSE: "Click to walk, or hold to keep going. Click a beast to talk.",
	LastInput.Device.KEYBOARD: "Walk with the arrow keys or WASD.",
	LastInput.Device.GAMEPAD: "Walk with the stick or the D-pad.",
}
const FINISHED := "The mist has lifted. Wander as you like!"

var _tallies: Dictionary[StringName, Tally] = {}

@onready var talk_button: Button = %Talk
@onready var pause_button: Button = %Pause
@onready var goal: Label = %Goal
@onready var coins: Tally = %Coins
@onready var roster: Container = %Roster


func _ready() -> void:
	talk_button.pressed.connect(talk_pressed.emit)
	pause_button.pressed.connect(pause_pressed.emit)
	for _stop in TrailStory.STOPS:
		%Progress.add_child(MILESTONE.instantiate())
	for id in TrailStory.PRICES:
		var item := TrailStory.ITEMS[id]
		_tallies[id] = TALLY.instantiate()
		%Bag.add_child(_tallies[id])
		_tallies[id].show_kind(load(item.icon), item.display_name)


func _process(_delta: float) -> void:
	%HowToWalk.text = HOW_TO_WALK[LastInput.device]


func show_journey(journey: Journey) -> void:
	goal.text = FINISHED if journey.is_finished() else TrailStory.STOPS[journey.passed].goal
	for milestone: Control in %Progress.get_children():
		var is_passed := milestone.get_index() < journey.passed
		milestone.modulate = Palette.SUN if is_passed else Color(Palette.MIST, 0.3)
	coins.show_count(journey.coins)
	for id in _tallies:
		_tallies[id].show_count(journey.count(id))
	for index in journey.roster.size():
		if index == roster.get_child_count():
			roster.add_child(BEAST_ROW.instantiate())
		(roster.get_child(index) as BeastRow).show_beast(journey.roster[index])


func show_exploring(is_exploring: bool) -> void:
	%Exploring.visible = is_exploring


## Floats the button for [param stop] over [param point], or hides it for null.
func offer_talk(stop: TrailStop, point: Vector2) -> void:
	talk_button.visible = stop != null
	if stop:
		talk_button.text = tr("Talk to {name}").format({name = tr(stop.title)})
		talk_button.reset_size()
		talk_button.position = point - talk_button.size * Vector2(0.5, 1.0)


func point_onward(is_goal_ahead: bool) -> void:
	%Onward.visible = is_goal_ahead
