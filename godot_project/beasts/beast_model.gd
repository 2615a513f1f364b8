class_name BeastModel extends Resource
## The parts of one species, and its joints in the space of the standing beast.

@export var body: Mesh
@export var head: Mesh
@export var eyes: Mesh
@export var dazed_eyes: Mesh
## The one on the +X side; the other is its reflection.
@export var arm: Mesh
@export var tail: Mesh
@export var neck: Vector3
@export var shoulder: Vector3
@export var tail_root: Vector3
@export var eye_level: float
## Where a hat sits.
@export var crown: Transform3D
