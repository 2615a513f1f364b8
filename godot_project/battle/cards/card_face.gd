class_name CardFace
extends Control
## One card. It is placed and moved by its centre, in its parent's coordinates.

const SIZE := Vector2(120, 168)
## By element number. No card is wild.
const ART: Array[Texture2D] = [
	null,
	preload("res://art/cards/air.svg"),
	preload("res://art/cards/earth.svg"),
	preload("res://art/cards/energy.svg"),
	preload("res://art/cards/fire.svg"),
	preload("res://art/cards/water.svg"),
]
## The card's border, which its name keeps clear of.
const BORDER := 5.0
const DIMMED := Color(0.58, 0.62, 0.67)

var card: Dictionary = {}
## What it counts as, which powers may change.
var value := 0

var _motion: Tween

@onready var _glow: TextureRect = %Glow
@onready var _art: TextureRect = %Art
@onready var _value: Label = %Value
@onready var _element: Label = %Element
@onready var _element_left := _element.position.x


func show_card(shown: Dictionary) -> void:
	card = shown
	_art.texture = ART[card.element]
	show_value(card.value)
	_element.text = ElementLook.NAMES[card.element]


## Moves the element's name into the [param width] that the next card leaves uncovered, and shrinks
## it if it must.
func fit_name(width: float) -> void:
	var room := width - 2.0 * BORDER
	_element.position.x = _element_left - (SIZE.x - width) / 2.0
	_element.scale = Vector2.ONE * minf(room / _element.get_minimum_size().x, 1.0)


func show_value(counted: int) -> void:
	value = counted
	_value.text = str(value)
	_value.theme_type_variation = &"CardValue" if value == card.value else &"ChangedCardValue"


## A transparent [param color] turns the glow off.
func set_glow(color: Color) -> void:
	_glow.visible = color.a > 0.0
	_glow.self_modulate = color


func set_dimmed(dimmed: bool) -> void:
	_art.modulate = DIMMED if dimmed else Color.WHITE


func place(center: Vector2, angle := 0.0, zoom := 1.0) -> void:
	Pace.stop(_motion)
	position = center - SIZE / 2.0
	rotation = angle
	scale = Vector2.ONE * zoom


## Takes the place on screen of [param other], which may have another parent.
func cover(other: CardFace) -> void:
	var to_parent := get_parent_control().get_global_transform().affine_inverse()
	var pose := to_parent * other.get_global_transform()
	place(pose * (SIZE / 2.0), pose.get_rotation(), pose.get_scale().x)


func glide(center: Vector2, angle: float, zoom: float, seconds: float) -> Tween:
	_motion = Pace.replace(_motion, self).set_parallel()
	_motion.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	_motion.tween_property(self, ^"position", center - SIZE / 2.0, seconds)
	_motion.tween_property(self, ^"rotation", angle, seconds)
	_motion.tween_property(self, ^"scale", Vector2.ONE * zoom, seconds)
	return _motion


func screen_center() -> Vector2:
	return get_global_transform() * (SIZE / 2.0)
