#include "app/console/commands.h"

#include "app/companion/handle_event.h"
#include "app/console/config_keys.h"
#include "app/console/status_report.h"
#include "generated/pet/new_pet.h"
#include "generated/text/time_text.h"
#include "runtime/field_codec.h"
#include "runtime/json_reader.h"

namespace twinpet::app {
namespace {

constexpr std::string_view kHelp =
    "help              this list\n"
    "status            the pet, Wi-Fi, the weather, the beacon, the link and the board\n"
    "key NAME [MS]     press a key, and hold it that long: key space, key left 500, key fn+w\n"
    "time [HH:MM]      show the clock, or set it\n"
    "config            list the settings\n"
    "config KEY        show one\n"
    "config KEY VALUE  change one: config wifi.ssid My Network\n"
    "emit EVENT        make something happen: emit task-done\n"
    "trace on|off      report each event, and each new state with the row that won\n"
    "screenshot        send the screen, for twinpet monitor to save\n"
    "reboot            restart the device\n";

constexpr int32_t kTapMs = 100;
constexpr NumberField kHoldField = {{"MS", Presence::kMayMiss}, 1, 60'000, /*decimals=*/0, Outside::kRefuse};

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) text.remove_prefix(1);
  while (!text.empty() && (text.back() == ' ' || text.back() == '\t')) text.remove_suffix(1);
  return text;
}

// Takes the first word off a line.
std::string_view takeWord(std::string_view& line) {
  line = trimmed(line);
  const size_t gap = line.find_first_of(" \t");
  const std::string_view first(line.data(), gap == std::string_view::npos ? line.size() : gap);
  line.remove_prefix(first.size());
  line = trimmed(line);
  return first;
}

std::optional<Key> findKey(std::string_view name) {
  for (const KeySign& printed : kKeySigns) {
    if (printed.sign == name) return printed.key;
  }
  return parseWord<Key>(name);
}

// Keys joined by `+`, each by its name or by the sign printed on it.
std::optional<Chord> findChord(std::string_view names) {
  Chord chord;
  while (!chord.isFull()) {
    const bool isLast = names.find('+') == std::string_view::npos;
    const std::optional<Key> key = findKey(takeUntil(names, '+'));
    if (!key) break;
    chord.push(*key);
    if (isLast) return chord;
  }
  return std::nullopt;
}

void pressKey(Device& device, std::string_view arguments) {
  Writer& out = device.serial.out();
  const std::optional<Chord> chord = findChord(takeWord(arguments));
  int32_t holdMs = kTapMs;
  if (!chord) {
    out.put("error: no such key; the keys are");
    for (const Key each : kKeys) out.put(' ').put(nameOf(each));
  } else if (!arguments.empty() && readField(JsonReader::readTyped(arguments), kHoldField, holdMs) != Reading::kTaken) {
    out.put("error: a key can be held for ").putNumber(kHoldField.least);
    out.put(" to ").putNumber(kHoldField.most).put(" ms");
  } else {
    device.keyboard.press(*chord, holdMs);
    out.put("key:");
    if (device.screens.setup.page == SetupPage::kPassword) {
      out.put(" (hidden)");
    } else {
      for (const Key key : *chord) out.put(' ').put(nameOf(key));
    }
  }
  out.put('\n');
}

void runTime(Device& device, std::string_view time) {
  Writer& out = device.serial.out();
  if (const auto msOfDay = parseTimeOfDay(time)) {
    device.clock.set(*msOfDay);
  } else if (!time.empty()) {
    out.put("error: time takes 00:00 to 23:59\n");
    return;
  }
  out.put("time: ").put(timeText(device.clock.minuteOfDay())).put('\n');
}

void emitEvent(Device& device, std::string_view name) {
  Writer& out = device.serial.out();
  if (const auto event = parseWord<PetEvent>(name)) {
    out.put("event: ").put(name).put('\n');
    handleEvent(device, *event, kConsoleSession);
    return;
  }
  out.put("error: no such event; the events are");
  for (const PetEvent each : kEvents) out.put(' ').put(nameOf(each));
  out.put('\n');
}

void switchTrace(Device& device, std::string_view setting) {
  if (setting != "on" && setting != "off") {
    device.serial.out().put("error: trace takes on or off\n");
    return;
  }
  device.serial.out().put("trace: ").put(setting).put('\n');
  device.trace.turnOff();
  if (setting == "on") device.trace.turnOn(device);
}

void listCharacters(const LoadedCharacters& characters, Writer& out) {
  for (const CharacterId id : kCharacterIds) out.put(' ').put(nameOf(id));
  if (!characters.storedId().empty()) out.put(' ').put(characters.storedId());
  out.put('\n');
}

void runConfig(Device& device, std::string_view arguments) {
  Writer& out = device.serial.out();
  Config& config = device.config;
  const std::string_view key = takeWord(arguments);
  if (arguments.empty()) {
    showConfig(config, key, out);
    return;
  }
  if (key == "character" && !device.characters.find(arguments)) {
    listCharacters(device.characters, out.put("error: character takes one of"));
    return;
  }
  const bool isWeatherKey = key.rfind("weather.", 0) == 0;
  if (!(isWeatherKey ? setWeatherConfig(device, key, arguments, out) : setConfig(config, key, arguments, out))) return;
  showConfig(config, key, out);
  configure(device.pet, config.settings);
  if (key.rfind("wifi", 0) == 0) device.wifi.rejoin();
}

}  // namespace

void runCommand(Device& device, std::string_view line) {
  const std::string_view command = takeWord(line);
  if (command == "help") {
    device.serial.out().put(kHelp);
  } else if (command == "status") {
    showStatus(device);
  } else if (command == "key") {
    pressKey(device, line);
  } else if (command == "time") {
    runTime(device, line);
  } else if (command == "config") {
    runConfig(device, line);
  } else if (command == "emit") {
    emitEvent(device, line);
  } else if (command == "trace") {
    switchTrace(device, line);
  } else if (command == "screenshot") {
    device.screenshot.begin();
  } else if (command == "reboot") {
    device.serial.out().put("rebooting\n");
    device.restart.request();
  } else if (!command.empty()) {
    device.serial.out().put("error: no such command; help lists them\n");
  }
}

}  // namespace twinpet::app
