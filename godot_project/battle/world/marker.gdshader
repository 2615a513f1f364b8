// Solid, self-lit markers: arrows and rings. Vertex colours shade the tint.
shader_type spatial;
render_mode unshaded;

global uniform float wind_time;
uniform vec3 tint : source_color = vec3(1.0);
uniform float bob = 0.0;

void vertex() {
	VERTEX.y += bob * abs(sin(wind_time * 3.5));
}

void fragment() {
	ALBEDO = tint * COLOR.rgb;
}
