class_name TrailStop
extends Resource
## One inhabitant of the path: how it looks, what it says, and the battle it offers.
## All its text is English, and is translated where it is shown.

## Saves know it by this.
@export var id: StringName
@export var title: String
## What the player is told to do while the way ends here.
@export var goal: String
@export var species: StringName
@export var skin := 0
@export var size := 1.0
@export var encounter: BattleEncounter
## It opens with [code]greeting[/code] while the way ends here, and with [code]again[/code] after.
## A battle is followed by the talk that is named after its result.
@export var talks: Dictionary[StringName, TrailTalk] = {}
