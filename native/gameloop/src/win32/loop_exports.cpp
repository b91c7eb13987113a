#include <limits>

#include "core/sized_structs.hpp"
#include "win32/clock.hpp"
#include "win32/export.hpp"
#include "win32/handle_signals.hpp"
#include "win32/ui_thread.hpp"

using namespace gameloop;
using namespace gameloop::win32;

namespace {

struct LoopEntry {
    std::shared_ptr<Loop> loop;
    // Only compared, so that no other thread ever holds, and ends up destroying, a UiThread.
    const UiThread* thread;
    std::shared_ptr<TickLine> line;
    HANDLE pacing_copy = nullptr;  // owned by the loop
};

Handles<LoopEntry> loops("loop", 1);

// Runs an export that belongs on the loop's thread.
template <typename Body>
gl_status with_loop(gl_loop handle, Body body) {
    return run_export([&] {
        const auto entry = loops.get(handle);
        const auto thread = UiThread::current();
        if (thread.get() != entry->thread) {
            throw quatd::StatusError(GAMELOOP_WRONG_THREAD, "loop", "belongs to another thread");
        }
        body(*entry->loop, *thread);
    });
}

// The same, for an export that may move the loop's next frame.
template <typename Body>
gl_status change_loop(gl_loop handle, Body body) {
    return with_loop(handle, [&](Loop& loop, UiThread& thread) {
        body(loop);
        thread.dispatcher().on_changed(loop);
        if (thread.dispatcher().waits_for_a_window()) {
            thread.messages().watch_sent_messages();
        }
    });
}

// Settings that have been checked, so that applying them changes all or nothing.
class NewSettings {
public:
    explicit NewSettings(const gl_loop_settings* given,
                         const gl_loop_settings& present = default_settings(),
                         HANDLE pacing_copy = nullptr)
        : settings_(read_settings(given)) {
        check_settings(settings_);
        // An owner that is already in use may have been destroyed since, which is no reason to
        // refuse.
        const uint64_t owner = settings_.owner_window;
        if (owner != 0 && owner != GAMELOOP_WINDOW_PENDING && owner != GAMELOOP_WINDOW_CLOSED &&
            owner != present.owner_window && !IsWindow(to_window(owner))) {
            throw quatd::StatusError(GAMELOOP_INVALID_ARGUMENT, "owner_window", "is not a window");
        }
        if (pacing_copy && settings_.pacing_handle == reinterpret_cast<uintptr_t>(pacing_copy)) {
            settings_.pacing_handle = present.pacing_handle;
            return;
        }
        changes_pacing_ = settings_.pacing_handle != present.pacing_handle ||
                          (pacing_copy != nullptr &&
                           !HandleSignals::is_same_object(settings_.pacing_handle, pacing_copy));
        if (changes_pacing_ && settings_.pacing_handle != 0) {
            pacing_handle_ = HandleSignals::duplicate(settings_.pacing_handle);
        }
    }

    void apply_to(LoopEntry& entry) {
        if (changes_pacing_) {
            HANDLE copy = pacing_handle_.get();
            entry.loop->set_signals(
                copy ? std::make_unique<HandleSignals>(std::move(pacing_handle_), entry.line)
                     : nullptr);
            entry.pacing_copy = copy;
        }
        entry.loop->configure(settings_);
    }

private:
    gl_loop_settings settings_;
    bool changes_pacing_ = false;
    UniqueHandle pacing_handle_;
};

}  // namespace

gl_status gl_loop_default_settings(gl_loop_settings* settings, uint32_t struct_size) {
    return run_export([&] { write_settings(default_settings(), settings, struct_size); });
}

gl_status gl_loop_check_settings(const gl_loop_settings* settings) {
    return run_export([&] { const NewSettings checked(settings); });
}

