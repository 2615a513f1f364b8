// Vertex-coloured land and plants along the Trail. Low alpha sways, as in foliage.gdshader.
shader_type spatial;
render_mode specular_disabled;

global uniform float wind_time;

void vertex() {
	vec3 place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	// Gusts run up the path.
	VERTEX.x += (1.0 - COLOR.a) * 0.09 * sin(wind_time * 1.8 - place.x * 0.45 + place.z * 0.2);
	// The foreground lies in shade, which keeps the eye on the path.
	COLOR.rgb *= mix(vec3(1.05, 1.02, 0.95), vec3(0.58, 0.68, 0.75), smoothstep(1.5, 7.0, place.z));
}

void fragment() {
	ALBEDO = COLOR.rgb;
}
