// Distant things whose light is painted into their vertex colours.
shader_type spatial;
render_mode unshaded, cull_disabled;

global uniform float wind_time;
uniform float drift = 0.0;

void vertex() {
	VERTEX.x += drift * sin(wind_time * 0.02);
}

void fragment() {
	ALBEDO = COLOR.rgb;
}
