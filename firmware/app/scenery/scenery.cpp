#include "app/scenery/scenery.h"

#include "app/scenery/layers.h"

namespace twinpet::app {

void drawSceneBehind(Canvas& canvas, const Scene& scene) {
  const scenery::Light light = scenery::lightOf(scene);
  scenery::drawSky(canvas, scene, light);
  scenery::drawClouds(canvas, scene, light);
  scenery::drawOrb(canvas, scene);
  scenery::drawCloudByOrb(canvas, scene, light);
  scenery::drawGulls(canvas, scene, light);
  scenery::drawSea(canvas, scene, light);
  scenery::drawLightning(canvas, scene, light);
  scenery::drawLighthouse(canvas, scene, light);
  scenery::drawBeach(canvas, scene, light);
  scenery::drawPalm(canvas, scene, light);
  scenery::drawFogBehind(canvas, scene, light);
}

void drawShadow(Canvas& canvas, const Scene& scene, int32_t x, int32_t y) {
  scenery::drawGroundShadow(canvas, scene, scenery::lightOf(scene), {x, y});
}

void drawSceneInFront(Canvas& canvas, const Scene& scene) {
  const scenery::Light light = scenery::lightOf(scene);
  scenery::drawFogInFront(canvas, scene, light);
  scenery::drawFalling(canvas, scene, light);
}

}  // namespace twinpet::app
