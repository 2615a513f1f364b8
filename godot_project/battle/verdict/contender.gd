class_name Contender
extends Control
## A played card on the verdict's stage, with its owner. Its origin is the card's centre.

const ZOOM := 0.8

var _pop: Tween
var _taken := 0

@onready var card_face: CardFace = %Card
@onready var _damage: Control = %Damage


## Takes over from [param source], the card on the table.
func enter(seat: int, player: BattleSeat, source: CardFace, seconds: float) -> void:
	Pace.stop(_pop)
	_damage.hide()
	%Block.hide()
	_taken = 0
	%Portrait.show_player(seat, player)
	%Name.show_text(player.player_name)
	%Name.self_modulate = Palette.SEATS[seat]
	card_face.show_card(source.card)
	card_face.show_value(source.value)
	card_face.cover(source)
	card_face.glide(Vector2.ZERO, 0.0, ZOOM, seconds)
	card_face.set_dimmed(false)
	card_face.set_glow(Color.TRANSPARENT)
	show()


## Leans in towards [param direction] (-1 or 1), aglow.
func strike(direction: float, glow: Color) -> void:
	card_face.set_dimmed(false)
	card_face.set_glow(glow)
	card_face.glide(Vector2(direction * 4.0, -6.0), direction * 0.07, ZOOM * 1.08, 0.16)


## Reels from a blow that travels in [param direction].
func reel(direction: float) -> void:
	card_face.set_glow(Palette.BERRY)
	if not Pace.reduced_motion:
		card_face.place(Vector2(direction * 20.0, 4.0), direction * 0.3, ZOOM)
	card_face.glide(Vector2(direction * 4.0, 4.0), direction * 0.1, ZOOM * 0.94, 0.3)


func rest(dimmed: bool) -> void:
	card_face.set_dimmed(dimmed)
	card_face.set_glow(Color.TRANSPARENT)
	card_face.glide(Vector2.ZERO, 0.0, ZOOM, 0.16)


func show_block(icon: Texture2D) -> void:
	%Block.texture = icon
	%Block.show()


func add_damage(amount: int) -> void:
	_taken += amount
	%Amount.text = "-%d" % _taken
	_damage.show()
	_pop = Pace.replace(_pop, self).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	_pop.tween_property(_damage, ^"scale", Vector2.ONE, 0.25).from(Vector2.ONE * 0.2)