gl_status gl_loop_create(const gl_loop_settings* settings, gl_loop* loop) {
    return run_export([&] {
        NewSettings checked(settings);
        check_not_null("loop", loop);
        const auto created = std::make_shared<Loop>(default_settings());
        const auto thread = UiThread::add(created);
        const auto entry =
            std::make_shared<LoopEntry>(LoopEntry{created, thread.get(), thread->tick_line()});
        checked.apply_to(*entry);
        *loop = loops.add(entry);
    });
}

gl_status gl_loop_start(gl_loop loop) {
    return change_loop(loop, [](Loop& found) { found.start(); });
}

gl_status gl_loop_stop(gl_loop loop) {
    return change_loop(loop, [](Loop& found) { found.stop(); });
}

gl_status gl_loop_destroy(gl_loop loop) {
    return with_loop(loop, [&](Loop& found, UiThread& thread) {
        loops.remove(loop);
        thread.remove(found);
    });
}

gl_status gl_loop_abandon(gl_loop loop) {
    return run_export([&] {
        const auto entry = loops.remove(loop);
        entry->loop->abandon();
        entry->line->ticks.send(now());
    });
}

gl_status gl_loop_get_settings(gl_loop loop, gl_loop_settings* settings, uint32_t struct_size) {
    return with_loop(loop, [&](const Loop& found, UiThread&) {
        gl_loop_settings present = found.settings();
        // The program may have closed its own handle, and must be able to pass these back.
        present.pacing_handle = reinterpret_cast<uintptr_t>(loops.get(loop)->pacing_copy);
        write_settings(present, settings, struct_size);
    });
}

gl_status gl_loop_set_settings(gl_loop loop, const gl_loop_settings* settings) {
    return change_loop(loop, [&](const Loop& found) {
        const auto entry = loops.get(loop);
        NewSettings(settings, found.settings(), entry->pacing_copy).apply_to(*entry);
    });
}

gl_status gl_loop_step(gl_loop loop) {
    return change_loop(loop, [](Loop& found) { found.step(); });
}

gl_status gl_loop_advance(gl_loop loop, int64_t duration_ns) {
    return change_loop(loop, [&](Loop& found) {
        if (duration_ns < 0 || duration_ns > 86'400 * kSecond) {
            throw quatd::StatusError(GAMELOOP_INVALID_ARGUMENT, "duration_ns",
                                     "must not be negative or over a day");
        }
        SystemClock clock;
        found.advance(clock, duration_ns);
    });
}

gl_status gl_loop_request_frame(gl_loop loop) {
    return run_export([&] {
        const auto entry = loops.get(loop);
        if (!entry->loop->request_frame()) {
            return;
        }
        if (const auto thread = UiThread::current(); thread.get() == entry->thread) {
            thread->dispatcher().on_changed(*entry->loop);
        } else {
            entry->line->ticks.send(now());
        }
    });
}

gl_status gl_loop_get_state(gl_loop loop, gl_loop_state* state) {
    return with_loop(loop, [&](const Loop& found, UiThread&) {
        check_not_null("state", state);
        *state = found.state();
    });
}

gl_status gl_loop_get_display(gl_loop loop, gl_loop_display* display, uint32_t struct_size) {
    return with_loop(loop, [&](const Loop& found, UiThread&) {
        write_display(found.display(), display, struct_size);
    });
}

gl_status gl_loop_get_statistics(gl_loop loop, gl_loop_statistics* statistics) {
    return with_loop(loop, [&](const Loop& found, UiThread&) {
        check_not_null("statistics", statistics);
        *statistics = found.statistics(now());
    });
}

gl_status gl_loop_get_recent_frames(gl_loop loop, gl_frame_timing* frames, int32_t capacity,
                                    int32_t* count) {
    return with_loop(loop, [&](const Loop& found, UiThread&) {
        check_not_null("frames", frames);
        check_range("capacity", capacity, 0, std::numeric_limits<int32_t>::max());
        check_not_null("count", count);
        *count = static_cast<int32_t>(
            found.log().copy_recent({frames, static_cast<std::size_t>(capacity)}));
    });
}
