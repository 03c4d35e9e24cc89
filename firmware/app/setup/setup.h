#pragma once

#include <optional>

#include "app/net/wifi.h"
#include "app/setup/text_entry.h"
#include "generated/ui/phrases/setup_phrases.h"

namespace twinpet::app {

struct Device;

enum class SetupPage : uint8_t {
  kClosed,
  kMenu,
  kNetworks,
  kName,
  kPassword,
  kTrial,
  kSaved,
  kForget,
  kTarget,
  kWeather,
  kCity,
  kMatches,
  kUnpair,
  kReset
};

enum class SetupItem : uint8_t { kWifi, kSaved, kTarget, kBrightness, kVolume, kLanguage, kWeather, kUnpair, kReset };
inline constexpr int32_t kSetupItems = static_cast<int32_t>(SetupItem::kReset) + 1;

// The last is there only while a city is set.
enum class WeatherItem : uint8_t { kCity, kUnit, kForget };

inline int32_t weatherItems(const WeatherSettings& settings) { return settings.city.length() > 0 ? 3 : 2; }

// What the keys do in SETUP mode. draw_setup.h shows it.
class Setup {
 public:
  void open();
  // Only while it is open.
  void poll(Device& device, int32_t elapsedMs);

  [[nodiscard]] bool isOpen() const { return page_ != SetupPage::kClosed; }
  [[nodiscard]] bool isTyping() const {
    return page_ == SetupPage::kName || page_ == SetupPage::kPassword || page_ == SetupPage::kTarget ||
           page_ == SetupPage::kCity;
  }
  [[nodiscard]] SetupPage page() const { return page_; }
  [[nodiscard]] SetupItem item() const { return static_cast<SetupItem>(item_); }
  // The chosen row of any other list. After the networks nearby come "hidden network" and "scan again".
  [[nodiscard]] int32_t row() const { return row_; }
  // The network that is being joined or forgotten.
  [[nodiscard]] std::string_view ssid() const { return ssid_; }
  [[nodiscard]] int32_t typedLength() const { return bytesIn(entry_.text()); }
  // A password does not leave this class, so that nothing can draw it.
  [[nodiscard]] std::string_view typedText() const { return page_ == SetupPage::kPassword ? "" : entry_.text(); }
  // Why the last key did not do its job.
  [[nodiscard]] std::optional<SetupPhrase> complaint() const { return complaint_; }

 private:
  void show(SetupPage page);
  void goBack(const Device& device);
  void pollMenu(Device& device);
  void choose(Device& device);
  void adjust(Device& device, int32_t direction);
  void pollNetworks(Device& device);
  void pollEntry(Device& device);
  void pollTrial(Device& device);
  void pollSaved(Device& device);
  void pollWeather(Device& device);
  void pollCity(Device& device);
  void pollMatches(Device& device);
  void confirm(Device& device);
  void askCity(std::string_view typed);
  void beginTrial(Device& device, std::string_view password);
  // Takes what a save has returned, and complains if that is false.
  bool check(bool isSaved, const Config& config);

  SetupPage page_ = SetupPage::kClosed;
  int32_t item_ = 0;
  int32_t row_ = 0;
  int32_t idleMs_ = 0;
  Text<kMaxSsidBytes> ssid_;
  TextEntry entry_;
  std::optional<SetupPhrase> complaint_;
};

// Round the ends, but only on a fresh press: a held key stops there.
int32_t movedRow(const Keyboard& keyboard, int32_t row, int32_t rows);

}  // namespace twinpet::app
