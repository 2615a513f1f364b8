class_name TrailChoice
extends Resource
## One of the player's answers in a [TrailTalk].

enum Action { LEAVE, TALK, BATTLE, TRADE, FLY, END }

@export var text: String
@export var action := Action.LEAVE
## The talk that [constant TALK] goes on to.
@export var next: StringName
