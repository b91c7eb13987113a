#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "core/platform.hpp"
#include "core/ticks.hpp"

namespace gameloop {

// A monitor's output, used by the watching thread only.
class Output : public Interface {
public:
    // False on failure. It may also return at once, or never.
    virtual bool wait_for_blank() = 0;
};

// Passes the times of an output's blanks from a helper thread to the UI thread. The helper sleeps
// while nobody listens, and tries a broken output only now and then.
class BlankWatch final : public Blanks {
public:
    BlankWatch(Sleeper& sleeper, Ticks& ticks) : sleeper_(sleeper), ticks_(ticks) {}

    // The body of the helper thread. It returns after quit(), if the output's wait ever does.
    void run(Output& output);
    void quit();

    void listen_until(Nanos time, bool tick) override;
    std::optional<Nanos> take() override;
    // When the wait in progress began; kNever if there is none.
    Nanos waiting_since() const { return waiting_since_; }

private:
    bool report_next_blank(Output& output);

    Sleeper& sleeper_;
    Ticks& ticks_;
    std::atomic<Nanos> listen_until_ = 0;
    std::atomic<Nanos> waiting_since_ = kNever;
    std::atomic<bool> tick_ = false;
    std::atomic<bool> parked_ = false;
    std::atomic<bool> quitting_ = false;
    std::array<std::atomic<Nanos>, 128> reports_{};
    std::atomic<std::uint32_t> written_ = 0;
    std::atomic<std::uint32_t> taken_ = 0;
};

}  // namespace gameloop
