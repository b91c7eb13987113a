#pragma once

// Threads and locks straight from Windows. MinGW's standard ones keep handles and thread-local
// slots that they never give back, which a host that unloads this DLL would run out of.

#include <functional>
#include <memory>

#include "core/platform.hpp"
#include "win32/system.hpp"
#include "win32/timer.hpp"

namespace gameloop::win32 {

class Mutex {
public:
    void lock() { AcquireSRWLockExclusive(&lock_); }
    bool try_lock() { return TryAcquireSRWLockExclusive(&lock_) != 0; }
    void unlock() { ReleaseSRWLockExclusive(&lock_); }

private:
    SRWLOCK lock_ = SRWLOCK_INIT;
};

// A helper whose work is brief and urgent. It keeps the DLL loaded until it ends, so it need not be
// joined.
class HelperThread {
public:
    explicit HelperThread(std::function<void()> body);

    void join();

private:
    std::shared_ptr<void> body_ended_ = create_event();
    UniqueHandle handle_;
};

class EventSleeper final : public Sleeper {
public:
    Nanos now() override;
    void sleep_until(Nanos time) override;
    void interrupt() override { SetEvent(interruption_.get()); }

private:
    Timer timer_;
    UniqueHandle interruption_ = create_event();
};

}  // namespace gameloop::win32
