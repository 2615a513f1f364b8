class_name PodiumView
extends TextureRect
## The 3D podium at the screen's own resolution, with a name under each block.

@onready var _viewport: SubViewport = %Viewport
@onready var _podium: Podium = %Podium
@onready var _names: Control = %Names


func _ready() -> void:
	texture = _viewport.get_texture()
	resized.connect(_fit)
	get_viewport().size_changed.connect(_fit)


func show_ranking(ranking: Array, players: Array[BattleSeat]) -> void:
	var entries: Array[Dictionary] = []
	for label: Control in _names.get_children():
		label.hide()
	for entry: Dictionary in ranking:
		var player := players[entry.seat]
		entries.append(entry.merged({species = player.species, skin = player.skin}))
		var label: FittedLabel = _names.get_child(entry.seat)
		label.show_text(player.player_name)
		label.self_modulate = Palette.SEATS[entry.seat]
		label.show()
	_podium.show_ranking(entries)
	_fit()


func _fit() -> void:
	var pixels := size * get_viewport().get_stretch_transform().get_scale()
	_viewport.size = Vector2i(pixels.ceil()).maxi(2)
	for label: Control in _names.get_children():
		if label.visible:
			var foot := _podium.screen_position(label.get_index()) / Vector2(_viewport.size) * size
			label.position = foot + Vector2(-label.size.x / 2.0, 10.0)
