// Functions that shaders share. GLSL leaves smoothstep, atan and normalize undefined for some
// arguments, and graphics cards differ in what they then draw. These have a result for all.

// Eases from 0 at `from` to 1 at `to`. Either may be the larger, and they may be equal.
float ramp(float from, float to, float value) {
	float past = to < from ? from - value : value - from;
	return smoothstep(0.0, 1.0, past / max(abs(to - from), 0.00001));
}

// The angle from the X axis, from -PI to PI. The origin's is 0.
float angle_of(vec2 point) {
	return atan(point.y, point == vec2(0.0) ? 1.0 : point.x); // Defined: never both 0.
}

// The unit vector, or zero for zero.
vec3 direction(vec3 vector) {
	return vector / max(length(vector), 0.00001);
}

// Lays a see-through colour on another.
vec4 over(vec4 below, vec3 color, float alpha) {
	float total = alpha + below.a * (1.0 - alpha);
	return vec4(mix(below.rgb, color, alpha / max(total, 0.001)), total);
}
