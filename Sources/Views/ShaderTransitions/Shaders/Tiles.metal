#include "Transition.h"

// Tiles turn over in a wave from the top left corner, each seen in perspective.
fragment float4 tiles(TRANSITION_INPUTS, constant float &side [[buffer(1)]]) {
    float2 count = max(round(moment.size / max(side, 4.0)), 1.0);
    float2 cell = floor(in.uv * count);
    float lateness = 0.9 * (cell.x + cell.y) / max(count.x + count.y - 2, 1.0) + 0.1 * scatter(cell);
    float t = smoothstep(0.0, 1.0, (moment.progress - 0.55 * lateness) / 0.45);
    float angle = (t < 0.5 ? t : t - 1) * M_PI_F;

    float2 seen = (in.uv * count - cell - 0.5) * (1 + 0.3 * swell(t));
    float x = seen.x / max(cos(angle) - 0.45 * seen.x * sin(angle), 0.001);
    float2 onTile = float2(x, seen.y * (1 + 0.45 * x * sin(angle))) + 0.5;
    float2 tile = moment.size / count;
    float coverage = saturate(1 - distanceOutside(onTile * tile, tile));
    float2 uv = (cell + saturate(onTile)) / count;
    float4 face = darkened(t < 0.5 ? pick(from, uv) : pick(to, uv), 0.5 * (1 - cos(angle)));
    return mix(backstage(pick(from, in.uv), pick(to, in.uv)), face, coverage);
}
