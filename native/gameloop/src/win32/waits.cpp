#include "win32/waits.hpp"

#include <utility>

#include "win32/clock.hpp"

namespace gameloop::win32 {

Nanos DeafWaits::now() {
    return win32::now();
}

bool DeafWaits::sleep_until(Nanos time) {
    if (WaitForSingleObject(timer_.set(time), INFINITE) == WAIT_FAILED) {
        throw_last_error("WaitForSingleObject");
    }
    return true;
}

void DeafWaits::spin_until(Nanos time) {
    // Yielding the core instead can lose it for a whole time slice.
    while (win32::now() < time) {
        YieldProcessor();
    }
}

bool ListeningWaits::sleep_until(Nanos time) {
    HANDLE due = timer().set(time);
    const DWORD flags = std::exchange(only_new_messages_, false) ? 0 : MWMO_INPUTAVAILABLE;
    const DWORD result = MsgWaitForMultipleObjectsEx(1, &due, INFINITE, QS_ALLINPUT, flags);
    if (result == WAIT_FAILED) {
        throw_last_error("MsgWaitForMultipleObjectsEx");
    }
    interrupted_ = result != WAIT_OBJECT_0;
    return !interrupted_;
}

}  // namespace gameloop::win32
