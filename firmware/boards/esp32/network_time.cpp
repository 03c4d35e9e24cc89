// lwIP's own SNTP client, which runs on lwIP's task and sets the system's clock.
#include <esp_sntp.h>
#include <sys/time.h>

#include <atomic>

#include "app/board.h"

namespace {

constexpr time_t kDaySeconds = 86'400;

std::atomic<bool> hasTime{false};

}  // namespace

namespace twinpet::board {

void setTimeSync(bool isOn) {
  if (!isOn) {
    esp_sntp_stop();
    return;
  }
  esp_sntp_setservername(0, "pool.ntp.org");
  sntp_set_time_sync_notification_cb([](timeval* /*now*/) { hasTime = true; });
  esp_sntp_init();
}

int32_t utcMsOfDay() {
  timeval now{};
  if (!hasTime || gettimeofday(&now, nullptr) != 0) return -1;
  return static_cast<int32_t>(now.tv_sec % kDaySeconds * 1000 + now.tv_usec / 1000);
}

}  // namespace twinpet::board
