## Reads the manual, so that tests run its examples as they are written.

## The text of a file, given from the root of the checkout.
static func text(path: String) -> String:
	var root := ProjectSettings.globalize_path("res://").path_join("..").simplify_path()
	return FileAccess.get_file_as_string(root.path_join(path))


## Every fenced block of that language on the page, in order.
static func blocks(path: String, language := "gdscript") -> Array[String]:
	var found: Array[String] = []
	var fence := RegEx.create_from_string("(?ms)^```%s\\n(.*?)^```" % language)
	for block in fence.search_all(text(path)):
		found.append(block.get_string(1))
	return found


static func compile(source: String) -> GDScript:
	var script := GDScript.new()
	script.source_code = source
	script.reload()
	return script
