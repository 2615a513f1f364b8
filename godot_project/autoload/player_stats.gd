extends Node
## Who the player is. A battle seats its human from here.

var player_name: String = "Player"
var species: StringName = &"bear"
var skin: int = 0
