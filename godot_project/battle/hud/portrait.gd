class_name Portrait
extends TextureRect
## A player's beast, on a disc of their seat's colour, with their team's emblem.


func show_player(seat: int, player: BattleSeat) -> void:
	show_beast(seat, player.species, player.skin)
	%Team.texture = null if player.side == -1 else TeamLook.EMBLEMS[player.side]


func show_beast(seat: int, species: StringName, skin: int) -> void:
	self_modulate = Palette.SEATS[seat]
	%Face.texture = Beast.portrait(species, skin)
