#pragma once

#include "generated/protocol/weather_messages.h"
#include "generated/weather/open_meteo.h"

namespace twinpet::app {

struct Device;

enum class Searcher : uint8_t { kSetup, kConsole };

// Finds the cities of one name: through the desktop if that is there, and otherwise by Wi-Fi.
// For the console it also takes the first, and lists the others.
class CitySearch {
 public:
  void begin(Device& device, std::string_view name, Searcher searcher);
  void poll(Device& device, int32_t elapsedMs);
  void hearCity(const SearchMessage& message, const City& city);
  void hearEnd(Device& device, const SearchMessage& message);

  [[nodiscard]] bool isRunning() const { return stage_ != Stage::kOver; }
  [[nodiscard]] std::string_view name() const { return asked_.name; }
  // These two count once it has stopped running.
  [[nodiscard]] FetchFault fault() const { return fault_; }
  [[nodiscard]] const List<City, kMaxMatches>& matches() const { return matches_; }

 private:
  enum class Stage : uint8_t { kOver, kDue, kWithDesktop, kWithService };

  void ask(Device& device);
  void read(Device& device, int32_t elapsedMs);
  void add(const City& city);
  void finish(Device& device, FetchFault fault);
  void answerConsole(Device& device) const;

  Stage stage_ = Stage::kOver;
  Searcher searcher_ = Searcher::kSetup;
  FindCityMessage asked_;
  FetchFault fault_ = FetchFault::kNone;
  List<City, kMaxMatches> matches_;
};

// False if it could not be stored. A city with no name turns the weather off.
bool chooseCity(Device& device, const City& city);

}  // namespace twinpet::app
