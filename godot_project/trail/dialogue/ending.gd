class_name TrailEnding
extends Control
## The last words, over the party at the lagoon.

signal closed
signal exit_pressed

@onready var stay_button: Button = %Stay
@onready var exit_button: Button = %Exit


func _ready() -> void:
	stay_button.pressed.connect(closed.emit)
	exit_button.pressed.connect(exit_pressed.emit)


func open(journey: Journey) -> void:
	var facts := {friends = journey.friends.size(), coins = journey.coins}
	%Summary.text = tr("Beasts befriended: {friends}   ·   Coins: {coins}").format(facts)
	MusicManager.play_stinger(&"victory")
	show()
	stay_button.grab_focus(LastInput.is_mouse())
