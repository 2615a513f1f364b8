class_name TeamLook
## The name, emblem and colour of each side, by its number.

const NAMES: Array[String] = ["Team Sun", "Team Moon", "Team Star", "Team Leaf"]
const EMBLEMS: Array[Texture2D] = [
	preload("icons/team_sun.svg"),
	preload("icons/team_moon.svg"),
	preload("icons/team_star.svg"),
	preload("icons/team_leaf.svg"),
]
const COLORS: Array[Color] = [Color("ff9a3d"), Color("8a96ff"), Color("f070c0"), Color("6fd48f")]


static func are_allies(one: BattleSeat, other: BattleSeat) -> bool:
	return one.side != -1 and one.side == other.side
