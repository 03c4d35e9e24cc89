#pragma once

#include <string_view>

#include "app/board.h"
#include "generated/ui/phrases/setup_phrases.h"

namespace twinpet::app {

// From the least telling to the most.
enum class JoinFault : uint8_t { kNone, kNotFound, kNoAnswer, kOldSecurity, kEnterprise, kPassword, kNotStored };

constexpr JoinFault joinFaultOf(board::WifiFault fault) {
  if (fault == board::WifiFault::kPassword) return JoinFault::kPassword;
  if (fault == board::WifiFault::kOldSecurity) return JoinFault::kOldSecurity;
  if (fault == board::WifiFault::kEnterprise) return JoinFault::kEnterprise;
  return fault == board::WifiFault::kNotFound ? JoinFault::kNotFound : JoinFault::kNoAnswer;
}

struct JoinCause {
  SetupPhrase shown;
  std::string_view logged;
};

constexpr JoinCause causeOf(JoinFault fault) {
  switch (fault) {
    case JoinFault::kNotFound:
      return {SetupPhrase::kNotFound, "not found; it may be out of range, or 5 GHz only"};
    case JoinFault::kOldSecurity:
      return {SetupPhrase::kOldSecurity, "it uses WEP or WPA1; set the router to WPA2 or WPA3"};
    case JoinFault::kEnterprise:
      return {SetupPhrase::kEnterprise, "it wants a user name (802.1X), which is not supported"};
    case JoinFault::kPassword:
      return {SetupPhrase::kWrongPassword, "the password is probably wrong"};
    case JoinFault::kNotStored:
      return {SetupPhrase::kNotStored, "it could not be saved"};
    default:
      return {SetupPhrase::kNoAnswer, "no answer; try nearer the router"};
  }
}

}  // namespace twinpet::app
