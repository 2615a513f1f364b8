class_name ElementChart
extends PanelContainer
## Which element beats which.


## Fades every row but that of [param element]; none if it is wild.
func highlight(element: int) -> void:
	for row: ChartRow in %Rows.get_children():
		row.modulate.a = 1.0 if element in [BattleRules.NONE, row.element] else 0.5


func set_glowing(is_glowing: bool) -> void:
	theme_type_variation = &"ActivePanel" if is_glowing else &""
