#include "win32/monitor_blanks.hpp"

#include <utility>

#include "core/blank_watch.hpp"
#include "win32/clock.hpp"
#include "win32/dxgi_output.hpp"
#include "win32/thread.hpp"

namespace gameloop::win32 {

struct MonitorBlanks::Shared {
    explicit Shared(std::shared_ptr<TickLine> tick_line) : line(std::move(tick_line)) {}

    std::shared_ptr<TickLine> line;
    EventSleeper sleeper;
    BlankWatch watch{sleeper, line->ticks};
};

MonitorBlanks::MonitorBlanks(HMONITOR monitor, std::shared_ptr<TickLine> line)
    : monitor_(monitor), line_(std::move(line)) {
    start_thread();
}

MonitorBlanks::~MonitorBlanks() {
    shared_->watch.quit();
}

void MonitorBlanks::listen_until(Nanos time, bool tick) {
    if (shared_->watch.waiting_since() < now() - patience_) {
        // Doubling keeps the stuck threads few, however long the fault lasts.
        patience_ *= 2;
        shared_->watch.quit();
        start_thread();
    }
    shared_->watch.listen_until(time, tick);
}

std::optional<Nanos> MonitorBlanks::take() {
    return shared_->watch.take();
}

void MonitorBlanks::start_thread() {
    shared_ = std::make_shared<Shared>(line_);
    const HelperThread thread([shared = shared_, monitor = monitor_] {
        DxgiOutput output(monitor);
        shared->watch.run(output);
    });
}

}  // namespace gameloop::win32
