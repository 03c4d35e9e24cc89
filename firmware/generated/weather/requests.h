// Generated from shared/weather/requests.ts by `npm run gen`. Do not edit.
// The addresses that both platforms ask.
#pragma once

#include "generated/spec/settings.h"
#include "generated/spec/weather_settings.h"
#include "generated/text/number_text.h"
#include "generated/weather/open_meteo.h"
#include "runtime/runtime.h"

namespace twinpet {

// An endpoint, a name with every byte escaped, and the other parameters.
inline constexpr int32_t kMaxRequestBytes = 368;

// How each byte is written in a query.
inline constexpr Array<std::string_view, 256> kQueryBytes = {{
    "%00", "%01", "%02", "%03", "%04", "%05", "%06", "%07", "%08", "%09", "%0A", "%0B", "%0C", "%0D", "%0E", "%0F",
    "%10", "%11", "%12", "%13", "%14", "%15", "%16", "%17", "%18", "%19", "%1A", "%1B", "%1C", "%1D", "%1E", "%1F",
    "%20", "!", "%22", "%23", "%24", "%25", "%26", "'", "(", ")", "*", "%2B", "%2C", "-", ".", "%2F", "0", "1", "2",
    "3", "4", "5", "6", "7", "8", "9", "%3A", "%3B", "%3C", "%3D", "%3E", "%3F", "%40", "A", "B", "C", "D", "E", "F",
    "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "%5B", "%5C",
    "%5D", "%5E", "_", "%60", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q",
    "r", "s", "t", "u", "v", "w", "x", "y", "z", "%7B", "%7C", "%7D", "~", "%7F", "%80", "%81", "%82", "%83", "%84",
    "%85", "%86", "%87", "%88", "%89", "%8A", "%8B", "%8C", "%8D", "%8E", "%8F", "%90", "%91", "%92", "%93", "%94",
    "%95", "%96", "%97", "%98", "%99", "%9A", "%9B", "%9C", "%9D", "%9E", "%9F", "%A0", "%A1", "%A2", "%A3", "%A4",
    "%A5", "%A6", "%A7", "%A8", "%A9", "%AA", "%AB", "%AC", "%AD", "%AE", "%AF", "%B0", "%B1", "%B2", "%B3", "%B4",
    "%B5", "%B6", "%B7", "%B8", "%B9", "%BA", "%BB", "%BC", "%BD", "%BE", "%BF", "%C0", "%C1", "%C2", "%C3", "%C4",
    "%C5", "%C6", "%C7", "%C8", "%C9", "%CA", "%CB", "%CC", "%CD", "%CE", "%CF", "%D0", "%D1", "%D2", "%D3", "%D4",
    "%D5", "%D6", "%D7", "%D8", "%D9", "%DA", "%DB", "%DC", "%DD", "%DE", "%DF", "%E0", "%E1", "%E2", "%E3", "%E4",
    "%E5", "%E6", "%E7", "%E8", "%E9", "%EA", "%EB", "%EC", "%ED", "%EE", "%EF", "%F0", "%F1", "%F2", "%F3", "%F4",
    "%F5", "%F6", "%F7", "%F8", "%F9", "%FA", "%FB", "%FC", "%FD", "%FE", "%FF"
}};

// The first bytes, in UTF-8, of kana and of the common ideographs.
inline constexpr int32_t kKanaLead = 0xe3;
inline constexpr int32_t kFirstIdeographLead = 0xe4;
inline constexpr int32_t kLastIdeographLead = 0xe9;

// HTTP or HTTPS, in ASCII that needs no escapes, and with nothing after its query.
template <int32_t N>
inline bool isServiceUrl(const Text<N>& url) {
  for (const std::string_view character : js::charactersOf(url)) {
    if (character <= " " || character > "~" || js::contains("\"#\\", character)) return false;
  }
  return js::some(
      Array<std::string_view, 2>{{"http://", "https://"}},
      [&](std::string_view scheme) { return js::startsWith(url, scheme) && !(url.view() == scheme); });
}

// The endpoint may have a query of its own, such as a customer's key.
template <int32_t N>
inline Text<kMaxRequestBytes> beginQuery(const Text<N>& endpoint) {
  return textOf<kMaxRequestBytes>(endpoint, js::contains(endpoint, "?") ? "&" : "?");
}

inline Text<kMaxRequestBytes> forecastRequest(const WeatherSettings& settings) {
  Text<kMaxRequestBytes> url = beginQuery(settings.forecastUrl);
  const Text<kNumberBytes> latitude = numberText(settings.latitude, kCoordinateDecimals);
  const Text<kNumberBytes> longitude = numberText(settings.longitude, kCoordinateDecimals);
  url.append("latitude=", latitude, "&longitude=", longitude, "&current=temperature_2m,weather_code&timezone=auto");
  return url;
}

// The geocoder finds a name in Chinese or Japanese only if it is asked in that language.
template <int32_t N>
inline std::string_view searchLanguage(const Text<N>& name, Language language) {
  const Span<const uint8_t> bytes = bytesOf(name);
  if (js::includes(bytes, kKanaLead)) return "ja";
  return js::some(bytes, [&](int32_t byte) { return byte >= kFirstIdeographLead && byte <= kLastIdeographLead; })
      ? "zh"
      : nameOf(language);
}

// The geocoder takes one region or country after a comma, so of a city's full name the rest is left out.
template <int32_t N2>
inline Text<kMaxRequestBytes> searchRequest(const WeatherSettings& settings, const Text<N2>& name, Language language) {
  Text<kMaxRequestBytes> url = beginQuery(settings.geocodingUrl);
  url.append("name=");
  int32_t commas = 0;
  for (const int32_t byte : bytesOf(name)) {
    if (byte == ',') ++commas;
    if (commas < 2) url.append(kQueryBytes[byte]);
  }
  url.append("&count=", kMaxMatches, "&language=", searchLanguage(name, language));
  return url;
}

}  // namespace twinpet
