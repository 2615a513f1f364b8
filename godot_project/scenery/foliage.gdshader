// Vertex-coloured land and plants. The lower a vertex's alpha, the more the wind moves it.
shader_type spatial;
render_mode specular_disabled;

global uniform float wind_time;

void vertex() {
	float phase = wind_time * 1.6 + MODEL_MATRIX[3].x * 0.5 + MODEL_MATRIX[3].z * 0.3;
	VERTEX.xz += (1.0 - COLOR.a) * 0.07 * vec2(sin(phase), cos(phase * 0.7));
	// Dusk gathers away from the lagoon, which keeps the eye on the middle.
	vec2 plan = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
	float dusk = smoothstep(9.0, 16.5, length((plan - vec2(0.0, -2.5)) * vec2(0.95, 1.1)));
	COLOR.rgb *= mix(vec3(1.03, 1.0, 0.95), vec3(0.56, 0.66, 0.74), dusk);
}

void fragment() {
	ALBEDO = COLOR.rgb;
}
