#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>

#include "core/platform.hpp"
#include "core/ticks.hpp"

namespace gameloop {

// Lets real threads sleep on a clock that the test moves, and counts their ticks.
class ManualClock final : public Sleeper, public TickChannel {
public:
    Nanos now() override { return time_; }

    void sleep_until(Nanos time) override {
        std::unique_lock lock(mutex_);
        asleep_until = time;
        changed_.notify_all();
        changed_.wait(lock, [&] { return interrupted_ || time_ >= time; });
        interrupted_ = false;
        asleep_until = 0;
    }

    void interrupt() override {
        change([&] { interrupted_ = true, ++interruptions; });
    }

    bool post_tick() override {
        const bool accepted = accepts;
        ticks.note_arrival();
        change([&] { ++posts; });
        return accepted;
    }
    void send_tick() override {}

    void advance_to(Nanos time) {
        change([&] { time_ = time; });
    }

    bool eventually(const std::function<bool()>& condition) {
        std::unique_lock lock(mutex_);
        return changed_.wait_for(lock, std::chrono::seconds(60), condition);
    }

    Ticks ticks{*this};
    std::atomic<int> posts = 0;
    std::atomic<int> interruptions = 0;
    std::atomic<Nanos> asleep_until = 0;
    std::atomic<bool> accepts = true;

private:
    void change(const std::function<void()>& action) {
        const std::scoped_lock lock(mutex_);
        action();
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<Nanos> time_ = 0;
    bool interrupted_ = false;
};

}  // namespace gameloop
