#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "core/blank_grid.hpp"
#include "core/platform.hpp"

namespace gameloop {

// One monitor, as the loops of one thread know it.
class Display {
public:
    explicit Display(std::unique_ptr<Blanks> blanks) : blanks_(std::move(blanks)) {}

    // Brings the grid up to date.
    void poll() {
        while (const std::optional<Nanos> report = blanks_->take()) {
            grid_.add(*report, latest_report_ >= listening_since_);
            latest_report_ = *report;
        }
    }

    void listen(Nanos now, Nanos duration, bool tick) {
        if (now > listening_until_) {
            listening_since_ = now;
        }
        listening_until_ = std::max(listening_until_, now + duration);
        ticking_until_ = tick ? listening_until_ : ticking_until_;
        blanks_->listen_until(listening_until_, now < ticking_until_);
    }

    const BlankGrid& grid() const { return grid_; }

private:
    std::unique_ptr<Blanks> blanks_;
    BlankGrid grid_;
    Nanos latest_report_ = 0;
    Nanos listening_since_ = 0;
    Nanos listening_until_ = 0;
    Nanos ticking_until_ = 0;
};

}  // namespace gameloop
