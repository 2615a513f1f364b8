class_name Palette
## The game's colours: late sun on a páramo. The world and the Theme both draw from here.

const NIGHT := Color("14232b")
const SLATE := Color("24404a")
const LAGOON := Color("2f8f9d")
const MIST := Color("cfe3e0")
const MOSS := Color("5f8a48")
const STRAW := Color("c9ab5c")
const STONE := Color("8a8f8c")
const PARCHMENT := Color("fbf1dc")
const SUN := Color("ffc857")
const BERRY := Color("e5485f")

## By element number: wild, air, earth, energy, fire, water.
const ELEMENTS: Array[Color] = [
	Color("b58be0"),
	Color("a9e8dc"),
	Color("7fb543"),
	Color("ffd23f"),
	Color("f2603d"),
	Color("3d8ff2"),
]
## By seat number.
const SEATS: Array[Color] = [Color("fff3d6"), Color("ff8fb8"), Color("5fe0e8"), Color("ffa53d")]
