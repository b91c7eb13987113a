#pragma once

#include <windows.h>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <functional>

#include "gameloop.h"

constexpr std::int64_t kMillisecond = 1'000'000;
// Under the period of the slowest loop, so that a frame at 0.1 Hz cannot satisfy a wait.
constexpr std::int64_t kPatience = 8000 * kMillisecond;

// Waits without pumping.
inline bool wait_until(const std::function<bool()>& done) {
    for (const std::int64_t give_up = gl_timer_now_ns() + kPatience; gl_timer_now_ns() < give_up;
         Sleep(1)) {
        if (done()) {
            return true;
        }
    }
    return false;
}

// Whether a call failed with this status, and a message that names the argument.
inline testing::AssertionResult refused(gl_status status, gl_status expected,
                                        const char* argument) {
    const std::string message = gl_last_error();
    if (status == expected && gl_last_error_argument() == std::string(argument) &&
        message == argument + std::string(" ") + gl_last_error_cause()) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "status " << status << ": " << message;
}

// A stopped loop on the test's thread, whose real message queue starts out empty.
class DllTest : public testing::Test {
protected:
    void SetUp() override {
        MSG message;
        while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) {
        }
        ASSERT_EQ(gl_loop_default_settings(&settings, sizeof settings), GAMELOOP_OK);
        settings.user = this;
        settings.update = [](void* user, const gl_frame*) {
            ++static_cast<DllTest*>(user)->updates;
            return 0;
        };
        settings.render = [](void* user, const gl_frame*) {
            auto* self = static_cast<DllTest*>(user);
            ++self->renders;
            return self->on_render ? self->on_render() : 0;
        };
        ASSERT_EQ(gl_loop_create(&settings, &loop), GAMELOOP_OK);
    }

    void TearDown() override { gl_loop_destroy(loop); }

    void start() {
        ASSERT_EQ(gl_loop_set_settings(loop, &settings), GAMELOOP_OK) << gl_last_error();
        ASSERT_EQ(gl_loop_start(loop), GAMELOOP_OK);
    }

    // Pumps until the condition holds, or fails. Without `idle` it is a modal pump.
    static testing::AssertionResult pump_until(const std::function<bool()>& done,
                                               bool idle = true) {
        const std::int64_t give_up = gl_timer_now_ns() + kPatience;
        while (!done()) {
            if (gl_timer_now_ns() > give_up) {
                return testing::AssertionFailure() << "the condition never held";
            }
            MSG message;
            if (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) {
                DispatchMessageW(&message);
                continue;
            }
            if (idle) {
                gl_run_idle_loop();
            }
            MsgWaitForMultipleObjectsEx(0, nullptr, 50, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
        }
        return testing::AssertionSuccess();
    }

    static void pump_for(std::int64_t duration, bool idle = true) {
        const std::int64_t end = gl_timer_now_ns() + duration;
        ASSERT_TRUE(pump_until([&] { return gl_timer_now_ns() >= end; }, idle));
    }

    gl_loop_state state() const {
        gl_loop_state result{};
        EXPECT_EQ(gl_loop_get_state(loop, &result), GAMELOOP_OK);
        return result;
    }

    gl_loop_settings settings{};
    gl_loop loop = 0;
    std::function<std::int32_t()> on_render;
    int updates = 0;
    int renders = 0;
};
