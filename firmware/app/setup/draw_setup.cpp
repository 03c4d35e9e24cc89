#include "app/setup/draw_setup.h"

#include "app/net/join_fault.h"
#include "app/setup/draw_weather.h"
#include "app/setup/widgets.h"

namespace twinpet::app {
namespace {

constexpr Array<SetupPhrase, kSetupItems> kSetupLabels = {
    {SetupPhrase::kWifi, SetupPhrase::kSaved, SetupPhrase::kTarget, SetupPhrase::kBrightness, SetupPhrase::kVolume,
     SetupPhrase::kLanguage, SetupPhrase::kWeather, SetupPhrase::kUnpair, SetupPhrase::kReset}};

// Each `draw` of a page returns the phrase for its footer.
class SetupPainter {
 public:
  SetupPainter(Canvas& canvas, const Device& device, int32_t beat)
      : canvas_(canvas),
        device_(device),
        config_(device.config),
        wifi_(device.wifi),
        setup_(device.setup),
        beat_(beat) {}

  void draw() {
    const SetupPhrase keys = drawPage();
    const std::optional<SetupPhrase> complaint = setup_.complaint();
    drawSetupFooter(canvas_, say(complaint.value_or(keys)), complaint ? Tint::kBad : Tint::kQuiet);
  }

 private:
  [[nodiscard]] std::string_view say(SetupPhrase phrase) const {
    return kSetupPhrases[phrase][config_.settings.language];
  }

  SetupPhrase drawPage() {
    switch (setup_.page()) {
      case SetupPage::kNetworks:
        return drawNetworks();
      case SetupPage::kName:
        return drawEntry(say(SetupPhrase::kHidden), SetupPhrase::kAskName);
      case SetupPage::kPassword:
        return drawEntry(setup_.ssid(), SetupPhrase::kAskPassword);
      case SetupPage::kTarget:
        return drawEntry(say(SetupPhrase::kTarget), SetupPhrase::kAskTarget, SetupPhrase::kTargetHint);
      case SetupPage::kWeather:
        return drawWeatherPage(canvas_, device_);
      case SetupPage::kCity:
        return drawEntry(say(SetupPhrase::kWeather), SetupPhrase::kAskCity, SetupPhrase::kCityHint);
      case SetupPage::kMatches:
        return drawMatchesPage(canvas_, device_, beat_);
      case SetupPage::kTrial:
        return drawTrial();
      case SetupPage::kSaved:
        return drawSaved();
      case SetupPage::kForget:
        return drawQuestion(setup_.ssid(), SetupPhrase::kConfirmForget);
      case SetupPage::kUnpair:
        return drawQuestion(say(SetupPhrase::kUnpair), SetupPhrase::kConfirmUnpair);
      case SetupPage::kReset:
        return drawQuestion(say(SetupPhrase::kReset), SetupPhrase::kConfirmReset);
      default:
        return drawItems();
    }
  }

  [[nodiscard]] std::string_view wifiValue() const {
    if (wifi_.isJoined()) return wifi_.ssid();
    return say(wifi_.isJoining() ? SetupPhrase::kJoining : SetupPhrase::kOffline);
  }

  [[nodiscard]] std::string_view valueOf(SetupItem item) const {
    const Network& network = config_.network;
    switch (item) {
      case SetupItem::kWifi:
        return wifiValue();
      case SetupItem::kSaved:
        return savedCount(network) == 0 ? say(SetupPhrase::kNone) : std::string_view(&"012"[savedCount(network)], 1);
      case SetupItem::kTarget:
        return network.target.length() == 0 ? say(SetupPhrase::kNone) : std::string_view(network.target);
      case SetupItem::kVolume:
        return config_.preferences.mute || !config_.settings.sound ? say(SetupPhrase::kMuted) : "";
      case SetupItem::kLanguage:
        return say(SetupPhrase::kLanguageName);
      case SetupItem::kWeather:
        return config_.weather.city.length() == 0 ? say(SetupPhrase::kNone) : shortNameOf(config_.weather.city);
      case SetupItem::kUnpair:
        return say(config_.pairing.key.length() > 0 ? SetupPhrase::kPaired : SetupPhrase::kNotPaired);
      default:
        return "";
    }
  }

  static bool isAdjustable(SetupItem item) { return item >= SetupItem::kBrightness && item <= SetupItem::kLanguage; }

  SetupPhrase drawItems() {
    drawSetupSheet(canvas_, say(SetupPhrase::kSetup));
    const auto chosen = static_cast<int32_t>(setup_.item());
    for (int32_t index = 0; index < kSetupItems; ++index) {
      const auto item = static_cast<SetupItem>(index);
      SetupRow row{};
      row.label = say(kSetupLabels[index]);
      row.value = valueOf(item);
      if (item == SetupItem::kBrightness) row.percent = config_.preferences.brightness;
      if (item == SetupItem::kVolume) row.percent = config_.preferences.volume;
      row.leadsOn = item == SetupItem::kUnpair ? config_.pairing.key.length() > 0 : !isAdjustable(item);
      drawSetupRow(canvas_, row, index, chosen, kSetupItems);
    }
    drawSetupScrollBar(canvas_, chosen, kSetupItems);
    return isAdjustable(setup_.item()) ? SetupPhrase::kSliderKeys : SetupPhrase::kMenuKeys;
  }

