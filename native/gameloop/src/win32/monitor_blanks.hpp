#pragma once

#include <windows.h>

#include <memory>

#include "core/platform.hpp"
#include "win32/tick_window.hpp"

namespace gameloop::win32 {

// Watches a monitor on a helper thread. That thread is never joined, since its wait may never
// return; one that is stuck is left to itself and replaced.
class MonitorBlanks final : public Blanks {
public:
    MonitorBlanks(HMONITOR monitor, std::shared_ptr<TickLine> line);
    ~MonitorBlanks() override;

    void listen_until(Nanos time, bool tick) override;
    std::optional<Nanos> take() override;

private:
    struct Shared;

    void start_thread();

    HMONITOR monitor_;
    std::shared_ptr<TickLine> line_;
    std::shared_ptr<Shared> shared_;
    Nanos patience_ = kSecond;
};

}  // namespace gameloop::win32
