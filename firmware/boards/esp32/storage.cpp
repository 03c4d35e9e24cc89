// Records in NVS, and the data partitions. partitions.csv says where they lie.
#include <esp_partition.h>
#include <nvs.h>
#include <nvs_flash.h>

#include "app/board.h"
#include "boards/esp32/parts.h"

namespace {

constexpr const char* kSettingsPartition = "twinpet";
constexpr const char* kNamespace = "twinpet";

// NVS refuses the handle 0, so nothing is read or saved if none could be opened.
nvs_handle_t records = 0;

struct Mapped {
  const esp_partition_t* partition = nullptr;
  twinpet::Span<const uint8_t> bytes;

  bool holds(int32_t at, int32_t length) const {
    return partition != nullptr && at >= 0 && length <= bytes.length() - at;
  }
};
Mapped packs;
Mapped dances;

const Mapped& mapped(twinpet::board::Partition partition) {
  return partition == twinpet::board::Partition::kPacks ? packs : dances;
}

bool startSettingsPartition() {
  const esp_err_t status = nvs_flash_init_partition(kSettingsPartition);
  if (status != ESP_ERR_NVS_NO_FREE_PAGES && status != ESP_ERR_NVS_NEW_VERSION_FOUND) return status == ESP_OK;
  // It holds what some other firmware left there.
  return nvs_flash_erase_partition(kSettingsPartition) == ESP_OK &&
         nvs_flash_init_partition(kSettingsPartition) == ESP_OK;
}

// A launcher keeps its own table, which lacks our partition. Arduino has already started the default one.
void openRecords() {
  const char* partition = startSettingsPartition() ? kSettingsPartition : NVS_DEFAULT_PART_NAME;
  nvs_open_from_partition(partition, kNamespace, NVS_READWRITE, &records);
}

// Under a launcher there may be no such partition.
Mapped mapPartition(esp_partition_subtype_t subtype, const char* label) {
  const esp_partition_t* partition = esp_partition_find_first(ESP_PARTITION_TYPE_DATA, subtype, label);
  const void* bytes = nullptr;
  spi_flash_mmap_handle_t handle = 0;
  if (partition == nullptr ||
      esp_partition_mmap(partition, 0, partition->size, SPI_FLASH_MMAP_DATA, &bytes, &handle) != ESP_OK)
    return {};
  return {partition, {static_cast<const uint8_t*>(bytes), static_cast<int32_t>(partition->size)}};
}

}  // namespace

namespace twinpet::esp32 {

void openStorage() {
  openRecords();
  packs = mapPartition(ESP_PARTITION_SUBTYPE_DATA_SPIFFS, nullptr);
  dances = mapPartition(ESP_PARTITION_SUBTYPE_ANY, "dances");
}

}  // namespace twinpet::esp32

namespace twinpet::board {

int32_t loadRecord(const char* name, Span<char> buffer) {
  size_t length = 0;
  if (nvs_get_blob(records, name, nullptr, &length) != ESP_OK) return 0;
  const bool fits = length <= static_cast<size_t>(buffer.length());
  if (fits && nvs_get_blob(records, name, buffer.begin(), &length) != ESP_OK) return 0;
  return static_cast<int32_t>(length);
}

bool saveRecord(const char* name, std::string_view record) {
  const esp_err_t status =
      record.empty() ? nvs_erase_key(records, name) : nvs_set_blob(records, name, record.data(), record.size());
  const bool wasAbsent = record.empty() && status == ESP_ERR_NVS_NOT_FOUND;
  return wasAbsent || (status == ESP_OK && nvs_commit(records) == ESP_OK);
}

// ESP-IDF drops the cache of a mapped page as it erases or writes it, so the mapping never shows old bytes.
Span<const uint8_t> dataFlash(Partition partition) { return mapped(partition).bytes; }

bool eraseSector(Partition partition, int32_t at) {
  const Mapped& data = mapped(partition);
  return data.holds(at, kSectorBytes) && esp_partition_erase_range(data.partition, at, kSectorBytes) == ESP_OK;
}

bool writeFlash(Partition partition, int32_t at, Span<const uint8_t> bytes) {
  const Mapped& data = mapped(partition);
  if (!data.holds(at, bytes.length())) return false;
  return bytes.length() == 0 || esp_partition_write(data.partition, at, bytes.begin(), bytes.length()) == ESP_OK;
}

}  // namespace twinpet::board