  [[nodiscard]] std::string_view useOf(std::string_view ssid) const {
    return wifi_.isJoined() && wifi_.ssid() == ssid ? say(SetupPhrase::kInUse) : "";
  }

  SetupPhrase drawWait(SetupPhrase phrase) {
    drawSetupSpinner(canvas_, beat_, say(phrase));
    return SetupPhrase::kBackKeys;
  }

  SetupPhrase drawNetworks() {
    drawSetupSheet(canvas_, say(SetupPhrase::kWifi));
    if (wifi_.isScanning()) return drawWait(SetupPhrase::kScanning);
    const auto& nearby = wifi_.nearby();
    const int32_t rows = nearby.length() + 2;
    for (int32_t index = 0; index < rows; ++index) {
      SetupRow row{};
      if (index < nearby.length()) {
        row.label = nearby[index].ssid;
        row.value = !nearby[index].isUnsupported ? useOf(row.label) : say(SetupPhrase::kUnsupported);
        row.signalDbm = nearby[index].signalDbm;
        row.isLocked = nearby[index].isSecured;
      } else {
        row.leadsOn = index == nearby.length();
        row.label = say(row.leadsOn ? SetupPhrase::kHidden : SetupPhrase::kScanAgain);
      }
      drawSetupRow(canvas_, row, index, setup_.row(), rows);
    }
    drawSetupScrollBar(canvas_, setup_.row(), rows);
    return SetupPhrase::kListKeys;
  }

  SetupPhrase drawEntry(std::string_view title, SetupPhrase prompt, SetupPhrase hint = SetupPhrase::kBacktickHint) {
    drawSetupSheet(canvas_, title);
    drawSetupText(canvas_, say(prompt), 27, Tint::kPlain);
    drawSetupField(canvas_, setup_.typedText(), setup_.page() == SetupPage::kPassword ? setup_.typedLength() : 0, 45);
    drawSetupText(canvas_, say(hint), 77, Tint::kQuiet);
    return SetupPhrase::kEntryKeys;
  }

  SetupPhrase drawTrial() {
    drawSetupSheet(canvas_, setup_.ssid());
    if (wifi_.isOnTrial()) return drawWait(SetupPhrase::kJoining);
    if (wifi_.trialFault() != JoinFault::kNone) {
      drawSetupBadge(canvas_, Tint::kBad, say(phraseOf(wifi_.trialFault())));
      return SetupPhrase::kRetryKeys;
    }
    drawSetupBadge(canvas_, Tint::kGood, say(SetupPhrase::kJoined));
    Array<char, 16> buffer{};
    Writer address(buffer);
    if (wifi_.isJoined()) address.put(addressText(static_cast<int32_t>(wifi_.address())));
    drawSetupMessage(canvas_, address.text(), kSetupMessageTop + 16, Tint::kQuiet);
    return SetupPhrase::kDoneKeys;
  }

  SetupPhrase drawSaved() {
    drawSetupSheet(canvas_, say(SetupPhrase::kSaved));
    for (int32_t place = 0; place < kSavedPlaces; ++place) {
      const std::string_view ssid = savedSsid(config_.network, place);
      SetupRow row{};
      row.label = ssid.empty() ? "—" : ssid;
      row.value = useOf(ssid);
      row.leadsOn = !ssid.empty();
      drawSetupRow(canvas_, row, place, setup_.row(), kSavedPlaces);
    }
    const JoinFailure& failure = wifi_.failure();
    if (failure.fault != JoinFault::kNone) {
      drawSetupMessage(canvas_, failure.ssid, kSetupMessageTop + 6, Tint::kQuiet);
      drawSetupMessage(canvas_, say(phraseOf(failure.fault)), kSetupMessageTop + 20, Tint::kBad);
    }
    return SetupPhrase::kSavedKeys;
  }

  SetupPhrase drawQuestion(std::string_view title, SetupPhrase question) {
    drawSetupSheet(canvas_, title);
    drawSetupBadge(canvas_, Tint::kBad, say(question));
    return SetupPhrase::kConfirmKeys;
  }

  Canvas& canvas_;
  const Device& device_;
  const Config& config_;
  const Wifi& wifi_;
  const Setup& setup_;
  int32_t beat_;
};

}  // namespace

void drawSetup(Canvas& canvas, const Device& device, int32_t beat) { SetupPainter(canvas, device, beat).draw(); }

}  // namespace twinpet::app
