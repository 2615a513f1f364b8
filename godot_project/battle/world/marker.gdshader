// Solid, self-lit markers: arrows and rings. Vertex colours shade the tint.
shader_type spatial;
render_mode unshaded;

uniform vec3 tint : source_color = vec3(1.0);
uniform float bob = 0.0;

void vertex() {
	VERTEX.y += bob * abs(sin(TIME * 3.5));
}

void fragment() {
	ALBEDO = tint * COLOR.rgb;
}
