// Whatever no part covers: the sky, and plain meadow where a chunk is yet to be built.

in vec2 uv;

// The ray to the top right corner of the picture is the sum of these.
uniform vec3 right;
uniform vec3 up;
uniform vec3 forward;
uniform vec3 meadow;

void main() {
    vec3 ray = normalize(forward + right * (uv.x * 2.0 - 1.0) + up * (uv.y * 2.0 - 1.0));
    if (ray.y < 0.0) {
        vec3 lit = shine(meadow, Lighting(daylight(vec3(0, 1, 0), 1.0, 1.0), vec3(0.0), 1.0));
        emit(lit, eye - ray * eye.y / ray.y, 0.0);
        return;
    }
    float aloft = smoothstep(0.0, 0.05, ray.y), towards = max(dot(ray, sunward), 0.0);
    vec3 sky = mix(hazeAlong(ray), zenith, smoothstep(-0.02, 0.17, ray.y) * aloft);
    sky += direct * aloft * (0.25 * pow(towards, 40.0) + 4.0 * smoothstep(0.9995, 0.9996, towards));

    vec2 deck = ray.xz / (ray.y + 0.1) * 1.6;
    float cloud = smoothstep(0.55, 0.85, noise(deck) * 0.7 + noise(deck * 2.7) * 0.3) * aloft;
    vec3 cell = ray * 160.0;
    float star = step(0.975, hash(floor(cell))) * (1.0 - smoothstep(0.05, 0.3, length(fract(cell) - 0.5)));
    sky += star * night * night * aloft * 0.8;
    result = vec4(sqrt(mix(sky, horizon * 0.75 + fromSky * 0.5, cloud * 0.8)), 0.0);
}
