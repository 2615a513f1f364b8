extends "../harness/test_case.gd"
## The API page against the classes and the codes that exist.

const Page := preload("page.gd")
const SOURCES_OF_CODES := [
	"rust/rules/src/refusal.rs",
	"rust/extension/src/refusal.rs",
	"rust/bots/src/simulation.rs",
]
## A name in backticks, with or without arguments.
const MEMBER := "`([A-Za-z_]\\w*)(?:\\([^`]*\\))?`"

var page := Page.text("docs/api.md")


func test_it_lists_every_member_of_the_manager():
	var properties := _names(
		ClassDB.class_get_property_list("BattleManager", true).filter(_is_value)
	)
	var members := properties + _names(ClassDB.class_get_signal_list("BattleManager", true))
	for method in _names(ClassDB.class_get_method_list("BattleManager", true)):
		if not method.begins_with("_") and method.substr(4) not in properties:
			members.append(method)
	check(members.size() > 50)
	for member in members:
		check("`" + member in page, member)


func test_the_manager_has_every_member_that_its_tables_list():
	var members := _members("BattleManager")
	var promised := []
	for table in _matches("(?m)^\\| (?:property|method|signal) \\|.*\\n((?:\\|.*\\n)+)", page):
		for cell in _matches("(?m)^\\|([^|]*)", table):
			promised += _matches(MEMBER, cell)
	check(promised.size() > 50)
	check_eq(promised.filter(func(member): return member not in members), [])


func test_the_other_classes_have_every_member_that_their_rows_list():
	var table := page.get_slice("\n## The other classes", 1).get_slice("\n## ", 0)
	var rows := _matches("(?m)^\\| (`.*)", table)
	check(rows.size() > 7)
	for row in rows:
		var subject: String = row.get_slice(" | ", 0)
		var types := _matches("`(\\w+)`", subject)
		check_eq(subject, "`%s`" % "`, `".join(types), "a row names each of its classes")
		for type in types:
			var known := _members(type) + Array(ClassDB.get_class_list())
			var promised := _matches(MEMBER, row)
			check_eq(promised.filter(func(member): return member not in known), [], type)


func test_it_lists_exactly_the_refusal_codes():
	var codes := {}
	for path in SOURCES_OF_CODES:
		var body := Page.text(path).get_slice("fn code(", 1).get_slice("\n    }\n", 0)
		for found in RegEx.create_from_string('"(\\w+)"').search_all(body):
			codes[found.get_string(1)] = true
	var listed := {}
	for row in page.get_slice("\n## Refusals", 1).split("\n| ").slice(2):
		for found in RegEx.create_from_string("`(\\w+)`").search_all(row.get_slice("|", 0)):
			listed[found.get_string(1)] = true
	codes.sort()
	listed.sort()
	check(codes.size() > 30)
	check_eq(listed.keys(), codes.keys())


func _matches(pattern: String, text: String) -> Array:
	var found := RegEx.create_from_string(pattern).search_all(text)
	return found.map(func(each): return each.get_string(1))


func _members(type: String) -> Array:
	return (
		_names(ClassDB.class_get_property_list(type))
		+ _names(ClassDB.class_get_method_list(type))
		+ _names(ClassDB.class_get_signal_list(type))
		+ Array(ClassDB.class_get_integer_constant_list(type))
	)


func _is_value(property: Dictionary) -> bool:
	return property.type != TYPE_NIL


func _names(members: Array) -> Array:
	return members.map(func(member): return member.name)
