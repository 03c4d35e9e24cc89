// SETUP's pages about the weather. Each returns the phrase for its footer.
#pragma once

#include "app/device.h"
#include "generated/canvas/canvas.h"

namespace twinpet::app {

SetupPhrase drawWeatherPage(Canvas& canvas, const Device& device);
SetupPhrase drawMatchesPage(Canvas& canvas, const Device& device, int32_t beat);

// Without its region and country.
inline std::string_view shortNameOf(std::string_view city) { return takeUntil(city, ','); }

}  // namespace twinpet::app
