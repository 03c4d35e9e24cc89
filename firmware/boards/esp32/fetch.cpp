// One HTTP GET at a time. DNS, TLS and reading all wait, so they run on a task of their own on the other core.
// The task and its connection are on the heap only for as long as the fetch lasts. The body's small buffer stays.
#include <esp_http_client.h>
#include <freertos/FreeRTOS.h>
#include <freertos/stream_buffer.h>
#include <freertos/task.h>

#include <atomic>

#include "app/board.h"
#include "generated/weather/open_meteo.h"

// ESP-IDF's own root certificates. Its header is hidden by one of the same name in Arduino's WiFiClientSecure.
extern "C" esp_err_t esp_crt_bundle_attach(void* tlsConfig);

namespace {

constexpr uint32_t kTaskStackBytes = 8192;
constexpr size_t kBodyBufferBytes = 1024;
// The request's first line must fit.
constexpr int kRequestBufferBytes = 1024;
constexpr BaseType_t kRadioCore = 0;

StreamBufferHandle_t body = nullptr;
std::atomic<int32_t> status{0};
std::atomic<bool> isRunning{false};
std::atomic<bool> isWanted{false};

void passBody(esp_http_client_handle_t client) {
  char chunk[256];
  while (isWanted) {
    const int length = esp_http_client_read(client, chunk, sizeof chunk);
    if (length <= 0) return;
    for (int sent = 0; sent < length && isWanted;) {
      sent += xStreamBufferSend(body, chunk + sent, length - sent, pdMS_TO_TICKS(50));
    }
  }
}

void runFetch(void* argument) {
  const auto client = static_cast<esp_http_client_handle_t>(argument);
  const bool hasReply = esp_http_client_open(client, 0) == ESP_OK && esp_http_client_fetch_headers(client) >= 0;
  status = hasReply ? esp_http_client_get_status_code(client) : -1;
  if (hasReply) passBody(client);
  esp_http_client_cleanup(client);
  isRunning = false;
  vTaskDelete(nullptr);
}

bool startTask(const char* url) {
  if (body == nullptr) body = xStreamBufferCreate(kBodyBufferBytes, 1);
  if (body == nullptr) return false;
  xStreamBufferReset(body);

  esp_http_client_config_t config{};
  config.url = url;
  // Any shorter, and a reply that stalls would seem to have ended before the app gave up on it.
  config.timeout_ms = twinpet::kFetchTimeoutMs;
  config.buffer_size_tx = kRequestBufferBytes;
  config.crt_bundle_attach = esp_crt_bundle_attach;
  // This only copies the address.
  const esp_http_client_handle_t client = esp_http_client_init(&config);
  if (client == nullptr) return false;
  // At the idle task's priority, so that a long handshake cannot starve that, which the watchdog would punish.
  if (xTaskCreatePinnedToCore(runFetch, "fetch", kTaskStackBytes, client, tskIDLE_PRIORITY, nullptr, kRadioCore) ==
      pdPASS)
    return true;
  esp_http_client_cleanup(client);
  return false;
}

}  // namespace

namespace twinpet::board {

bool startFetch(const char* url) {
  if (isRunning) return false;
  status = 0;
  isWanted = true;
  isRunning = true;
  if (!startTask(url)) {
    status = -1;
    isRunning = false;
  }
  return true;
}

int32_t fetchStatus() { return status; }

int32_t readFetch(Span<char> buffer) {
  // Asked first, or the last bytes could come between the read and the question.
  const bool mayGetMore = isRunning;
  const auto length = static_cast<int32_t>(xStreamBufferReceive(body, buffer.begin(), buffer.length(), 0));
  return length > 0 || mayGetMore ? length : -1;
}

void stopFetch() { isWanted = false; }

}  // namespace twinpet::board
