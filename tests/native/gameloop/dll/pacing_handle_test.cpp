#include <algorithm>
#include <thread>
#include <utility>
#include <vector>

#include "dll/fixture.hpp"
#include "dll/process.hpp"

namespace {

class PacingHandle : public DllTest {
protected:
    void TearDown() override {
        DllTest::TearDown();
        CloseHandle(handle);
    }

    void pace_by(HANDLE given) {
        handle = given;
        settings.pacing_handle = reinterpret_cast<std::uintptr_t>(given);
        start();
    }

    int signals_left() const {
        int count = 0;
        while (WaitForSingleObject(handle, 0) == WAIT_OBJECT_0) {
            ++count;
        }
        return count;
    }

    HANDLE handle = nullptr;
};

TEST_F(PacingHandle, EachReleaseOfASemaphoreIsOneFrameInEitherPump) {
    pace_by(CreateSemaphoreW(nullptr, 0, 1000, nullptr));
    for (const bool idle : {true, false}) {
        renders = 0;
        std::thread releaser([&] {
            for (LONG burst = 1; burst <= 12; ++burst) {
                ReleaseSemaphore(handle, burst, nullptr);
                Sleep(3);
            }
        });
        EXPECT_TRUE(pump_until([&] { return renders >= 78; }, idle));
        releaser.join();
        pump_for(100 * kMillisecond);
        EXPECT_EQ(renders, 78);
    }
}

TEST_F(PacingHandle, AnEventThatEachFrameSetsNeverLosesItsSignal) {
    on_render = [&] { return SetEvent(handle) ? 0 : 1; };
    pace_by(CreateEventW(nullptr, FALSE, TRUE, nullptr));
    EXPECT_TRUE(pump_until([&] { return renders >= 300; }));
}

TEST_F(PacingHandle, SignalsThatGotNoFrameAreLeftInTheHandle) {
    on_render = [&] { return renders == 3; };
    pace_by(CreateSemaphoreW(nullptr, 10, 10, nullptr));
    ASSERT_TRUE(pump_until([&] { return !state().running; }));

    // The helper takes a signal at once, and its frame never comes.
    start();
    Sleep(50);
    ASSERT_EQ(gl_loop_destroy(loop), GAMELOOP_OK);
    EXPECT_EQ(signals_left(), 7);
}

TEST_F(PacingHandle, TheProgramMayCloseItsHandleAndGoBackToTheTimer) {
    const int handles = handle_count();
    pace_by(CreateSemaphoreW(nullptr, 5, 5, nullptr));
    ASSERT_TRUE(pump_until([&] { return renders >= 1; }));
    CloseHandle(std::exchange(handle, nullptr));
    EXPECT_TRUE(
        refused(gl_loop_set_settings(loop, &settings), GAMELOOP_INVALID_ARGUMENT, "pacing_handle"));
    ASSERT_EQ(gl_loop_get_settings(loop, &settings, sizeof settings), GAMELOOP_OK);
    start();
    ASSERT_TRUE(pump_until([&] { return renders == 5; }));
    pace_by(nullptr);
    EXPECT_TRUE(pump_until([&] { return renders >= 10; }));
    EXPECT_LE(handle_count(), handles);
}

// As when a swap chain is made anew: Windows hands out the value that was just freed.
TEST_F(PacingHandle, ANewHandleWithTheValueOfAClosedOneTakesOver) {
    pace_by(CreateSemaphoreW(nullptr, 1, 1, nullptr));
    ASSERT_TRUE(pump_until([&] { return renders == 1; }));
    HANDLE next = CreateSemaphoreW(nullptr, 4, 4, nullptr);
    CloseHandle(handle);

    std::vector<HANDLE> others{next};
    while (others.back() != handle && others.size() < 10'000) {
        DuplicateHandle(GetCurrentProcess(), next, GetCurrentProcess(), &others.emplace_back(), 0,
                        FALSE, DUPLICATE_SAME_ACCESS);
    }
    ASSERT_EQ(others.back(), handle);
    others.pop_back();
    std::ranges::for_each(others, CloseHandle);
    start();
    EXPECT_TRUE(pump_until([&] { return renders == 5; }));
}

TEST_F(PacingHandle, OtherSettingsChangeWithoutLosingASignalThatCannotBeGivenBack) {
    HANDLE semaphore = CreateSemaphoreW(nullptr, 20, 20, nullptr);
    DuplicateHandle(GetCurrentProcess(), semaphore, GetCurrentProcess(), &handle, SYNCHRONIZE,
                    FALSE, DUPLICATE_CLOSE_SOURCE);
    pace_by(handle);
    EXPECT_TRUE(pump_until([&] {
        Sleep(2);
        start();
        return renders == 20;
    }));
}

}  // namespace
