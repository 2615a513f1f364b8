extends "../harness/test_case.gd"

const UNDEFINED = [
	"smoothstep(1.0, 0.5, x)",
	"smoothstep(0.5, 0.5, x)",
	"smoothstep(1.0 - blur, 1.0, x)",
	"mix(a, b, smoothstep(\n0.4, 0.15, min(x, y)))",
	"clamp(x, 1.0, 0.0)",
	"pow(1.0 - x, 2.5)",
	"pow(abs(x) - 1.0, 2.0)",
	"pow(abs(x), y)",
	"sqrt(min(x, 1.0))",
	"log(max(x, 0.0))",
	"inversesqrt(x)",
	"acos(dot(a, b))",
	"atan(at.y, at.x)",
	"normalize(VERTEX)",
	"mod(x, y)",
	"x / y",
	"x /= abs(y)",
	"x % count",
	"x / (y + 1.0)",
	"x / vec2(1.0, 0.0)",
	"x / max(y / z, 0.1)",
	"if (x > 0.5) { if (y) { z = 1.0; } ink = texture(shape, UV).a; }",
	"if (x > 0.5) {} else blur = fwidth(x)",
]
const DEFINED = [
	"smoothstep(-0.2, 0.2, x)",
	"pow(max(1.0 - x, 0.0), 2.5)",
	"sqrt(abs(sin(x)))",
	"log(max(x, 0.001))",
	"acos(clamp(x, -1.0, 1.0))",
	"atan(x)",
	"x / 2.0 / TAU / max(y, 0.001) / min(z, -0.001) / vec2(1.15, 1.5)",
	"ink = texture(shape, UV).a; if (ink > 0.5) { x = 1.0; }",
	"x = 1.0; // smoothstep(1.0, 0.0, x) and/or",
	"x / y; // Defined: y is a size.",
]

var lint = preload("shader_lint.gd").new()


func test_the_lint_catches_each_undefined_result():
	for example in UNDEFINED:
		check_eq(lint.problems(example + ";").size(), 1, example)
	check_eq(lint.problems("/* a\nb */\nx / y;"), ["3: the divisor may be 0"])


func test_the_lint_passes_what_is_plainly_defined():
	for example in DEFINED:
		check_eq(lint.problems(example + ";"), [], example)


func test_no_shader_of_the_game_has_an_undefined_result():
	var sources = _sources("res://")
	check("res://scenery/water.gdshader" in sources and "res://art/shading.gdshaderinc" in sources)
	for path in sources:
		check_eq(lint.problems(sources[path]), [], path)


## The shader code below [param folder], by path. None may hide in a scene, a resource or a script.
func _sources(folder):
	var sources = {}
	for file in DirAccess.get_files_at(folder):
		var path = folder.path_join(file)
		if file.get_extension() in ["gdshader", "gdshaderinc"]:
			sources[path] = FileAccess.get_file_as_string(path)
		elif file.get_extension() in ["tscn", "tres", "gd"]:
			var is_inline = "shader_type " in FileAccess.get_file_as_string(path)
			check(not is_inline, "the shader in %s needs a file of its own" % path)
	for below in DirAccess.get_directories_at(folder):
		sources.merge(_sources(folder.path_join(below)))
	return sources
