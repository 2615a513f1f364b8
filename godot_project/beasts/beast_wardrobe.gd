class_name BeastWardrobe extends Resource
## A species' model and its skins. Saves name a skin by its index, so add new ones at the end.

@export var model: BeastModel
@export var skins: Array[BeastSkin]
