// The beacon through the generated codec and through cJSON, which does the same job: text to a `Beacon`, and back.
// Prints a line of JSON for each of the four, with the CPU time and the allocations of one packet.
#include "runtime/codec.h"

#include <cjson/cJSON.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <functional>

#include "generated/protocol/beacon.h"

namespace {

int64_t allocations = 0;

}  // namespace

// These stand in front of glibc's, for every library of the program, and so for `new` too.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming,
// readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(size_t bytes);
void* __libc_calloc(size_t count, size_t bytes);
void* __libc_realloc(void* block, size_t bytes);
void* malloc(size_t bytes) noexcept { return ++allocations, __libc_malloc(bytes); }
void* calloc(size_t count, size_t bytes) noexcept { return ++allocations, __libc_calloc(count, bytes); }
void* realloc(void* block, size_t bytes) noexcept { return ++allocations, __libc_realloc(block, bytes); }
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming,
// readability-inconsistent-declaration-parameter-name)

namespace twinpet {
namespace {

// A pet that walks in the rain, an hour after its start.
constexpr std::string_view kPacket =
    R"({"s":0,"f":17,"m":"COMPANION","x":0.37,"y":0.82,"d":1,"w":5,"t":22.3,"st":"walk","ms":1432,"id":1804289383,)"
    R"("b":40917,"n":18204,"k":12,"p":0,"e":2710})";
constexpr Array<double, 3> kScales = {{1, 10, 100}};
constexpr int32_t kRounds = 200;
constexpr int32_t kPacketsPerRound = 500;

bool readItem(const cJSON* item, const NumberField& field, int32_t& value) {
  const double scaled = std::round(item->valuedouble * kScales[field.decimals]);
  value = static_cast<int32_t>(std::clamp<double>(scaled, field.least, field.most));
  return cJSON_IsNumber(item) != 0;
}

template <typename Word>
bool readItem(const cJSON* item, const ChoiceField<Word>& field, Word& value) {
  const bool isName = cJSON_IsString(item) != 0;
  for (int32_t index = 0; index < (isName ? kWordCount<Word> : field.codes.length()); ++index) {
    value = static_cast<Word>(index);
    if (isName ? nameOf(value) == item->valuestring : field.codes[index] == item->valueint) return true;
  }
  return false;
}

template <typename Field, typename T>
bool readItem(const cJSON* item, const Field& field, std::optional<T>& value) {
  return readItem(item, field, value.emplace());
}

bool decodeWithCjson(std::string_view packet, Beacon& beacon) {
  cJSON* object = cJSON_ParseWithLength(packet.data(), packet.size());
  bool isValid = object != nullptr;
  beacon = {};
  Schema<Beacon>::forEachField(beacon, [&](const auto& field, auto& value) {
    const cJSON* item = cJSON_GetObjectItemCaseSensitive(object, field.head.key.data());
    isValid = isValid && (item == nullptr ? field.head.presence == Presence::kMayMiss : readItem(item, field, value));
  });
  cJSON_Delete(object);
  return isValid;
}

// By its cheapest calls, which copy neither keys nor names.
void addItem(cJSON* object, const NumberField& field, int32_t value) {
  cJSON_AddItemToObjectCS(object, field.head.key.data(), cJSON_CreateNumber(value / kScales[field.decimals]));
}

template <typename Word>
void addItem(cJSON* object, const ChoiceField<Word>& field, Word value) {
  cJSON* item = field.codes.length() == 0 ? cJSON_CreateStringReference(nameOf(value).data())
                                          : cJSON_CreateNumber(field.codes[static_cast<int32_t>(value)]);
  cJSON_AddItemToObjectCS(object, field.head.key.data(), item);
}

template <typename Field, typename T>
void addItem(cJSON* object, const Field& field, const std::optional<T>& value) {
  if (value) addItem(object, field, *value);
}

std::string_view encodeWithCjson(const Beacon& beacon, EncodingBuffer<Beacon>& buffer) {
  cJSON* object = cJSON_CreateObject();
  Schema<Beacon>::forEachField(beacon, [&](const auto& field, const auto& value) { addItem(object, field, value); });
  const bool fits = cJSON_PrintPreallocated(object, buffer.begin(), buffer.length(), 0) != 0;
  cJSON_Delete(object);
  return fits ? buffer.begin() : "";
}

struct Job {
  const char* name;
  std::function<bool()> isRight;
  double bestNs = HUGE_VAL;
  int64_t allocations = 0;
};

double cpuNs() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e9 + static_cast<double>(now.tv_nsec);
}

bool runRound(Job& job) {
  const int64_t allocationsBefore = allocations;
  const double startNs = cpuNs();
  bool isRight = true;
  for (int32_t count = 0; count < kPacketsPerRound; ++count) isRight = job.isRight() && isRight;
  job.bestNs = std::min(job.bestNs, (cpuNs() - startNs) / kPacketsPerRound);
  job.allocations += allocations - allocationsBefore;
  return isRight;
}

int race() {
  Beacon beacon;
  EncodingBuffer<Beacon> buffer;
  // So that the compiler cannot read the packet ahead of time.
  const char* volatile start = kPacket.data();
  // Each encoder is given what the other side's decoder has read, and must make the very packet of it.
  Array<Job, 4> jobs = {{
      {"decode",
       [&] {
         return decode({start, kPacket.size()}, beacon) == Decoding::kOk;
       }},
      {"cjsonEncode", [&] { return encodeWithCjson(beacon, buffer) == kPacket; }},
      {"cjsonDecode",
       [&] {
         return decodeWithCjson({start, kPacket.size()}, beacon);
       }},
      {"encode", [&] { return encode(beacon, buffer) == kPacket; }},
  }};
  for (int32_t round = 0; round < kRounds; ++round) {
    if (!std::all_of(jobs.begin(), jobs.end(), runRound)) return 1;
  }
  for (const Job& job : jobs) {
    const double each = static_cast<double>(job.allocations) / (kRounds * kPacketsPerRound);
    std::printf("{\"job\":\"%s\",\"ns\":%.1f,\"allocations\":%g}\n", job.name, job.bestNs, each);
  }
  return 0;
}

}  // namespace
}  // namespace twinpet

int main() { return twinpet::race(); }
