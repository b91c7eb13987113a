#include "core/signal_pacing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gameloop {
namespace {

// No swap chain queues more frames, so a handle that gives more does not depend on rendering.
constexpr int kDeepestSwapChain = 16;
constexpr Nanos kLongestSilence = 100 * kMillisecond;

}  // namespace

void SignalPacing::set(std::unique_ptr<Signals> signals) {
    stop();
    signals_ = std::move(signals);
    unrendered_ = 0;
    fell_silent_ = used_signal_ = active_ = false;
}

void SignalPacing::stop() {
    if (signals_) {
        signals_->stop_listening();
    }
    deadline_ = kNever;
}

void SignalPacing::plan(Nanos now, bool hidden, bool wanted, double period) {
    active_ = signals_ && !signals_->has_failed();
    hidden_ = hidden;
    if (!active_ || !wanted) {
        deadline_ = kNever;
        return;
    }
    signals_->listen();
    if (signals_->holds_signal() || (fell_silent_ && !hidden)) {
        deadline_ = std::min(deadline_, now);
    } else if (unrendered_ > 0 && unrendered_ <= kDeepestSwapChain) {
        deadline_ = last_frame_ + (fell_silent_ ? std::llround(period) : kLongestSilence);
    } else {
        deadline_ = kNever;
    }
}

void SignalPacing::begin_frame(Nanos now) {
    const bool repays = fell_silent_ && !hidden_;
    used_signal_ = !repays && signals_->holds_signal();
    if (used_signal_) {
        signals_->use_signal();
    }
    fell_silent_ = !used_signal_;
    last_frame_ = now;
    deadline_ = kNever;
}

void SignalPacing::end_frame(bool rendered) {
    if (std::exchange(used_signal_, false)) {
        unrendered_ = rendered ? 0 : std::min(unrendered_ + 1, kDeepestSwapChain + 1);
    } else if (rendered && unrendered_ > 0) {
        --unrendered_;
    }
    fell_silent_ = fell_silent_ && unrendered_ > 0;
}

}  // namespace gameloop
