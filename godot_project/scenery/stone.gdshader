// A stone with a painted top that carries a shape, the right way up however the stone is turned.
// A vertex's alpha is 1 on bare stone, 0.5 on paint and 0 on the foam around it.
shader_type spatial;
render_mode specular_disabled;

global uniform float wind_time;
uniform vec3 tint : source_color = vec3(0.45, 0.6, 0.33);
uniform sampler2D shape : hint_default_transparent, filter_linear_mipmap_anisotropic, repeat_disable;
uniform float dim = 0.0;

varying vec2 plan;

void vertex() {
	if (COLOR.a < 0.25) {
		VERTEX.xz *= 1.0 + 0.045 * sin(wind_time * 1.5 + MODEL_MATRIX[3].x + VERTEX.x * 3.0);
	}
	plan = (mat3(MODEL_MATRIX) * VERTEX).xz;
}

void fragment() {
	vec3 color = COLOR.rgb;
	// Drawn out in depth, which the camera's slant takes back.
	float ink = texture(shape, plan / vec2(1.15, 1.5) + 0.5).a;
	if (abs(COLOR.a - 0.5) < 0.25) {
		color *= mix(tint, tint * vec3(0.2, 0.22, 0.3), ink);
	}
	ALBEDO = mix(color, color * vec3(0.6, 0.68, 0.72), dim);
}
