class_name BeastSkin extends Resource
## One look for a species.

## English source text, to be translated where it is shown.
@export var title: String
@export_color_no_alpha var coat: Color
@export_color_no_alpha var belly: Color
@export_color_no_alpha var marking: Color
@export_color_no_alpha var accent: Color
## Optional.
@export var hat: Mesh
