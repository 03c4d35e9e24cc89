#include "app/setup/setup.h"

#include "app/device.h"
#include "generated/maths/fixed.h"
#include "generated/pet/new_pet.h"

namespace twinpet::app {
namespace {

constexpr int32_t kSetupIdleMs = 2 * kMinuteMs;
constexpr int32_t kSetupStepPercent = 10;
constexpr int32_t kSetupAddressLength = 15;

}  // namespace

int32_t movedRow(const Keyboard& keyboard, int32_t row, int32_t rows) {
  const int32_t next = row + keyboard.stepOf(Key::kUp, Key::kDown);
  return keyboard.anyWentDown() ? (next + rows) % rows : clamp(next, 0, rows - 1);
}

void Setup::open() {
  item_ = 0;
  idleMs_ = 0;
  show(SetupPage::kMenu);
}

void Setup::poll(Device& device, int32_t elapsedMs) {
  const Keyboard& keyboard = device.keyboard;
  idleMs_ = keyboard.anyWentDown() ? 0 : idleMs_ + minOf(elapsedMs, kSetupIdleMs);
  if (keyboard.anyWentDown()) complaint_.reset();
  if (idleMs_ >= kSetupIdleMs) {
    show(SetupPage::kClosed);
  } else if (keyboard.wantsBack()) {
    goBack(device);
  } else if (page_ == SetupPage::kMenu) {
    pollMenu(device);
  } else if (page_ == SetupPage::kNetworks) {
    pollNetworks(device);
  } else if (page_ == SetupPage::kName || page_ == SetupPage::kPassword || page_ == SetupPage::kTarget) {
    pollEntry(device);
  } else if (page_ == SetupPage::kTrial) {
    pollTrial(device);
  } else if (page_ == SetupPage::kSaved) {
    pollSaved(device);
  } else if (page_ == SetupPage::kWeather) {
    pollWeather(device);
  } else if (page_ == SetupPage::kCity) {
    pollCity(device);
  } else if (page_ == SetupPage::kMatches) {
    pollMatches(device);
  } else if (device.guard.takesKeys() && keyboard.confirms(Key::kY)) {
    confirm(device);
  }
}

void Setup::show(SetupPage page) {
  page_ = page;
  complaint_.reset();
  entry_.begin("", page == SetupPage::kName ? kMaxSsidBytes : kMaxPasswordBytes);
  if (page == SetupPage::kMenu || page == SetupPage::kWeather || page == SetupPage::kMatches) row_ = 0;
}

void Setup::goBack(const Device& device) {
  if (page_ == SetupPage::kName || page_ == SetupPage::kPassword) {
    show(SetupPage::kNetworks);
  } else if (page_ == SetupPage::kForget) {
    show(SetupPage::kSaved);
  } else if (page_ == SetupPage::kMatches) {
    askCity(device.citySearch.name());
  } else if (page_ == SetupPage::kCity) {
    show(SetupPage::kWeather);
  } else {
    show(page_ == SetupPage::kMenu ? SetupPage::kClosed : SetupPage::kMenu);
  }
}

void Setup::pollMenu(Device& device) {
  const Keyboard& keyboard = device.keyboard;
  item_ = movedRow(keyboard, item_, kSetupItems);
  if (keyboard.wentDown(Key::kLeft)) adjust(device, -1);
  if (keyboard.wentDown(Key::kRight)) adjust(device, 1);
  if (keyboard.wentDown(Key::kEnter)) choose(device);
}

void Setup::choose(Device& device) {
  switch (item()) {
    case SetupItem::kWifi:
      device.wifi.beginScan();
      show(SetupPage::kNetworks);
      break;
    case SetupItem::kSaved:
      show(SetupPage::kSaved);
      break;
    case SetupItem::kTarget:
      show(SetupPage::kTarget);
      entry_.begin(device.config.network.target, kSetupAddressLength);
      break;
    case SetupItem::kWeather:
      show(SetupPage::kWeather);
      break;
    case SetupItem::kUnpair:
      if (device.config.pairing.key.length() > 0) show(SetupPage::kUnpair);
      break;
    case SetupItem::kReset:
      show(SetupPage::kReset);
      break;
    default:
      adjust(device, 1);
  }
}

void Setup::adjust(Device& device, int32_t direction) {
  Config& config = device.config;
  Preferences preferences = config.preferences;
  const int32_t step = direction * kSetupStepPercent;
  if (item() == SetupItem::kBrightness) {
    preferences.brightness = clamp(preferences.brightness + step, kSetupStepPercent, 100);
    check(config.savePreferences(preferences), config);
  } else if (item() == SetupItem::kVolume) {
    preferences.volume = clamp(preferences.volume + step, 0, 100);
    preferences.mute = false;
    if (check(config.savePreferences(preferences), config)) device.sound.play(Tune::kSample);
  } else if (item() == SetupItem::kLanguage) {
    Settings settings = config.settings;
    settings.language = kLanguages[wrap(static_cast<int32_t>(settings.language) + direction, kLanguages.length())];
    if (check(config.editSettings(settings), config)) configure(device.pet, settings);
  }
}

void Setup::pollNetworks(Device& device) {
  if (device.wifi.isScanning()) {
    row_ = 0;
    return;
  }
  const auto& nearby = device.wifi.nearby();
  row_ = movedRow(device.keyboard, row_, nearby.length() + 2);
  if (!device.keyboard.wentDown(Key::kEnter)) return;
  if (row_ > nearby.length()) {
    device.wifi.beginScan();
  } else if (row_ == nearby.length()) {
    show(SetupPage::kName);
  } else {
    ssid_ = nearby[row_].ssid;
    show(SetupPage::kPassword);
    if (!nearby[row_].isSecured) beginTrial(device, "");
  }
}

void Setup::pollEntry(Device& device) {
  entry_.poll(device.keyboard);
  if (!device.keyboard.wentDown(Key::kEnter)) return;
  const std::string_view text = entry_.text();
  if (page_ == SetupPage::kPassword) {
    beginTrial(device, text);
  } else if (page_ == SetupPage::kName) {
    ssid_ = text;
    if (!text.empty()) show(SetupPage::kPassword);
  } else if (text.empty() || parseAddress(text)) {
    Network network = device.config.network;
    network.target = text;
    if (check(device.config.saveNetwork(network), device.config)) show(SetupPage::kMenu);
  } else {
    complaint_ = SetupPhrase::kBadTarget;
  }
}

void Setup::pollTrial(Device& device) {
  if (device.wifi.isOnTrial() || !device.keyboard.wentDown(Key::kEnter)) return;
  const JoinFault fault = device.wifi.trialFault();
  if (fault == JoinFault::kNone) {
    show(SetupPage::kMenu);
  } else {
    show(fault == JoinFault::kPassword ? SetupPage::kPassword : SetupPage::kNetworks);
  }
}

void Setup::pollSaved(Device& device) {
  row_ = movedRow(device.keyboard, row_, kSavedPlaces);
  ssid_ = savedSsid(device.config.network, row_);
  if (device.keyboard.wentDown(Key::kEnter) && ssid_.length() > 0) show(SetupPage::kForget);
}

void Setup::confirm(Device& device) {
  Config& config = device.config;
  if (page_ == SetupPage::kForget) {
    // The networks may have been changed over USB since the question was asked.
    const bool isStillThere = savedSsid(config.network, row_) == ssid_;
    if (isStillThere && !check(config.saveNetwork(withoutSaved(config.network, row_)), config)) return;
    if (!device.wifi.isJoined() || device.wifi.ssid() == ssid_) device.wifi.rejoin();
    row_ = 0;
    show(SetupPage::kSaved);
  } else if (page_ == SetupPage::kUnpair) {
    if (check(config.savePairing({}), config)) show(SetupPage::kMenu);
  } else if (page_ == SetupPage::kReset && check(config.reset() && device.motions.eraseScene(), config)) {
    device.restart.request();
  }
}

void Setup::beginTrial(Device& device, std::string_view password) {
  device.wifi.beginTrial({ssid_, password});
  show(SetupPage::kTrial);
}

bool Setup::check(bool isSaved, const Config& config) {
  if (isSaved) return true;
  complaint_ = config.lastSaving() == Saving::kNewerVersion ? SetupPhrase::kNewerRecord : SetupPhrase::kNotStored;
  return false;
}

}  // namespace twinpet::app
