// The layers of the scenery, from back to front.
#pragma once

#include "app/scenery/light.h"
#include "generated/spec/screen.h"

namespace twinpet::app::scenery {

// The first row of the sea, and the first that it may leave dry.
inline constexpr int32_t kHorizonRow = 73;
inline constexpr int32_t kShoreRow = 91;

// Where the sea meets the surf.
inline constexpr Colour kShallowsColour = 0x78dcd4;

// With its stars.
void drawSky(Canvas& canvas, const Scenery& scenery, const Light& light);

// Where the sun or the moon is, whichever is up.
Spot orbAt(int32_t minuteOfDay);

void drawClouds(Canvas& canvas, const Scenery& scenery, const Light& light);

// In front of the drifting clouds, which would otherwise hide it for minutes.
void drawOrb(Canvas& canvas, const Scenery& scenery);

// One cloud half covers the sun or the moon, as on a forecast.
void drawCloudByOrb(Canvas& canvas, const Scenery& scenery, const Light& light);

void drawGulls(Canvas& canvas, const Scenery& scenery, const Light& light);
void drawSea(Canvas& canvas, const Scenery& scenery, const Light& light);
void drawLightning(Canvas& canvas, const Scenery& scenery, const Light& light);
void drawLighthouse(Canvas& canvas, const Scenery& scenery, const Light& light);

// With the surf, and whatever lies on the sand.
void drawBeach(Canvas& canvas, const Scenery& scenery, const Light& light);

void drawPalm(Canvas& canvas, const Scenery& scenery, const Light& light);
void drawFogBehind(Canvas& canvas, const Scenery& scenery, const Light& light);
void drawGroundShadow(Canvas& canvas, const Scenery& scenery, const Light& light, Spot feet);
void drawFogInFront(Canvas& canvas, const Scenery& scenery, const Light& light);

// Drizzle, rain or snow.
void drawFalling(Canvas& canvas, const Scenery& scenery, const Light& light);

}  // namespace twinpet::app::scenery
