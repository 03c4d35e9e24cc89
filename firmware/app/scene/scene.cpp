#include "app/scene/scene.h"

namespace twinpet::app {

void drawSceneBehind(Canvas& canvas, const Scene& /*scene*/) {
  fillBox(canvas, 0, 0, canvas.width, 74, rgb(160, 216, 248));
  fillBox(canvas, 0, 74, canvas.width, 22, rgb(64, 192, 200));
  fillBox(canvas, 0, 96, canvas.width, canvas.height - 96, rgb(248, 224, 168));
}

void drawShadow(Canvas& canvas, const Scene& /*scene*/, int32_t x, int32_t y) {
  fillBox(canvas, x - 20, y - 2, 40, 4, rgb(224, 192, 136));
}

void drawSceneInFront(Canvas& /*canvas*/, const Scene& /*scene*/) {}

}  // namespace twinpet::app
