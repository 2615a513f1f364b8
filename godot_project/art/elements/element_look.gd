class_name ElementLook
## How each element is named and drawn, the same on rocks and on cards. Index by element number.

const NAMES: Array[String] = ["Wild", "Air", "Earth", "Energy", "Fire", "Water"]
## White shapes, to be tinted with [constant Palette.ELEMENTS].
const SHAPES: Array[Texture2D] = [
	preload("wild.svg"),
	preload("air.svg"),
	preload("earth.svg"),
	preload("energy.svg"),
	preload("fire.svg"),
	preload("water.svg"),
]
