#include "app/link/handlers.h"

#include "app/companion/happen.h"
#include "app/link/settings_sync.h"
#include "generated/pet/cue.h"
#include "generated/pet/grow.h"
#include "generated/protocol/hand_over.h"

namespace twinpet::app {
namespace {

// Not inlined, so that only one body at a time is on the stack.
template <typename Body, typename Act>
[[gnu::noinline]] void withBody(std::string_view message, Act&& act) {
  Body body;
  if (decode(message, body) == Decoding::kOk) act(body);
}

// The desktop's settings, after their stamp has settled the edits that it has stored.
template <typename Body, typename Storage, typename Act>
void withStampedBody(std::string_view message, Storage& synced, Act&& act) {
  withBody<Body>(message, [&](Body& theirs) {
    withBody<EditStamp>(message, [&](const EditStamp& told) { synced.hear(theirs, told); });
    act(theirs);
  });
}

// The pack that it has replaced is gone, so the new one is chosen at once.
void wearNewPack(Device& device) {
  device.figures.store(device.packs.pack());
  Settings changed = device.config.settings;
  changed.character = device.figures.storedId();
  followSettings(device, changed);
}

void obeyMotions(Device& device, MessageKind kind, std::string_view message) {
  Motions& motions = device.motions;
  switch (kind) {
    case MessageKind::kScene:
      return withBody<SceneMessage>(message, [&](const SceneMessage& scene) { motions.hear(device.pet, scene); });
    case MessageKind::kMotion:
      return withBody<MotionMessage>(message, [&](const MotionMessage& motion) { motions.hear(device.pet, motion); });
    case MessageKind::kPlayhead:
      return withBody<PlayheadMessage>(
          message, [&](const PlayheadMessage& playhead) { motions.hear(playhead, device.link.ageMs()); });
    case MessageKind::kDance:
      return withBody<DanceMessage>(message, [&](const DanceMessage& dance) { motions.hear(device, dance); });
    case MessageKind::kSteps:
      return withBody<PieceMessage>(message, [&](const PieceMessage& piece) { motions.hear(device, piece); });
    default:
      return;
  }
}

}  // namespace

void obey(Device& device, MessageKind kind, std::string_view message) {
  switch (kind) {
    case MessageKind::kTakeover:
      return withBody<Snapshot>(message, [&](const Snapshot& desktop) { takeOver(device.pet, desktop); });
    case MessageKind::kEvent:
      return withBody<EventMessage>(message,
                                    [&](const EventMessage& body) { happen(device, body.event, body.session); });
    case MessageKind::kFace:
      return withBody<FaceMessage>(message, [&](const FaceMessage& body) { device.pet.facing = body.facing; });
    case MessageKind::kSettings:
      return withStampedBody<Settings>(message, device.config.syncedSettings,
                                       [&](Settings& theirs) { followSettings(device, theirs); });
    case MessageKind::kClock:
      return withBody<ClockMessage>(message, [&](const ClockMessage& body) { device.clock.set(body.msOfDay); });
    case MessageKind::kFile:
      return withBody<FileMessage>(message, [&](const FileMessage& file) { device.packs.begin(file); });
    case MessageKind::kPiece: {
      bool isComplete = false;
      withBody<PieceMessage>(message, [&](const PieceMessage& piece) { isComplete = device.packs.add(piece.hex); });
      if (isComplete) wearNewPack(device);
      return;
    }
    case MessageKind::kCheer:
      return cheer(device.pet);
    case MessageKind::kCue:
      return withBody<CueMessage>(message, [&](const CueMessage& body) { cue(device.pet, body); });
    case MessageKind::kCard:
      return withBody<CardMessage>(message, [&](const CardMessage& card) { device.approval.begin(card); });
    case MessageKind::kGrowth:
      return withBody<GrowthMessage>(message,
                                     [&](const GrowthMessage& growth) { device.growth.text.expect(growth.bytes); });
    case MessageKind::kText:
      // A text comes whole before the next is announced, so only one of the two expects any.
      return withBody<PieceMessage>(message, [&](const PieceMessage& piece) {
        device.growth.text.add(piece.hex);
        device.approval.addText(device, piece.hex);
      });
    case MessageKind::kRow:
      return withBody<RowMessage>(message, [&](const RowMessage& row) { device.sessions.set(row); });
    case MessageKind::kWeatherSettings:
      return withStampedBody<WeatherSettings>(message, device.config.syncedWeather, [&](WeatherSettings& theirs) {
        device.weatherSync.follow(device, theirs);
      });
    case MessageKind::kWeather:
      return withBody<WeatherMessage>(
          message, [&](const WeatherMessage& body) { device.forecaster.hear(device.config.weather, body); });
    case MessageKind::kCity:
      return withBody<SearchMessage>(message, [&](const SearchMessage& search) {
        withBody<City>(message, [&](const City& city) { device.citySearch.hearCity(search, city); });
      });
    case MessageKind::kSearched:
      return withBody<SearchMessage>(message,
                                     [&](const SearchMessage& search) { device.citySearch.hearEnd(device, search); });
    case MessageKind::kLine:
      return withBody<LineMessage>(message, [&](const LineMessage& line) { device.chat.hear(line); });
    case MessageKind::kPage:
      return withBody<PageMessage>(message, [&](const PageMessage& place) { device.chat.hear(place); });
    case MessageKind::kEnding:
      return withBody<EndingMessage>(message, [&](const EndingMessage& ending) { device.chat.hear(ending); });
    case MessageKind::kUnpair:
      device.config.savePairing({});
      return;
    default:
      return obeyMotions(device, kind, message);
  }
}

}  // namespace twinpet::app
