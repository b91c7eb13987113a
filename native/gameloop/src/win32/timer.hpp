#pragma once

#include "core/time.hpp"
#include "win32/system.hpp"

namespace gameloop::win32 {

// A waitable timer, of high resolution where Windows has one.
class Timer {
public:
    Timer();

    // Returns a handle that is signalled from `time` on.
    HANDLE set(Nanos time);
    bool is_precise() const { return precise_; }

private:
    UniqueHandle handle_;
    bool precise_;
};

}  // namespace gameloop::win32
