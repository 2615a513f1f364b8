class_name TrailShop
extends MenuPage
## The trader's wares.

const WARE := preload("ware.tscn")

var wares: Dictionary[StringName, Ware] = {}

var _journey: Journey


func _ready() -> void:
	for id in TrailStory.PRICES:
		wares[id] = WARE.instantiate()
		%Wares.add_child(wares[id])
		wares[id].show_item(TrailStory.ITEMS[id], TrailStory.PRICES[id])
		wares[id].button.pressed.connect(_buy.bind(id))
	first_focus = wares.values()[0].button


func open(journey: Journey) -> void:
	_journey = journey
	%Remark.text = ""
	show()


func _refresh() -> void:
	%Purse.show_count(_journey.coins)
	for id in wares:
		wares[id].show_stock(_journey.count(id), _journey.can_buy(id))


func _buy(id: StringName) -> void:
	if _journey.can_buy(id):
		_journey.buy(id)
		%Remark.text = "A fine choice!"
		MusicManager.play_sound(&"card_draw")
	else:
		var is_full := _journey.count(id) == TrailStory.MOST_ITEMS
		%Remark.text = "Your bag holds no more of those." if is_full else "Not enough coins."
		MusicManager.play_sound(&"refused")
	_refresh()
