#pragma once

#include <cstdint>

#include "core/platform.hpp"

namespace gameloop::win32 {

std::int64_t counter();
std::int64_t counter_frequency();
Nanos now();

class SystemClock final : public Clock {
public:
    Nanos now() override { return win32::now(); }
};

}  // namespace gameloop::win32
