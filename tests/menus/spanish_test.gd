extends "../harness/test_case.gd"

const FOLDER = "res://translations"
## The addon is for developers, and the text match prints to their terminal.
const NOT_FOR_PLAYERS = ["res://addons", "res://battle/text_match.gd"]
const SAME_IN_EVERY_LANGUAGE = ["English", "Español", "Esc"]

var phrases = preload("phrases.gd").new()


func before_each():
	# Some properties are translated as they are read.
	TranslationServer.set_locale("en")


func test_no_text_lacks_its_spanish():
	var spanish = _spanish()
	var count = 0
	for path in _game_files("res://"):
		for phrase in phrases.in_file(path):
			count += 1
			if phrase not in spanish and phrase not in SAME_IN_EVERY_LANGUAGE:
				var advice = (
					'%s shows "%s". Add it as a msgid to a .es.po file in %s. If no player reads it, '
					+ "end its line with # NO_TRANSLATE, or turn its node's auto-translation off."
				)
				check(false, advice % [path, phrase.c_escape(), FOLDER])
	check(count > 150, "only %d phrases were found" % count)


func test_no_power_lacks_its_spanish():
	var spanish = _spanish()
	var shown = _power_texts(JSON.parse_string(BattleRules.powers().to_json()))
	for phrase in shown:
		check(phrase in spanish, 'add "%s" to powers.es.po' % phrase)
	check(shown.size() > 40, "only %d names and descriptions were found" % shown.size())


func test_spanish_keeps_the_placeholders_and_the_files_agree():
	var spanish = _spanish()
	for english in spanish:
		for form in spanish[english]:
			check_eq(form, spanish[english][0], 'two files translate "%s"' % english)
			check(form, '"%s" has an empty msgstr' % english)
			check_eq(phrases.slots(form), phrases.slots(english), form)


func test_the_project_loads_every_file():
	var loaded = ProjectSettings.get_setting("internationalization/locale/translations")
	for path in _catalogues():
		check(path in loaded, "add %s under Project Settings > Localization" % path)


func test_the_search_finds_text_however_it_is_written():
	var source = """
	const TITLES = ["Moon", "the far shore", &"Bus", "res://Some thing.png", "snake_case"]
	label.text = tr(
		"ok"
	) + tr_n("{count} egg", "{count} eggs", count)  # "A comment ("
	push_error("Only for developers: %s" % str("Really"))
	var node = "Hidden"  # NO_TRANSLATE
	"""
	var expected = ["Moon", "the far shore", "ok", "{count} egg", "{count} eggs"]
	check_eq(phrases.in_script(source), expected)
	check("Instant" in phrases.in_file("res://menus/settings/settings_panel.tscn"))
	check("Cinnamon" in phrases.in_file("res://beasts/skins/bear.tres"))


func _power_texts(part):
	if part is Dictionary:
		var own = [part.get("name"), part.get("description")].filter(func(text): return text)
		return own + _power_texts(part.values())
	if part is Array:
		return part.reduce(func(found, each): return found + _power_texts(each), [])
	return []


func _catalogues():
	return _game_files(FOLDER).filter(func(path): return path.ends_with(".es.po"))


## By English text, the Spanish from each file that has it.
func _spanish():
	var found = {}
	var plural = RegEx.create_from_string(r'msgid "(.*)"\s+msgid_plural "(.*)"')
	for path in _catalogues():
		var catalogue = load(path)
		for english in catalogue.get_message_list():
			found.get_or_add(english, []).append(String(catalogue.get_message(english)))
		for pair in plural.search_all(FileAccess.get_file_as_string(path)):
			var many = catalogue.get_plural_message(pair.strings[1], pair.strings[2], 2)
			found.get_or_add(pair.strings[2], []).append(String(many))
	return found


func _game_files(folder):
	var found = Array(DirAccess.get_files_at(folder)).map(func(file): return folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		if not child.begins_with(".") and folder.path_join(child) not in NOT_FOR_PLAYERS:
			found += _game_files(folder.path_join(child))
	return found.filter(func(path): return path not in NOT_FOR_PLAYERS)
