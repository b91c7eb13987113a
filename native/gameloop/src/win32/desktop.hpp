#pragma once

#include <windows.h>

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "core/platform.hpp"
#include "core/session.hpp"
#include "win32/tick_window.hpp"

namespace gameloop::win32 {

class WindowsDesktop final : public Desktop {
public:
    // `on_uncloak` is called through this thread's pump when a window is no longer cloaked.
    WindowsDesktop(const Session& session, std::shared_ptr<TickLine> line, bool precise_timer,
                   WINEVENTPROC on_uncloak)
        : session_(session),
          line_(std::move(line)),
          precise_timer_(precise_timer),
          on_uncloak_(on_uncloak) {}
    ~WindowsDesktop() override;

    Nanos now() override;
    Visibility visibility(std::uint64_t window) override;
    bool another_program_is_active() override;
    std::shared_ptr<Display> display_of(std::uint64_t window) override;
    bool has_precise_timer() override { return precise_timer_; }

private:
    bool is_cloaked(HWND top_level);

    const Session& session_;
    std::shared_ptr<TickLine> line_;
    bool precise_timer_;
    WINEVENTPROC on_uncloak_;
    HWINEVENTHOOK uncloak_hook_ = nullptr;
    std::vector<std::pair<HMONITOR, std::weak_ptr<Display>>> displays_;
};

inline HWND to_window(std::uint64_t window) {
    return reinterpret_cast<HWND>(static_cast<std::uintptr_t>(window));
}

}  // namespace gameloop::win32
