// The loop stops watching sent messages during a burst of them, and must miss nothing by that.

#include "dll/fixture.hpp"
#include "dll/process.hpp"

namespace {

// The loop answers a press on the title with a posted mouse move.
LRESULT CALLBACK look_for_move(HWND window, UINT message, WPARAM w, LPARAM l) {
    if (message != WM_NCLBUTTONDOWN) {
        return DefWindowProcW(window, message, w, l);
    }
    MSG move;
    return PeekMessageW(&move, window, WM_MOUSEMOVE, WM_MOUSEMOVE, PM_REMOVE);
}

class AfterABurst : public DllTest {
protected:
    void TearDown() override {
        DllTest::TearDown();
        DestroyWindow(window);
    }

    void send_burst() const {
        for (int i = 0; i < 1000; ++i) {
            SendMessageW(window, WM_NULL, 0, 0);
        }
    }

    bool press_is_seen() const {
        SetWindowLongPtrW(window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(look_for_move));
        return SendMessageW(window, WM_NCLBUTTONDOWN, HTCAPTION, 0) != 0;
    }

    // A child, since the program's activation would wake the loop too.
    HWND own_slow_loop_by_a_child() {
        ShowWindow(window, SW_SHOW);
        pump_for(300 * kMillisecond);
        HWND child = CreateWindowW(L"STATIC", L"", WS_CHILD | WS_VISIBLE, 0, 0, 50, 50, window,
                                   nullptr, nullptr, nullptr);
        settings.owner_window = reinterpret_cast<std::uintptr_t>(child);
        settings.frame_rate_hz = 0.1;
        return child;
    }

    HWND window = create_window();
};

TEST_F(AfterABurst, AWindowThatTheSameHandlerHidesAndShowsIsRenderedAtOnce) {
    HWND child = own_slow_loop_by_a_child();
    start();
    ASSERT_TRUE(pump_until([&] { return renders == 1; }, false));
    send_burst();
    ShowWindow(child, SW_HIDE);
    ASSERT_EQ(gl_loop_set_settings(loop, &settings), GAMELOOP_OK);
    ShowWindow(child, SW_SHOW);
    EXPECT_TRUE(pump_until([&] { return renders == 2; }, false));
}

TEST_F(AfterABurst, AWindowThatAppearsUnderAModalPumpIsRenderedAtOnce) {
    HWND child = own_slow_loop_by_a_child();
    for (const std::int32_t on_demand : {0, 1}) {
        ShowWindow(child, SW_HIDE);
        gl_loop_stop(loop);
        settings.on_demand = on_demand;
        updates = renders = 0;
        start();
        gl_loop_request_frame(loop);
        ASSERT_TRUE(pump_until([&] { return updates > 0; }, false));

        send_burst();
        pump_for(50 * kMillisecond, false);
        send_burst();
        ShowWindow(child, SW_SHOW);
        EXPECT_TRUE(pump_until([&] { return renders == 1; }, false));
    }
}

TEST_F(AfterABurst, ASentPressIsSeenOnceEitherPumpHasComeRound) {
    start();
    for (const bool idle : {true, false}) {
        send_burst();
        renders = 0;
        ASSERT_TRUE(pump_until([&] { return renders >= 2; }, idle));
        EXPECT_TRUE(press_is_seen());
    }
}

}  // namespace
