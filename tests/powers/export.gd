extends SceneTree
## For `cargo xtask powers`: writes the addon's powers, as JSON, to the path that it is given.


func _initialize():
	var rules := BattleRules.powers()
	if rules:
		var file := FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
		file.store_string(rules.power_set.to_json())
	quit()
