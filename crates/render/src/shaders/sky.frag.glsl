// Whatever no part covers: the sky, and plain meadow where a chunk is yet to be built.

in vec2 uv;

void main() {
    vec3 ray = normalize(toMiddle + toRight * (uv.x * 2.0 - 1.0) + toTop * (uv.y * 2.0 - 1.0));
    if (ray.y < 0.0) {
        vec3 albedo = mix(repaint(meadow, landPaint, 0.42), SNOW, snowed(1.0, 0.0));
        vec3 lit = shine(albedo, Lighting(daylight(vec3(0, 1, 0), 1.0, 1.0), vec3(0.0), 1.0));
        emit(hasLens() ? hazeAlong(ray) : lit, eye - ray * eye.y / ray.y, 0.0);
        return;
    }
    if (hasLens()) {
        result = vec4(sqrt(hazeAlong(ray)), 0.0);
        return;
    }
    float aloft = smoothstep(0.0, 0.05, ray.y), towards = max(dot(ray, sunward), 0.0);
    vec3 sky = mix(hazeAlong(ray), zenith, smoothstep(-0.02, 0.17, ray.y) * aloft);
    sky += direct * aloft * (1.0 - gloom) * (0.25 * pow(towards, 40.0) + 4.0 * smoothstep(0.9995, 0.9996, towards));

    vec2 deck = ray.xz / (ray.y + 0.1) * 1.6;
    float billow = noise(deck) * 0.7 + noise(deck * 2.7) * 0.3;
    float cover = smoothstep(0.55, 0.85, billow + cloud * 0.3) * aloft;
    vec3 cell = ray * 160.0;
    float star = step(0.975, hash(floor(cell))) * (1.0 - smoothstep(0.05, 0.3, length(fract(cell) - 0.5)));
    sky += star * night * night * aloft * 0.8 * (1.0 - max(gloom, cover));
    // A thick cloud is dark underneath.
    vec3 clouds = (horizon * 0.75 + fromSky * 0.5 * (1.0 - 0.6 * gloom)) * (1.0 - 0.45 * cloud * smoothstep(0.45, 0.9, billow));
    sky = mix(sky, clouds, cover * (0.8 + 0.15 * cloud));
    result = vec4(sqrt(mix(sky, fogAlong(ray), fog * (1.0 - 0.6 * smoothstep(0.1, 0.9, ray.y)))), 0.0);
}
