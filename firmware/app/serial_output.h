#pragma once

#include "app/board.h"
#include "runtime/writer.h"

namespace twinpet::app {

// Holds text until the port takes it. While nobody reads, what does not fit is dropped rather than waited for.
class SerialOutput {
 public:
  Writer& out() { return writer_; }

  void flush() {
    if (!writer_.text().empty()) writer_.consume(board::writeSerial(writer_.text()));
  }

 private:
  Array<char, 1536> buffer_{};
  Writer writer_{buffer_};
};

}  // namespace twinpet::app
