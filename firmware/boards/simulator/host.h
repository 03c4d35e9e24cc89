#pragma once

// Marks a function that desktop/device/simulator provides.
#define HOST(name) [[clang::import_module("board"), clang::import_name(#name)]]
