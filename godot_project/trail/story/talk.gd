class_name TrailTalk
extends Resource
## A few lines from an inhabitant, and the answers that the last of them takes.

@export var lines: PackedStringArray
@export var choices: Array[TrailChoice] = []
## Whether getting here opens the way to the next stop.
@export var opens_way := false
## Whether getting here heals every beast.
@export var heals := false
## Brings the player's items up to these counts, so that hearing it twice gives nothing more.
@export var tops_up: Dictionary[StringName, int] = {}
