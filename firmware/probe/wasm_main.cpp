// The probe as WebAssembly. The desktop writes a request in place, calls `answer`, and reads the reply.
#include "probe/probe.h"

namespace {

twinpet::probe::Request pendingRequest{};
std::string_view lastReply;

}  // namespace

[[clang::export_name("request")]] void* probeRequest() { return &pendingRequest; }

[[clang::export_name("answer")]] size_t probeAnswer() {
  lastReply = twinpet::probe::answer(pendingRequest);
  return lastReply.size();
}

[[clang::export_name("reply")]] const char* probeReply() { return lastReply.data(); }
