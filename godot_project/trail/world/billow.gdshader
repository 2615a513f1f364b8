// Self-lit things that will not keep still: clouds of mist, and flames.
shader_type spatial;
render_mode unshaded, depth_draw_never;

global uniform float wind_time;
uniform vec4 tint : source_color = vec4(1.0);
uniform float swell = 0.06;
uniform float rate = 1.1;

varying float height;

void vertex() {
	height = VERTEX.y;
	float phase = wind_time * rate + (VERTEX.x + VERTEX.z) * rate * 1.5;
	VERTEX.xy += swell * vec2(cos(phase * 0.7), sin(phase)) * min(VERTEX.y, 1.0);
}

void fragment() {
	ALBEDO = COLOR.rgb * tint.rgb;
	// Thin at the foot, so that no hard line meets the ground.
	ALPHA = tint.a * smoothstep(-0.1, 0.5, height);
}
