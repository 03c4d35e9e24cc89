#pragma once

#include "generated/spec/wifi.h"
#include "generated/ui/phrases/setup_phrases.h"

namespace twinpet::app {

constexpr SetupPhrase phraseOf(JoinFault fault) {
  if (fault == JoinFault::kNotFound) return SetupPhrase::kNotFound;
  if (fault == JoinFault::kOldSecurity) return SetupPhrase::kOldSecurity;
  if (fault == JoinFault::kEnterprise) return SetupPhrase::kEnterprise;
  if (fault == JoinFault::kPassword) return SetupPhrase::kWrongPassword;
  return fault == JoinFault::kNotStored ? SetupPhrase::kNotStored : SetupPhrase::kNoAnswer;
}

}  // namespace twinpet::app
