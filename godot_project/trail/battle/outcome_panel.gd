class_name OutcomePanel
extends Control
## What an encounter came to, in a few words.

signal closed

const BEAST_ROW := preload("../hud/beast_row.tscn")
const HEADLINES: Dictionary[StringName, String] = {
	&"won": "Victory!",
	&"lost": "Defeat",
	&"fled": "You got away!",
	&"befriended": "A new friend!",
}
const DETAILS: Dictionary[StringName, String] = {
	&"won": "Well played! The prize is yours.",
	&"lost": "You are carried back to camp, and wake up rested.",
	&"fled": "No coins, but no regrets.",
	&"befriended": "It will walk with you from now on.",
}
const NO_ROOM := "Your team is full, so it will cheer from here."

@onready var button: Button = %Continue


func _ready() -> void:
	button.pressed.connect(closed.emit)


## [param gain] is in coins, and negative for a loss.
func open(outcome: Dictionary, gain: int, journey: Journey) -> void:
	var has_joined := TrailStory.STOPS[journey.witness].id in journey.friends
	%Headline.text = HEADLINES[outcome.result]
	%Detail.text = NO_ROOM if outcome.befriended and not has_joined else DETAILS[outcome.result]
	%Coins.visible = gain != 0
	%Coins.number.text = "%+d" % gain
	for beast: BattleBeast in journey.roster.slice(%Roster.get_child_count()):
		var row: BeastRow = BEAST_ROW.instantiate()
		%Roster.add_child(row)
		row.show_beast(beast)
	show()
	button.grab_focus(LastInput.is_mouse())
