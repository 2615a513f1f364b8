class_name SeatTab
extends SoundingButton
## One seat of the match set-up: who sits there, or an offer to add a player.


## [param role] is English source text.
func show_player(seat: int, player: BattleSeat, role: String) -> void:
	%Seated.show()
	text = ""
	self_modulate.a = 1.0
	%Portrait.show_player(seat, player)
	%PlayerName.show_text(player.player_name)
	%PlayerName.self_modulate = Palette.SEATS[seat]
	%Role.text = role


func show_empty() -> void:
	%Seated.hide()
	text = "Add a player"
	self_modulate.a = 0.7
