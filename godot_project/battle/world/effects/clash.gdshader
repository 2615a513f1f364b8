// One element's attack, as a pure function of progress: 0 to 1 is the flight, 1 to 2 the burst.
// The mesh is a swarm of shards, all at the origin. UV holds each one's role and its seed.
shader_type spatial;
render_mode unshaded, skip_vertex_transform, cull_disabled;

#include "res://art/shading.gdshaderinc"

uniform float progress : hint_range(0.0, 2.0) = 0.0;
uniform vec3 from;
uniform vec3 to;
uniform bool calm = false;
uniform bool has_emblem = true;
uniform float reach = 1.0;
uniform vec3 tint : source_color;
uniform sampler2D shape : filter_linear_mipmap, repeat_disable;

group_uniforms look;
uniform vec3 young : source_color = vec3(1.0);
uniform vec3 old : source_color = vec3(1.0);
uniform float shard_size = 0.3;
// How high the throw is lobbed, how far it zigzags and how widely its trail coils.
uniform float arc = 1.0;
uniform float zigzag = 0.0;
uniform float coil = 0.0;
// What the burst does: rise (or fall, below 0), whirl, tumble and point the way it flies.
uniform float lift = 0.0;
uniform float whirl = 0.0;
uniform float tumble = 0.0;
uniform float streamline = 0.0;

varying vec2 emblem_at;

vec2 turned(vec2 point, float angle) {
	return mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle))) * point;
}

vec3 along_path(float part) {
	float rise = arc + zigzag * (abs(fract(part * 3.5) - 0.5) * 4.0 - 1.0);
	return mix(from, to, part) + vec3(0.0, rise * 4.0 * part * (1.0 - part), 0.0);
}

void vertex() {
	int role = int(round(UV.x));
	float seed = UV.y;
	vec3 dice = fract(sin(seed * vec3(127.1, 311.7, 74.7)) * 437.58);
	float burst = clamp(progress - 1.0, 0.0, 1.0);
	float spread = 1.0 - pow(max(1.0 - burst, 0.0), 3.0);
	vec3 anchor = to;
	vec2 offset = vec2(0.0);
	vec3 corner = VERTEX;
	float size = 0.0;
	float nearer = 1.6 + dice.z * 0.5;
	float age = 0.0;
	float heading = 0.0;

	if (role == 0) {
		age = clamp((progress - seed) / 0.85, 0.0, 1.0);
		anchor = along_path(seed);
		offset = (dice.xy - 0.5) * (0.25 + age * 0.9) * (1.0 - min(zigzag, 0.8));
		offset.y += lift * age * age * 0.6 + coil * sin(seed * 19.0 + progress * 7.0);
		size = shard_size * step(0.001, age) * (1.0 - age * age) * (0.55 + dice.z * 0.6);
		vec2 ahead = (mat3(VIEW_MATRIX) * (along_path(seed + 0.01) - anchor)).xy;
		heading = angle_of(vec2(ahead.y, -ahead.x));
	} else if (role == 1) {
		age = burst;
		vec2 outward = turned(vec2(0.0, 1.0), seed * TAU + whirl * spread);
		offset = outward * (0.5 + spread * (0.7 + dice.x * 1.5)) + vec2(0.0, lift * burst * burst);
		size = shard_size * step(0.001, burst) * (1.0 - pow(max(burst, 0.0), 2.5)) * (0.7 + dice.y * 0.8);
		vec2 ahead = outward + vec2(0.0, lift * burst);
		heading = angle_of(vec2(ahead.y, -ahead.x));
	} else if (role == 2) {
		// A ring that thins as it grows.
		corner = direction(VERTEX) * mix(length(VERTEX), 1.0, 0.5 + spread * 0.5);
		size = calm || !has_emblem ? 0.0 : step(0.001, burst) * (0.7 + spread * 1.6);
		nearer = 1.2;
	} else if (has_emblem) {
		anchor = along_path(min(progress, 1.0));
		offset.y = spread * 1.5;
		size = smoothstep(0.0, 0.2, progress) * ramp(1.0, 0.75, burst) * (0.58 + spread * 0.14);
		nearer = 2.6;
	}

	float light = 1.0;
	if (role < 2) {
		float spin = heading * streamline + tumble * (dice.x * TAU + age * 5.0);
		corner.xy = turned(corner.xy, spin);
		light = 0.97 + 0.2 * dot(vec3(turned(NORMAL.xy, spin), NORMAL.z), vec3(-0.6, 0.7, 0.3));
	}
	COLOR.rgb = role == 2 ? young : mix(young, old, clamp(age * 1.1 + dice.y - 0.4, 0.0, 1.0)) * light;
	emblem_at = VERTEX.xy * vec2(1.0, -1.0);
	vec3 seen = (VIEW_MATRIX * vec4(anchor, 1.0)).xyz;
	VERTEX = seen - direction(seen) * nearer + (vec3(offset, 0.0) + corner * size) * reach;
}

void fragment() {
	ALBEDO = COLOR.rgb;
	float ink = texture(shape, emblem_at * 0.74 + 0.5).a;
	if (UV.x > 2.5) {
		ALBEDO = mix(mix(tint, tint * 0.22, ink), vec3(1.0), smoothstep(0.85, 0.88, length(emblem_at)));
	}
}
