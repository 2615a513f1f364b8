class_name Portrait
extends TextureRect
## A player's beast, on a disc of their seat's colour.


func show_player(seat: int, player: BattleSeat) -> void:
	self_modulate = Palette.SEATS[seat]
	%Face.texture = Beast.portrait(player.species, player.skin)
