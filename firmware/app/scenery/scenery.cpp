#include "app/scenery/scenery.h"

#include "app/scenery/layers.h"

namespace twinpet::app {

void drawSceneryBehind(Canvas& canvas, const Scenery& scenery) {
  const scenery::Light light = scenery::lightOf(scenery);
  scenery::drawSky(canvas, scenery, light);
  scenery::drawClouds(canvas, scenery, light);
  scenery::drawOrb(canvas, scenery);
  scenery::drawCloudByOrb(canvas, scenery, light);
  scenery::drawGulls(canvas, scenery, light);
  scenery::drawSea(canvas, scenery, light);
  scenery::drawLightning(canvas, scenery, light);
  scenery::drawLighthouse(canvas, scenery, light);
  scenery::drawBeach(canvas, scenery, light);
  scenery::drawPalm(canvas, scenery, light);
  scenery::drawFogBehind(canvas, scenery, light);
}

void drawShadow(Canvas& canvas, const Scenery& scenery, int32_t x, int32_t y) {
  scenery::drawGroundShadow(canvas, scenery, scenery::lightOf(scenery), {x, y});
}

void drawSceneryInFront(Canvas& canvas, const Scenery& scenery) {
  const scenery::Light light = scenery::lightOf(scenery);
  scenery::drawFogInFront(canvas, scenery, light);
  scenery::drawFalling(canvas, scenery, light);
}

}  // namespace twinpet::app
