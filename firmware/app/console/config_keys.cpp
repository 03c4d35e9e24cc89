#include "app/console/config_keys.h"

#include "app/device.h"
#include "generated/text/accepted.h"
#include "generated/weather/requests.h"
#include "runtime/codec.h"
#include "runtime/utf8.h"

namespace twinpet::app {
namespace {

constexpr std::string_view kNoSuchKey = "error: no such key; config lists them\n";

template <typename Field, typename T>
void showValue(Writer& out, const Field& field, const T& value) {
  if constexpr (std::is_same_v<Field, TextField>) {
    if (field.secret) {
      out.put(value.length() == 0 ? "(none)" : "(hidden)");
      return;
    }
  }
  writeField(out, field, value);
}

template <typename Record>
bool showKeys(const Record& record, std::string_view key, Writer& out) {
  bool isKnown = false;
  Schema<Record>::forEachField(record, [&](const auto& field, const auto& value) {
    if (!key.empty() && key != field.head.key) return;
    isKnown = true;
    showValue(out.put(field.head.key).put(" = "), field, value);
    out.put('\n');
  });
  return isKnown;
}

void putExpected(Writer& out, const FlagField& /*field*/, bool /*value*/) { out.put(kAcceptedFlag); }

void putExpected(Writer& out, const NumberField& field, int32_t /*value*/) {
  out.put(acceptedNumber(field.least, field.most, field.decimals));
}

template <int32_t N>
void putExpected(Writer& out, const TextField& /*field*/, const Text<N>& /*value*/) {
  out.put(acceptedText(N));
}

template <typename Word>
void putExpected(Writer& out, const ChoiceField<Word>& /*field*/, Word /*value*/) {
  for (const Word choice : everyWord<Word>()) out.put(beforeChoice(static_cast<int32_t>(choice))).put(nameOf(choice));
}

// Quotes are needed only for an empty text, or one with a space at either end.
JsonValue typedText(std::string_view text) {
  if (text.size() >= 2 && text.front() == '"' && text.back() == '"') text = {text.data() + 1, text.size() - 2};
  return {JsonValue::Kind::kText, text};
}

// Gives nothing if the record has no such key, and otherwise whether the value was taken.
template <typename Record>
std::optional<bool> setKey(Record& record, std::string_view key, std::string_view text, Writer& out) {
  std::optional<bool> isTaken;
  Schema<Record>::forEachField(record, [&](const auto& field, auto& value) {
    if (key != field.head.key) return;
    const bool isText = std::is_same_v<decltype(field), const TextField&>;
    const JsonValue json = isText ? typedText(text) : JsonReader::readTyped(text);
    isTaken = isUtf8(text) && readField(json, field, value) == Reading::kTaken;
    if (*isTaken) return;
    putExpected(out.put("error: ").put(key).put(" takes "), field, value);
    out.put('\n');
  });
  return isTaken;
}

bool hasValidTarget(const Network& network, Writer& out) {
  if (network.target.length() == 0 || isAddress(network.target)) return true;
  out.put("error: beacon.target takes an IPv4 address such as 192.0.2.7, or \"\"\n");
  return false;
}

}  // namespace

void showConfig(const Config& config, std::string_view key, Writer& out) {
  const bool isNetworkKey = showKeys(config.network, key, out);
  const bool isPreferenceKey = showKeys(config.preferences, key, out);
  const bool isSettingsKey = showKeys(config.settings, key, out);
  if (!showKeys(config.weather, key, out) && !isSettingsKey && !isNetworkKey && !isPreferenceKey) out.put(kNoSuchKey);
}

bool setConfig(Config& config, std::string_view key, std::string_view value, Writer& out) {
  if (Settings changed = config.settings; const auto isTaken = setKey(changed, key, value, out)) {
    return *isTaken && config.report(config.editSettings(changed), out);
  }
  if (Network changed = config.network; const auto isTaken = setKey(changed, key, value, out)) {
    return *isTaken && hasValidTarget(changed, out) && config.report(config.saveNetwork(changed), out);
  }
  if (Preferences changed = config.preferences; const auto isTaken = setKey(changed, key, value, out)) {
    return *isTaken && config.report(config.savePreferences(changed), out);
  }
  out.put(kNoSuchKey);
  return false;
}

bool setWeatherConfig(Device& device, std::string_view key, std::string_view value, Writer& out) {
  WeatherSettings changed = device.config.weather;
  const std::optional<bool> isTaken = setKey(changed, key, value, out);
  if (!isTaken) out.put(kNoSuchKey);
  if (!isTaken.value_or(false)) return false;
  if (key == "weather.city" && changed.city.length() > 0) {
    device.citySearch.begin(device, changed.city, Searcher::kConsole);
    return false;
  }
  if (key == "weather.city") return device.config.report(chooseCity(device, {}), out);
  if (isServiceUrl(changed.forecastUrl) && isServiceUrl(changed.geocodingUrl)) {
    return device.config.report(editWeather(device, changed), out);
  }
  out.put("error: ").put(key).put(" takes an address that begins with http:// or https://\n");
  return false;
}

}  // namespace twinpet::app
