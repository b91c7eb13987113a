#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "core/settings.hpp"
#include "simulation/ui_thread.hpp"

namespace gameloop::simulation {

// A loop on a UiThread that records its callbacks.
class RecordedLoop {
public:
    struct Call {
        Nanos at = 0;
        gl_frame frame{};
    };

    explicit RecordedLoop(UiThread& thread) : thread_(thread) {
        gl_loop_settings settings = default_settings();
        settings.owner_window = 1;
        settings.user = this;
        settings.update = [](void* user, const gl_frame* frame) {
            auto* self = static_cast<RecordedLoop*>(user);
            return self->record(self->updates, *frame, self->on_update);
        };
        settings.render = [](void* user, const gl_frame* frame) {
            auto* self = static_cast<RecordedLoop*>(user);
            return self->record(self->renders, *frame, self->on_render);
        };
        loop = std::make_shared<Loop>(settings);
        thread_.dispatcher.add(loop);
    }
    RecordedLoop(const RecordedLoop&) = delete;
    RecordedLoop& operator=(const RecordedLoop&) = delete;
    ~RecordedLoop() { thread_.dispatcher.remove(*loop); }

    template <typename Value, typename From>
    void set(Value gl_loop_settings::* setting, From value) {
        gl_loop_settings settings = loop->settings();
        settings.*setting = static_cast<Value>(value);
        loop->configure(settings);
        changed();
    }
    void set_rates(double frame_rate_hz, double update_rate_hz) {
        set(&gl_loop_settings::frame_rate_hz, frame_rate_hz);
        set(&gl_loop_settings::update_rate_hz, update_rate_hz);
    }
    void start() { loop->start(), changed(); }
    void stop() { loop->stop(), changed(); }
    void step() { loop->step(), changed(); }
    void request_frame() { loop->request_frame(), changed(); }
    gl_loop_statistics statistics() const { return loop->statistics(thread_.now()); }

    Nanos game_time() const { return updates.empty() ? 0 : updates.back().frame.total_ns; }

    std::shared_ptr<Loop> loop;
    std::function<void()> on_update;
    std::function<void()> on_render;
    std::vector<Call> updates;
    std::vector<Call> renders;

private:
    void changed() { thread_.dispatcher.on_changed(*loop); }

    std::int32_t record(std::vector<Call>& calls, const gl_frame& frame,
                        const std::function<void()>& then) {
        calls.push_back({thread_.now(), frame});
        if (then) {
            then();
        }
        return 0;
    }

    UiThread& thread_;
};

}  // namespace gameloop::simulation
