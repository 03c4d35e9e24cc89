#pragma once

// Marks a function that desktop/simulator provides.
#define HOST(name) [[clang::import_module("board"), clang::import_name(#name)]]
