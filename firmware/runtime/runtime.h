// All that generated code may use.
#pragma once

#include "runtime/array.h"
#include "runtime/check.h"
#include "runtime/integer.h"
#include "runtime/js.h"
#include "runtime/list.h"
#include "runtime/optional_ref.h"
#include "runtime/text.h"
#include "runtime/words.h"

namespace twinpet {

template <typename Signature>
using Predicate = Signature*;

}  // namespace twinpet
