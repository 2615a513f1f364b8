extends RefCounted
## Finds what GLSL leaves undefined, and so draws differently from one graphics card to the next.
##
## A call passes only if its own text shows that it is safe, as `sqrt(max(x, 0.0))` does. A line
## that is safe for another reason says why, in a comment that begins with [constant EXCUSE].

const EXCUSE = "// Defined:"
const NEVER_ZERO = ["PI", "TAU", "SCREEN_PIXEL_SIZE.x", "SCREEN_PIXEL_SIZE.y"]
const DERIVATIVES = ["texture", "fwidth", "dFdx", "dFdy"]
const ANY = Vector2(-INF, INF)

var _aside = RegEx.create_from_string(r"//.*|/\*[\s\S]*?\*/|#include.*")
var _call = RegEx.create_from_string(r"(\w+)\s*(\((?:[^()]++|(?2))*\))")
var _argument = RegEx.create_from_string(r"(?:[^(),]|(\((?:[^()]++|(?1))*\)))+")
var _division = RegEx.create_from_string(r"[/%]=?\s*(-?[\w.]*(\((?:[^()]++|(?2))*\))?)")
var _branch = RegEx.create_from_string(
	r"\b(?:(?:if|for|while)\s*(\((?:[^()]++|(?1))*\))|else)\s*(\{(?:[^{}]++|(?2))*\}|[^;{]*;)"
)


## Each is "LINE: what is wrong".
func problems(source):
	var code = _without_asides(source)
	var found = {}
	var call = _call.search(code)
	while call:
		found[call.get_start()] = _call_problem(call.get_string(1), _arguments(call))
		if call.get_string(1) in DERIVATIVES and _is_in_branch(code, call.get_start()):
			found[call.get_start()] = "%s() has no derivatives in a branch" % call.get_string(1)
		call = _call.search(code, call.get_start(2))
	var division = _division.search(code)
	while division:
		if _may_be_zero(division.get_string(1)):
			found[division.get_start()] = "the divisor may be 0"
		division = _division.search(code, division.get_start(1))
	var listed = []
	for place in found:
		var line = code.left(place).count("\n")
		if found[place] and EXCUSE not in source.get_slice("\n", line):
			listed.append("%d: %s" % [line + 1, found[place]])
	return listed


func _call_problem(function, arguments):
	var spans = arguments.map(_span)
	var problem = ""
	match function:
		"smoothstep" when spans[0].y >= spans[1].x:
			problem = "may have edges that do not rise; use ramp()"
		"clamp" when spans[1].y > spans[2].x:
			problem = "may have its limits the wrong way round"
		"pow" when spans[0].x < 0.0 or (spans[0].x == 0.0 and spans[1].x <= 0.0):
			problem = "may get a negative base, or 0 with an exponent that is not positive"
		"sqrt" when spans[0].x < 0.0:
			problem = "may get a negative number"
		"log", "log2", "inversesqrt" when spans[0].x <= 0.0:
			problem = "may get a number that is not positive"
		"asin", "acos" when spans[0].x < -1.0 or spans[0].y > 1.0:
			problem = "may get a number beyond -1 and 1"
		"mod" when _may_be_zero(arguments[1]):
			problem = "may divide by 0"
		"atan" when arguments.size() == 2:
			problem = "may get the origin; use angle_of()"
		"normalize":
			problem = "may get a zero vector; use direction()"
	return "%s() %s" % [function, problem] if problem else ""


func _may_be_zero(term):
	var span = _span(term)
	return term not in NEVER_ZERO and span.x <= 0.0 and span.y >= 0.0


## The least and the most that [param term] can be, as far as its text shows.
func _span(term):
	if term.is_valid_float():
		return Vector2.ONE * term.to_float()
	var call = _call.search(term)
	if call == null or call.get_string() != term:
		return ANY
	var spans = _arguments(call).map(_span)
	var span = ANY
	match call.get_string(1):
		"abs", "length":
			span = Vector2(0.0, INF)
		"max":
			span = spans[0].max(spans[1])
		"min":
			span = spans[0].min(spans[1])
		"clamp":
			span = Vector2(spans[1].x, spans[2].y)
		"vec2", "vec3", "vec4":
			span = spans.reduce(func(a, b): return Vector2(minf(a.x, b.x), maxf(a.y, b.y)))
	return span


func _arguments(call):
	var inside = call.get_string(2).trim_prefix("(").trim_suffix(")")
	return _argument.search_all(inside).map(func(each): return each.get_string().strip_edges())


func _is_in_branch(code, place):
	return _branch.search_all(code).any(
		func(branch): return place >= branch.get_start(2) and place < branch.get_end(2)
	)


## Every line keeps its number.
func _without_asides(source):
	var asides = _aside.search_all(source)
	asides.reverse()
	for aside in asides:
		var breaks = "\n".repeat(aside.get_string().count("\n"))
		source = source.left(aside.get_start()) + breaks + source.substr(aside.get_end())
	return source
