#include <cmath>
#include <thread>

#include "dll/fixture.hpp"
#include "dll/process.hpp"

namespace {

using Pump = DllTest;

// It takes the posted move, as Windows' own loop for a drag does.
LRESULT CALLBACK quit_on_press(HWND window, UINT message, WPARAM w, LPARAM l) {
    if (message != WM_NCLBUTTONDOWN) {
        return DefWindowProcW(window, message, w, l);
    }
    MSG move;
    EXPECT_TRUE(PeekMessageW(&move, window, WM_MOUSEMOVE, WM_MOUSEMOVE, PM_REMOVE));
    PostQuitMessage(7);
    return 0;
}

HWND tick_window() {
    HWND window = nullptr;
    do {
        window = FindWindowExW(nullptr, window, L"QuaTD.GameLoop", nullptr);
    } while (window && GetWindowThreadProcessId(window, nullptr) != GetCurrentThreadId());
    return window;
}

TEST_F(Pump, IsAppIdleSeesAMessageAndLeavesIt) {
    ASSERT_TRUE(pump_until(gl_is_app_idle));
    PostThreadMessageW(GetCurrentThreadId(), WM_APP, 0, 0);
    EXPECT_FALSE(gl_is_app_idle());
    EXPECT_FALSE(gl_is_app_idle());
    MSG message;
    EXPECT_TRUE(PeekMessageW(&message, nullptr, WM_APP, WM_APP, PM_REMOVE));
}

TEST_F(Pump, TheMessageLoopRunsFramesAndReturnsTheExitCode) {
    settings.frame_rate_hz = 100;
    on_render = [&] {
        if (renders == 21) {
            PostQuitMessage(42);
        }
        return renders == 21;
    };
    const std::int64_t before = gl_timer_now_ns();
    start();
    std::int32_t exit_code = 0;
    ASSERT_EQ(gl_run_message_loop(&exit_code), GAMELOOP_OK);
    EXPECT_EQ(exit_code, 42);
    EXPECT_EQ(renders, 21);
    EXPECT_GE(gl_timer_now_ns() - before, 200 * kMillisecond);
    EXPECT_FALSE(state().running);
}

TEST_F(Pump, TheIdleLoopReturnsWithAWakeUpEvenIfNoMessageComes) {
    start();
    ASSERT_TRUE(pump_until([&] { return renders > 0; }));
    EXPECT_EQ(gl_run_idle_loop(), GAMELOOP_OK);
    EXPECT_EQ(MsgWaitForMultipleObjectsEx(0, nullptr, 1000, QS_ALLINPUT, MWMO_INPUTAVAILABLE),
              WAIT_OBJECT_0);
}

TEST_F(Pump, FramesRunUnderAPumpThatNeverGoesIdle) {
    start();
    EXPECT_TRUE(pump_until([&] { return renders >= 20; }, false));
}

TEST_F(Pump, FramesOvertakeABacklogOfPostedMessages) {
    for (int i = 0; i < 5000; ++i) {
        PostThreadMessageW(GetCurrentThreadId(), WM_APP, 0, 0);
    }
    start();
    MSG message;
    while (renders < 5 && PeekMessageW(&message, nullptr, WM_APP, WM_APP, PM_REMOVE)) {
        Sleep(5);
        ASSERT_EQ(gl_run_overdue_frames(), GAMELOOP_OK);
    }
    EXPECT_EQ(renders, 5);
}

TEST_F(Pump, ATickThatSomebodyThrowsAwayIsNotMissedForLong) {
    start();
    MSG message;
    ASSERT_TRUE(GetMessageW(&message, nullptr, 0, 0));
    ASSERT_TRUE(pump_until([&] { return renders >= 1; }));
    EXPECT_TRUE(pump_until([&] { return renders >= 20; }, false));
}

TEST_F(Pump, ACallbackMayDestroyTheThreadsLastLoopInEitherPump) {
    on_render = [&] { return gl_loop_destroy(loop); };
    for (const bool idle : {true, false}) {
        renders = 0;
        start();
        ASSERT_TRUE(pump_until([&] { return renders > 0; }, idle));
        pump_for(100 * kMillisecond);
        EXPECT_EQ(renders, 1);
        ASSERT_EQ(gl_loop_create(&settings, &loop), GAMELOOP_OK);
    }
}

TEST_F(Pump, RendersFollowTheOwnerWhoseDestructionStopsTheLoop) {
    HWND window = create_window();
    settings.owner_window = reinterpret_cast<std::uintptr_t>(window);
    start();
    ASSERT_TRUE(pump_until([&] { return updates >= 5; }));
    EXPECT_EQ(renders, 0);
    EXPECT_TRUE(state().hidden);

    ShowWindow(window, SW_SHOWNOACTIVATE);
    ASSERT_TRUE(pump_until([&] { return renders >= 5; }));
    DestroyWindow(window);
    EXPECT_TRUE(pump_until([&] { return !state().running; }));
}

TEST_F(Pump, AnotherThreadCanAskForAFrame) {
    settings.on_demand = 1;
    start();
    pump_for(100 * kMillisecond);
    EXPECT_EQ(renders, 0);
    EXPECT_EQ(state().next_frame_ns, INT64_MAX);
    std::thread([&] { gl_loop_request_frame(loop); }).join();
    ASSERT_TRUE(pump_until([&] { return renders > 0; }, false));
    pump_for(100 * kMillisecond);
    EXPECT_EQ(renders, 1);
}

TEST_F(Pump, TheWakeUpThatTheIdleLoopLeavesIsNoMessageToIsAppIdle) {
    start();
    int idle = 0;
    for (int visit = 0; visit < 20; ++visit) {
        ASSERT_TRUE(pump_until([] { return GetQueueStatus(QS_ALLINPUT) == 0; }));
        ASSERT_EQ(gl_run_idle_loop(), GAMELOOP_OK);
        idle += gl_is_app_idle();
        // Whoever works for as long as the queue is empty is stopped by the next frame's tick.
        ASSERT_TRUE(wait_until([] { return !gl_is_app_idle(); }));
    }
    EXPECT_GE(idle, 15);
}

TEST_F(Pump, SlowFramesQuitWithinTwoFrames) {
    on_render = [&] {
        Sleep(60);
        if (renders == 2) {
            PostQuitMessage(0);
        }
        return renders > 20;
    };
    start();
    for (int run = 0; run < 5; ++run) {
        renders = 0;
        ASSERT_EQ(gl_run_message_loop(nullptr), GAMELOOP_OK);
        EXPECT_LE(renders, 4);
    }
}

TEST_F(Pump, AQuitDuringAPressOnTheTitleIsKept) {
    HWND window = create_window();
    SetWindowLongPtrW(window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(quit_on_press));
    SendMessageW(window, WM_NCLBUTTONDOWN, HTCAPTION, 0);
    MSG quit{};
    EXPECT_TRUE(PeekMessageW(&quit, nullptr, WM_QUIT, WM_QUIT, PM_REMOVE));
    EXPECT_EQ(quit.wParam, 7);
    DestroyWindow(window);
}

TEST_F(Pump, UncappedFramesRunUnderAPumpThatNeverGoesIdle) {
    settings.frame_rate_hz = INFINITY;
    start();
    EXPECT_TRUE(pump_until([&] { return renders >= 100; }, false));
}

TEST_F(Pump, ALockedOrDarkSessionHidesTheOwnerUnlessItIsWatchedFromAfar) {
    HWND window = create_window();
    ShowWindow(window, SW_SHOWNOACTIVATE);
    settings.owner_window = reinterpret_cast<std::uintptr_t>(window);
    // So slow that only the notification can bring the next frame.
    settings.frame_rate_hz = 0.1;
    start();
    HWND listener = tick_window();
    const auto is_hidden_after = [&](UINT message, WPARAM w, LPARAM l) {
        SendMessageW(listener, message, w, l);
        pump_for(20 * kMillisecond);
        return state().hidden != 0;
    };
    const auto is_hidden_after_display = [&](DWORD on) {
        struct {
            GUID setting{
                0x2B84C20E, 0xAD23, 0x4DDF, {0x93, 0xDB, 0x05, 0xFF, 0xBD, 0x7E, 0xFC, 0xA5}};
            DWORD size = sizeof(DWORD);
            DWORD value = 0;
        } change{.value = on};
        return is_hidden_after(WM_POWERBROADCAST, PBT_POWERSETTINGCHANGE,
                               reinterpret_cast<LPARAM>(&change));
    };
    ASSERT_TRUE(pump_until([&] { return renders == 1; }));
    EXPECT_TRUE(is_hidden_after(WM_WTSSESSION_CHANGE, WTS_SESSION_LOCK, 0));
    EXPECT_FALSE(is_hidden_after(WM_WTSSESSION_CHANGE, WTS_SESSION_UNLOCK, 0));
    EXPECT_TRUE(pump_until([&] { return renders == 2; }));
    EXPECT_FALSE(is_hidden_after_display(2));
    EXPECT_TRUE(is_hidden_after_display(0));
    EXPECT_FALSE(is_hidden_after(WM_WTSSESSION_CHANGE, WTS_REMOTE_CONNECT, 0));
    EXPECT_TRUE(is_hidden_after(WM_WTSSESSION_CHANGE, WTS_REMOTE_DISCONNECT, 0));
    DestroyWindow(window);
}

TEST_F(Pump, AnotherThreadMayAbandonALoopWhichThenLeavesNothingBehind) {
    start();
    ASSERT_TRUE(pump_until([&] { return renders > 0; }));
    std::thread([&] { EXPECT_EQ(gl_loop_abandon(loop), GAMELOOP_OK); }).join();
    const int last = renders;
    EXPECT_TRUE(pump_until([] { return tick_window() == nullptr; }, false));
    EXPECT_EQ(renders, last);
    EXPECT_EQ(gl_loop_start(loop), GAMELOOP_INVALID_HANDLE);
}

TEST_F(Pump, LoopsLeaveNoThreadHandleOrWindowBehind) {
    const auto run_one = [&] {
        start();
        const int target = renders + 2;
        ASSERT_TRUE(pump_until([&] { return renders >= target; }));
        ASSERT_EQ(gl_loop_destroy(loop), GAMELOOP_OK);
    };
    run_one();
    const int threads = thread_count();
    const int handles = handle_count();
    for (int i = 0; i < 20; ++i) {
        ASSERT_EQ(gl_loop_create(&settings, &loop), GAMELOOP_OK);
        run_one();
    }
    EXPECT_TRUE(pump_until([&] { return thread_count() <= threads; }));
    EXPECT_LE(handle_count(), handles);
    WNDCLASSW window_class{};
    EXPECT_FALSE(
        GetClassInfoW(GetModuleHandleW(L"gameloop.dll"), L"QuaTD.GameLoop", &window_class));
}

}  // namespace
