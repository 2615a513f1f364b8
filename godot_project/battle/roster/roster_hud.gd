class_name RosterHud
extends Control
## What rosters add to the HUD: the tactics, their menu, and a charm's checks.

@onready var bar: Control = %Bar
## By kind of tactic.
@onready var buttons: Dictionary[StringName, TacticButton] = {
	&"switch": %Switch, &"flee": %Flee, &"befriend": %Befriend
}
@onready var menu: TacticMenu = %Menu
@onready var meter: Control = %Meter
@onready var checks: Pips = %Checks


## [param words] come translated.
func show_charm(icon: Texture2D, words: String) -> void:
	%Charm.texture = icon
	%Chance.text = words
	checks.show_amount(0, 0)
	meter.show()


func show_checks(passed: int, total: int) -> void:
	checks.show_amount(passed, total)
