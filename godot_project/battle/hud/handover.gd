class_name Handover
extends PanelContainer
## Stands in the place of the hand while the screen passes from one person to the next.

signal accepted

@onready var button: Button = %Reveal


func _ready() -> void:
	button.pressed.connect(accepted.emit)


func ask_for(seat: int, player: BattleSeat) -> void:
	%Portrait.show_player(seat, player)
	%Name.show_text(player.player_name)
	%Name.self_modulate = Palette.SEATS[seat]
	show()
	button.grab_focus()
