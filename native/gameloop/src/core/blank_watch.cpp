#include "core/blank_watch.hpp"

namespace gameloop {
namespace {

// A wait this short did not wait, as when the monitor sleeps. A healthy one that began just before
// a blank looks the same, so it takes several in a row to count as broken.
constexpr Nanos kNoWait = 400 * kMicrosecond;
constexpr int kMostFailuresInARow = 3;
constexpr Nanos kRetry = 200 * kMillisecond;

}  // namespace

void BlankWatch::run(Output& output) {
    int failures = 0;
    while (!quitting_) {
        parked_ = true;
        if (sleeper_.now() >= listen_until_) {
            sleeper_.sleep_until(kNever);
            continue;
        }
        parked_ = false;
        failures = report_next_blank(output) ? 0 : failures + 1;
        if (failures >= kMostFailuresInARow) {
            failures = 0;
            sleeper_.sleep_until(sleeper_.now() + kRetry);
        }
    }
}

void BlankWatch::quit() {
    quitting_ = true;
    sleeper_.interrupt();
}

void BlankWatch::listen_until(Nanos time, bool tick) {
    tick_ = tick;
    listen_until_ = time;
    if (parked_.exchange(false)) {
        sleeper_.interrupt();
    }
}

std::optional<Nanos> BlankWatch::take() {
    if (taken_ == written_) {
        return std::nullopt;
    }
    const Nanos report = reports_[taken_ % reports_.size()];
    ++taken_;
    return report;
}

bool BlankWatch::report_next_blank(Output& output) {
    const Nanos start = sleeper_.now();
    waiting_since_ = start;
    const bool waited = output.wait_for_blank();
    const Nanos now = sleeper_.now();
    waiting_since_ = kNever;
    if (!waited || now - start < kNoWait) {
        return false;
    }
    if (written_ - taken_ < reports_.size()) {
        reports_[written_ % reports_.size()] = now;
        ++written_;
    }
    if (tick_ && !quitting_) {
        ticks_.send(now);
    }
    return true;
}

}  // namespace gameloop
