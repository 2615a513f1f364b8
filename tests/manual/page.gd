## Reads the manual, so that tests run its examples as they are written.

## Where a file is, given from the root of the checkout.
static func locate(path: String) -> String:
	return ProjectSettings.globalize_path("res://").path_join("..").path_join(path).simplify_path()


static func text(path: String) -> String:
	return FileAccess.get_file_as_string(locate(path))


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
