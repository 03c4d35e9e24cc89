#pragma once

#include "app/board.h"
#include "runtime/integer.h"
#include "runtime/writer.h"

namespace twinpet::app {

// Holds text until the port takes it. While nobody reads, what does not fit is dropped rather than waited for.
class SerialOutput {
 public:
  Writer& out() { return writer_; }
  [[nodiscard]] bool isEmpty() const { return writer_.text().empty(); }
  // How many more bytes it can hold.
  [[nodiscard]] int32_t room() const { return buffer_.length() - bytesIn(writer_.text()); }

  void flush() {
    if (!isEmpty()) writer_.consume(board::writeSerial(writer_.text()));
  }

 private:
  Array<char, 3072> buffer_{};
  Writer writer_{buffer_};
};

}  // namespace twinpet::app
