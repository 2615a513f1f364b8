class_name ResultRow
extends PanelContainer
## One line of the final ranking.


func show_result(entry: Dictionary, player: BattleSeat, health: int, full_health: int) -> void:
	%Rank.text = str(entry.rank)
	%Portrait.show_player(entry.seat, player)
	%Name.show_text(player.player_name)
	%Name.self_modulate = Palette.SEATS[entry.seat]
	%Health.show_health(health, full_health)
	%Crown.visible = entry.rank == 1
