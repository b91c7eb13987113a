#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "core/platform.hpp"
#include "win32/thread.hpp"
#include "win32/tick_window.hpp"

namespace gameloop::win32 {

// Waits for a pacing handle on a helper thread, since a modal loop waits for messages only.
class HandleSignals final : public Signals {
public:
    // Throws unless `handle` is open. Takes a duplicate, so that the program may close its own.
    static UniqueHandle duplicate(std::uint64_t handle);
    // Whether `handle` is still the object that `copy` was taken from. Its value may have been
    // reused.
    static bool is_same_object(std::uint64_t handle, HANDLE copy);

    HandleSignals(UniqueHandle handle, std::shared_ptr<TickLine> line);
    ~HandleSignals() override { stop_listening(); }

    void listen() override;
    void stop_listening() override;
    bool holds_signal() override { return state_ == State::holding; }
    void use_signal() override { state_ = State::resting; }
    bool has_failed() override { return state_ == State::failed; }

private:
    enum class State { resting, listening, holding, failed };

    void run();

    UniqueHandle handle_;
    std::shared_ptr<TickLine> line_;
    UniqueHandle changed_ = create_event();
    std::atomic<State> state_ = State::resting;
    std::atomic<bool> quitting_ = false;
    std::optional<HelperThread> thread_;
};

}  // namespace gameloop::win32
