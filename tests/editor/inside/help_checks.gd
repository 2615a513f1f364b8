extends "editor_case.gd"


## The text of a class's F1 page.
func page_of(type):
	EditorInterface.get_script_editor().goto_help("class_name:" + type)
	await frames(2)
	var help = editor.find_children(type, "EditorHelp", true, false)[0]
	return help.find_children("*", "RichTextLabel", false, false)[0].get_parsed_text()


func test_everything_has_a_description_whose_links_lead_somewhere():
	for type in classes():
		var page = await page_of(type)
		check("\nDescription\n" in page, type + " has a description beyond its first line")
		# Godot says so of all but constants.
		check(not "no description" in page, page)
		for constant in ClassDB.class_get_integer_constant_list(type, true):
			var described = RegEx.create_from_string(
				"(*UCP)●\\s+%s\\s=\\s-?\\d+\\n\\t+\\w" % constant
			)
			check(described.search(page), "%s.%s" % [type, constant])
		check(
			not RegEx.create_from_string("`|\\[/|\\[(method|member|signal|param) ").search(page),
			page
		)


func test_every_class_has_an_icon_of_its_own():
	var file = ConfigFile.new()
	file.load("res://addons/beast_battle/beast_battle.gdextension")
	for type in classes():
		if not check(file.has_section_key("icons", type), type + " is under [icons]"):
			continue
		var path = "res://addons/beast_battle/" + file.get_value("icons", type)
		check(load(path) is Texture2D, path)
		if ClassDB.is_parent_class(type, "Node"):
			var node = add(scene, ClassDB.instantiate(type), type)
			await until(func(): return row_of(node), type, PATIENCE)
			check_eq(row_of(node).get_icon(0).resource_path, path)


func test_enum_properties_link_to_their_enums():
	check("Difficultydifficulty" in await page_of("BattleBot"))
	check("Stageruns_before" in await page_of("BattleState"))
