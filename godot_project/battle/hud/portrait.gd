class_name Portrait
extends TextureRect
## A player's beast, on a disc of their seat's colour, with their team's emblem.


func show_player(seat: int, player: BattleSeat) -> void:
	self_modulate = Palette.SEATS[seat]
	%Face.texture = Beast.portrait(player.species, player.skin)
	%Team.texture = null if player.side == -1 else TeamLook.EMBLEMS[player.side]
