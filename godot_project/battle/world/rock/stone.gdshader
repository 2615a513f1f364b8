// A stone whose top is painted in an element's colour, with its shape the right way up on screen.
shader_type spatial;
render_mode specular_disabled;

uniform vec3 tint : source_color;
uniform sampler2D shape : filter_linear_mipmap_anisotropic, repeat_disable;
uniform float dim = 0.0;

varying vec2 plan;

void vertex() {
	plan = (mat3(MODEL_MATRIX) * VERTEX).xz;
}

void fragment() {
	ALBEDO = mix(tint, vec3(1.0), texture(shape, plan / 1.4 + 0.5).a) * (1.0 - 0.3 * dim);
}
