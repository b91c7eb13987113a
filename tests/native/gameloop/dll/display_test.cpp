// The real Windows path to the blanks, in real time, against the stand-in dxgi.dll.

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "dll/fixture.hpp"
#include "dll/process.hpp"
#include "stand_in_dxgi.h"

namespace {

template <typename Function>
Function* stand_in(const char* name) {
    HMODULE module = LoadLibraryW((program_folder() / "stand-in" / "dxgi.dll").c_str());
    return std::bit_cast<Function*>(GetProcAddress(module, name));
}

class Display : public DllTest {
protected:
    void SetUp() override {
        DllTest::SetUp();
        set_fault(STAND_IN_HEALTHY);
        set_grid(75, 0);
        ShowWindow(window, SW_SHOWNOACTIVATE);
        settings.owner_window = reinterpret_cast<std::uintptr_t>(window);
        settings.sync_to_display = 1;
        settings.frame_rate_hz = 40;
    }

    void TearDown() override {
        DllTest::TearDown();
        DestroyWindow(window);
    }

    gl_loop_display display() const {
        gl_loop_display result{};
        EXPECT_EQ(gl_loop_get_display(loop, &result, sizeof result), GAMELOOP_OK);
        return result;
    }

    testing::AssertionResult locks_to(double rate_hz, int stride = 1) {
        return pump_until([&] {
                   return display().refreshes_per_frame == stride &&
                          std::abs(display().refresh_rate_hz / rate_hz - 1) < 5e-4;
               })
               << "; measured " << display().refresh_rate_hz << " Hz";
    }

    decltype(&stand_in_set_grid) set_grid =
        stand_in<decltype(stand_in_set_grid)>("stand_in_set_grid");
    decltype(&stand_in_set_fault) set_fault =
        stand_in<decltype(stand_in_set_fault)>("stand_in_set_fault");
    decltype(&stand_in_wait_count) waits =
        stand_in<decltype(stand_in_wait_count)>("stand_in_wait_count");
    HWND window = create_window();
};

TEST_F(Display, FramesAreWholeRefreshesApartInEitherPump) {
    std::vector<double> errors;
    settings.user = &errors;
    settings.update = nullptr;
    settings.render = [](void* user, const gl_frame* frame) {
        static_cast<std::vector<double>*>(user)->push_back(
            std::abs(frame->delta_seconds - 1.0 / 75));
        return 0;
    };
    start();
    ASSERT_TRUE(locks_to(75));
    for (const bool idle : {true, false}) {
        errors.clear();
        ASSERT_TRUE(pump_until([&] { return errors.size() >= 60; }, idle));
        std::ranges::sort(errors);
        EXPECT_LT(errors[errors.size() / 2], 50e-6);
    }
}

TEST_F(Display, AFractionOfTheRateLocksWithoutBeingAskedAndANewModeIsFollowed) {
    settings.sync_to_display = 0;
    settings.frame_rate_hz = 25;
    start();
    ASSERT_TRUE(locks_to(75, 3));
    set_grid(100, 3 * kMillisecond);
    ASSERT_TRUE(locks_to(100, 4));
    set_grid(60, 0);
    EXPECT_TRUE(pump_until(
        [&] { return !state().synced && std::abs(display().refresh_rate_hz - 60) < 0.1; }));
}

TEST_F(Display, AfterAnyFaultTheTimerTakesOverCheaplyAndTheLockComesBack) {
    start();
    for (const int fault :
         {STAND_IN_WAIT_FAILS, STAND_IN_WAIT_RETURNS_AT_ONCE, STAND_IN_WAIT_BLOCKS,
          STAND_IN_WAIT_NEVER_RETURNS, STAND_IN_NO_OUTPUT_MATCHES}) {
        SCOPED_TRACE(fault);
        ASSERT_TRUE(locks_to(75));
        set_fault(fault);
        // 100 ms hold eight frames, and a busy machine only makes them fewer.
        const int last_locked = renders + 8;
        ASSERT_TRUE(pump_until([&] { return renders > last_locked; }));
        EXPECT_FALSE(state().synced);

        const std::int64_t waits_before = waits();
        const std::int64_t began = gl_timer_now_ns();
        ASSERT_TRUE(pump_until([&] { return renders > last_locked + 12; }));
        EXPECT_LT(waits() - waits_before, 6 + (gl_timer_now_ns() - began) / (50 * kMillisecond));
        set_fault(STAND_IN_HEALTHY);
    }
    EXPECT_TRUE(locks_to(75));
}

TEST_F(Display, AtRestNothingWaitsAndAfterwardsNoThreadIsLeft) {
    const int threads = thread_count();
    start();
    ASSERT_TRUE(locks_to(75));
    settings.on_demand = 1;
    start();
    pump_for(400 * kMillisecond);
    const std::int64_t at_rest = waits();
    pump_for(200 * kMillisecond);
    EXPECT_EQ(waits(), at_rest);

    ASSERT_EQ(gl_loop_stop(loop), GAMELOOP_OK);
    EXPECT_TRUE(pump_until([&] { return thread_count() <= threads; }));
}

// The program then exits with that thread still stuck.
TEST_F(Display, DestroyingALoopDoesNotWaitForAWaitThatNeverReturns) {
    set_fault(STAND_IN_WAIT_NEVER_RETURNS);
    const std::int64_t before = waits();
    start();
    ASSERT_TRUE(pump_until([&] { return waits() > before; }));
    const std::int64_t began = gl_timer_now_ns();
    ASSERT_EQ(gl_loop_destroy(loop), GAMELOOP_OK);
    EXPECT_LT(gl_timer_now_ns() - began, 1000 * kMillisecond);
}

}  // namespace
