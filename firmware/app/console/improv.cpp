#include "app/console/improv.h"

#include "app/console/improv_packet.h"
#include "app/device.h"
#include "app/version.h"
#include "generated/pet/new_pet.h"
#include "runtime/utf8.h"

namespace twinpet::app {
namespace {

// The board has no host name, so command 5 is not among them.
enum class ImprovCommand : uint8_t { kSetWifi = 1, kState = 2, kInfo = 3, kScan = 4, kName = 6, kNetworkState = 7 };
enum class ImprovState : uint8_t { kReady = 2, kConnecting = 3, kProvisioned = 4 };
enum class ImprovError : uint8_t { kNone = 0, kMalformed = 1, kUnknownCommand = 2, kCannotConnect = 3, kOther = 0xff };

void sendImprov(SerialOutput& serial, ImprovState state) {
  sendImprovByte(serial, ImprovType::kState, static_cast<uint8_t>(state));
}

void sendImprov(SerialOutput& serial, ImprovError error) {
  sendImprovByte(serial, ImprovType::kError, static_cast<uint8_t>(error));
}

bool sendImprov(SerialOutput& serial, ImprovCommand command, std::initializer_list<std::string_view> texts) {
  return sendImprovResult(serial, static_cast<uint8_t>(command), texts);
}

bool isImprovText(std::string_view text, int32_t maxBytes) {
  return bytesIn(text) <= maxBytes && isUtf8(text) && text.find('\0') == std::string_view::npos;
}

// Takes a length byte, and that many more, off the front.
std::optional<std::string_view> takeImprovBytes(std::string_view& data) {
  if (data.empty() || static_cast<uint8_t>(data[0]) >= data.size()) return std::nullopt;
  const std::string_view bytes(data.data() + 1, static_cast<uint8_t>(data[0]));
  data.remove_prefix(1 + bytes.size());
  return bytes;
}

std::string_view improvName(const Settings& settings) {
  return settings.name.length() > 0 ? std::string_view(settings.name) : "Twinpet";
}

void answerImprovState(Device& device) {
  if (!device.wifi.isJoined()) {
    sendImprov(device.serial, device.wifi.isOnTrial() ? ImprovState::kConnecting : ImprovState::kReady);
    return;
  }
  sendImprov(device.serial, ImprovState::kProvisioned);
  // The client waits for this, though there is no page to open.
  sendImprov(device.serial, ImprovCommand::kState, {});
}

void answerImprovName(Device& device, std::string_view name) {
  Settings changed = device.config.settings;
  if (!name.empty()) changed.name = name;
  if (!isImprovText(name, kMaxNameBytes) || !device.config.editSettings(changed)) {
    sendImprov(device.serial, ImprovError::kOther);
    return;
  }
  configure(device.pet, changed);
  sendImprov(device.serial, ImprovCommand::kName, {improvName(changed)});
}

}  // namespace

void Improv::run(Device& device, std::string_view data) {
  SerialOutput& serial = device.serial;
  const auto command = static_cast<ImprovCommand>(data.empty() ? 0 : static_cast<uint8_t>(data[0]));
  if (!data.empty()) data.remove_prefix(1);
  const auto arguments = takeImprovBytes(data);
  if (!arguments || !data.empty()) {
    refuseDamaged(serial);
    return;
  }
  sendImprov(serial, ImprovError::kNone);
  switch (command) {
    case ImprovCommand::kSetWifi:
      provision(device, *arguments);
      break;
    case ImprovCommand::kState:
      answerImprovState(device);
      break;
    case ImprovCommand::kInfo:
      sendImprov(serial, command, {"Twinpet", kFirmwareVersion, "ESP32-S3", improvName(device.config.settings)});
      break;
    case ImprovCommand::kScan:
      device.wifi.beginScan();
      nextNetwork_ = 0;
      break;
    case ImprovCommand::kName:
      answerImprovName(device, *arguments);
      break;
    case ImprovCommand::kNetworkState:
      // Flags: 2 is Wi-Fi, and 1 is online.
      sendImprov(serial, command, {device.wifi.isJoined() ? "3" : "2"});
      break;
    default:
      sendImprov(serial, ImprovError::kUnknownCommand);
  }
}

void Improv::refuseDamaged(SerialOutput& serial) { sendImprov(serial, ImprovError::kMalformed); }

void Improv::poll(Device& device) {
  if (nextNetwork_ && !device.wifi.isScanning()) sendNextNetwork(device);
  if (!owesTrialResult_ || device.wifi.isOnTrial()) return;
  owesTrialResult_ = false;
  if (device.wifi.trialFault() == JoinFault::kNone) {
    sendImprov(device.serial, ImprovState::kProvisioned);
    sendImprov(device.serial, ImprovCommand::kSetWifi, {});
  } else {
    sendImprov(device.serial, ImprovState::kReady);
    sendImprov(device.serial, ImprovError::kCannotConnect);
  }
}

void Improv::provision(Device& device, std::string_view arguments) {
  const auto ssid = takeImprovBytes(arguments);
  const auto password = takeImprovBytes(arguments);
  if (!ssid || !password || ssid->empty() || !isImprovText(*ssid, kMaxSsidBytes) ||
      !isImprovText(*password, kMaxPasswordBytes)) {
    refuseDamaged(device.serial);
    return;
  }
  device.wifi.beginTrial({*ssid, *password});
  owesTrialResult_ = true;
  sendImprov(device.serial, ImprovState::kConnecting);
}

// One in each tick, and only as the port takes them.
void Improv::sendNextNetwork(Device& device) {
  const int32_t index = nextNetwork_.value_or(0);
  if (index >= device.wifi.nearby().length()) {
    if (sendImprov(device.serial, ImprovCommand::kScan, {})) nextNetwork_.reset();
    return;
  }
  const NearbyNetwork& found = device.wifi.nearby()[index];
  const auto signal = textOf<11>(found.signalDbm);
  if (sendImprov(device.serial, ImprovCommand::kScan, {found.ssid, signal, found.isSecured ? "YES" : "NO"})) {
    nextNetwork_ = index + 1;
  }
}

}  // namespace twinpet::app
