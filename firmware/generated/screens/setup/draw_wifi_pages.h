// Generated from shared/screens/setup/draw-wifi-pages.ts by `npm run gen`. Do not edit.
// SETUP's pages about Wi-Fi. Each returns the phrase for its footer.
#pragma once

#include "generated/screens/painter.h"
#include "generated/screens/setup/rows.h"
#include "generated/screens/setup/sheet.h"
#include "generated/screens/view.h"
#include "generated/spec/wifi.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/setup_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

inline std::string_view useOfNetwork(const Painter& painter, const WifiView& wifi, std::string_view ssid) {
  return wifi.status == WifiStatus::kOnline && wifi.ssid == ssid
      ? painter.say(kSetupPhrases[SetupPhrase::kInUse])
      : "";
}

inline std::string_view causeOfJoinFault(const Painter& painter, JoinFault fault) {
  return painter.say(kSetupPhrases[kJoinFaultPhrases[fault]]);
}

inline SetupPhrase drawNetworksPage(Painter& painter, const WifiView& wifi, int32_t row, int32_t beat) {
  drawSheet(painter, painter.say(kSetupPhrases[SetupPhrase::kWifi]));
  if (wifi.isScanning) {
    drawSpinner(painter, beat, painter.say(kSetupPhrases[SetupPhrase::kScanning]));
    return SetupPhrase::kBackKeys;
  }
  SetupList list{row, wifi.nearby.length() + 2};
  for (const NearbyNetwork& nearbyNetwork : wifi.nearby) {
    const Text<kMaxSsidBytes>& ssid = nearbyNetwork.ssid;
    const int32_t signalDbm = nearbyNetwork.signalDbm;
    const bool isSecured = nearbyNetwork.isSecured;
    const bool isUnsupported = nearbyNetwork.isUnsupported;
    const std::string_view label = ssid;
    const std::string_view value = isUnsupported
        ? painter.say(kSetupPhrases[SetupPhrase::kUnsupported])
        : useOfNetwork(painter, wifi, label);
    list.draw(
        painter,
        SetupRow{
            label,
            value,
            /*percent=*/std::nullopt,
            signalDbm,
            /*sign=*/isSecured ? std::optional<RowSign>(RowSign::kLock) : std::nullopt
        });
  }
  list.draw(
      painter,
      SetupRow{
          /*label=*/painter.say(kSetupPhrases[SetupPhrase::kHidden]),
          /*value=*/std::nullopt,
          /*percent=*/std::nullopt,
          /*signalDbm=*/std::nullopt,
          /*sign=*/RowSign::kArrow
      });
  list.draw(
      painter,
      SetupRow{
          /*label=*/painter.say(kSetupPhrases[SetupPhrase::kScanAgain]),
          /*value=*/std::nullopt,
          /*percent=*/std::nullopt,
          /*signalDbm=*/std::nullopt,
          /*sign=*/std::nullopt
      });
  return SetupPhrase::kListKeys;
}

inline SetupPhrase drawTrialPage(Painter& painter, const WifiView& wifi, std::string_view ssid, int32_t beat) {
  drawSheet(painter, ssid);
  if (wifi.isOnTrial) {
    drawSpinner(painter, beat, painter.say(kSetupPhrases[SetupPhrase::kJoining]));
    return SetupPhrase::kBackKeys;
  }
  if (wifi.trialFault != JoinFault::kNone) {
    drawBadge(painter, false, causeOfJoinFault(painter, wifi.trialFault));
    return SetupPhrase::kRetryKeys;
  }
  drawBadge(painter, true, painter.say(kSetupPhrases[SetupPhrase::kJoined]));
  if (wifi.status == WifiStatus::kOnline)
    drawCentred(painter, addressText(wifi.address), kSetupMessageTop + 16, kQuietColour);
  return SetupPhrase::kDoneKeys;
}

inline SetupPhrase drawSavedPage(Painter& painter, const WifiView& wifi, int32_t row) {
  drawSheet(painter, painter.say(kSetupPhrases[SetupPhrase::kSaved]));
  SetupList list{row, kSavedPlaces};
  for (const std::string_view ssid : wifi.saved) {
    if (ssid == "") {
      list.draw(
          painter,
          SetupRow{
              /*label=*/"—",
              /*value=*/std::nullopt,
              /*percent=*/std::nullopt,
              /*signalDbm=*/std::nullopt,
              /*sign=*/std::nullopt
          });
    } else {
      list.draw(
          painter,
          SetupRow{
              /*label=*/ssid,
              /*value=*/useOfNetwork(painter, wifi, ssid),
              /*percent=*/std::nullopt,
              /*signalDbm=*/std::nullopt,
              /*sign=*/RowSign::kArrow
          });
    }
  }
  if (wifi.fault != JoinFault::kNone) {
    drawCentred(painter, wifi.failedSsid, kSetupMessageTop + 6, kQuietColour);
    drawCentred(painter, causeOfJoinFault(painter, wifi.fault), kSetupMessageTop + 20, kAccentColour);
  }
  return SetupPhrase::kSavedKeys;
}

}  // namespace twinpet
