class_name Ware
extends PanelContainer
## One item of the shop. Its button stays in use when the item cannot be bought, to say why.

@onready var button: Button = %Buy


## [param item] is a [BattleItem] or a [BattleCharm].
func show_item(item: Resource, price: int) -> void:
	%Icon.texture = load(item.icon)
	%Name.text = item.display_name
	%Description.text = item.description
	button.text = str(price)


func show_stock(count: int, can_buy: bool) -> void:
	%Owned.text = "%d / %d" % [count, TrailStory.MOST_ITEMS]
	button.modulate.a = 1.0 if can_buy else 0.5
