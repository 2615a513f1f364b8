class_name BeastRow
extends PanelContainer
## One of the player's beasts, and its health.

@onready var health_bar: HealthBar = %Health


func show_beast(beast: BattleBeast) -> void:
	%Portrait.get_node(^"%Face").texture = Beast.portrait(beast.species, beast.skin)
	health_bar.show_health(beast.health, beast.max_health)
