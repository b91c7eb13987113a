#include <array>
#include <limits>
#include <thread>
#include <vector>

#include "dll/fixture.hpp"

namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr std::array kBadRates{kNan, -kInfinity, -60.0, 0.0, 0.09, 1000.5, 1e300};

class Arguments : public DllTest {
protected:
    // Every export that takes a loop and belongs on its thread.
    void call_all_with(gl_loop handle, gl_status expected) {
        gl_loop_settings copy{};
        gl_loop_state loop_state{};
        gl_loop_display display{};
        gl_loop_statistics statistics{};
        gl_frame_timing frame{};
        std::int32_t count = 0;
        const std::vector<std::function<gl_status()>> calls{
            [&] { return gl_loop_start(handle); },
            [&] { return gl_loop_stop(handle); },
            [&] { return gl_loop_step(handle); },
            [&] { return gl_loop_get_settings(handle, &copy, sizeof copy); },
            [&] { return gl_loop_set_settings(handle, &settings); },
            [&] { return gl_loop_get_state(handle, &loop_state); },
            [&] { return gl_loop_advance(handle, 0); },
            [&] { return gl_loop_get_display(handle, &display, sizeof display); },
            [&] { return gl_loop_get_statistics(handle, &statistics); },
            [&] { return gl_loop_get_recent_frames(handle, &frame, 1, &count); },
            [&] { return gl_loop_destroy(handle); }};
        for (const auto& call : calls) {
            EXPECT_TRUE(refused(call(), expected, "loop"));
        }
    }

    template <typename Value>
    void expect_refused(Value gl_loop_settings::* setting, const char* name, Value value) {
        gl_loop_settings bad = settings;
        bad.*setting = value;
        gl_loop created = 0;
        EXPECT_TRUE(refused(gl_loop_check_settings(&bad), GAMELOOP_INVALID_ARGUMENT, name));
        EXPECT_TRUE(refused(gl_loop_create(&bad, &created), GAMELOOP_INVALID_ARGUMENT, name));
        EXPECT_TRUE(refused(gl_loop_set_settings(loop, &bad), GAMELOOP_INVALID_ARGUMENT, name));
        EXPECT_EQ(created, 0);
        EXPECT_EQ(present_settings().*setting, settings.*setting);
    }

    gl_loop_settings present_settings() const {
        gl_loop_settings present{};
        EXPECT_EQ(gl_loop_get_settings(loop, &present, sizeof present), GAMELOOP_OK);
        return present;
    }
};

TEST_F(Arguments, NullStaleInventedAndForeignLoopsAreRefused) {
    const gl_loop stale = loop;
    gl_loop_destroy(loop);
    ASSERT_EQ(gl_loop_create(&settings, &loop), GAMELOOP_OK);
    gl_limiter limiter = 0;
    ASSERT_EQ(gl_timer_limiter_create(60, 0, &limiter), GAMELOOP_OK);

    for (const gl_loop bad : {gl_loop{0}, stale, gl_loop{1}, ~gl_loop{0}, limiter}) {
        call_all_with(bad, GAMELOOP_INVALID_HANDLE);
        EXPECT_TRUE(refused(gl_loop_request_frame(bad), GAMELOOP_INVALID_HANDLE, "loop"));
    }
    EXPECT_FALSE(state().running);
    EXPECT_EQ(gl_timer_limiter_destroy(limiter), GAMELOOP_OK);
}

TEST_F(Arguments, AnotherThreadMayOnlyRequestAFrame) {
    start();
    std::thread([&] {
        call_all_with(loop, GAMELOOP_WRONG_THREAD);
        gl_loop own = 0;
        ASSERT_EQ(gl_loop_create(&settings, &own), GAMELOOP_OK);
        call_all_with(loop, GAMELOOP_WRONG_THREAD);
        EXPECT_EQ(gl_loop_request_frame(loop), GAMELOOP_OK);
        EXPECT_EQ(gl_loop_destroy(own), GAMELOOP_OK);
    }).join();
    EXPECT_TRUE(state().running);
    EXPECT_FALSE(present_settings().paused);
}

TEST_F(Arguments, SettingsOutOfRangeAreRefusedAndChangeNothing) {
    using Settings = gl_loop_settings;
    for (const double rate : kBadRates) {
        expect_refused(&Settings::frame_rate_hz, "frame_rate_hz", rate);
        expect_refused(&Settings::background_frame_rate_hz, "background_frame_rate_hz", rate);
    }
    for (const double value : {kNan, kInfinity, -1.0, 1e300}) {
        expect_refused(&Settings::update_rate_hz, "update_rate_hz", value);
        expect_refused(&Settings::time_scale, "time_scale", value);
    }
    for (const std::int64_t value : {std::int64_t{-1}, INT64_MIN, INT64_MAX}) {
        expect_refused(&Settings::max_catch_up_ns, "max_catch_up_ns", value);
    }
    for (const std::int32_t value : {-1, 3, INT32_MAX}) {
        expect_refused(&Settings::precision, "precision", value);
        expect_refused(&Settings::update_order, "update_order", value);
        expect_refused(&Settings::paused, "paused", value);
        expect_refused(&Settings::on_demand, "on_demand", value);
        expect_refused(&Settings::sync_to_display, "sync_to_display", value);
    }
    expect_refused(&Settings::struct_size, "struct_size", 0U);
    expect_refused(&Settings::struct_size, "struct_size", ~0U);
    expect_refused(&Settings::owner_window, "owner_window", std::uint64_t{0xBAD0'BAD0});
    expect_refused(&Settings::pacing_handle, "pacing_handle", std::uint64_t{0xBAD0});
    expect_refused(&Settings::pacing_handle, "pacing_handle", ~std::uint64_t{0});
}

TEST_F(Arguments, NullPointersAndWrongSizesAreRefused) {
    const auto bad = [](gl_status status, const char* name) {
        return refused(status, GAMELOOP_INVALID_ARGUMENT, name);
    };
    gl_loop created = 0;
    gl_frame_timing frame{};
    std::int32_t count = 7;
    EXPECT_TRUE(bad(gl_loop_default_settings(nullptr, sizeof settings), "settings"));
    EXPECT_TRUE(bad(gl_loop_default_settings(&settings, 4), "struct_size"));
    EXPECT_TRUE(bad(gl_loop_check_settings(nullptr), "settings"));
    EXPECT_TRUE(bad(gl_loop_create(nullptr, &created), "settings"));
    EXPECT_TRUE(bad(gl_loop_create(&settings, nullptr), "loop"));
    EXPECT_TRUE(bad(gl_loop_get_settings(loop, nullptr, sizeof settings), "settings"));
    EXPECT_TRUE(bad(gl_loop_get_settings(loop, &settings, ~0U), "struct_size"));
    EXPECT_TRUE(bad(gl_loop_set_settings(loop, nullptr), "settings"));
    EXPECT_TRUE(bad(gl_loop_get_state(loop, nullptr), "state"));
    EXPECT_TRUE(bad(gl_loop_get_display(loop, nullptr, sizeof(gl_loop_display)), "display"));
    EXPECT_TRUE(bad(gl_loop_advance(loop, -1), "duration_ns"));
    EXPECT_TRUE(bad(gl_loop_advance(loop, INT64_MAX), "duration_ns"));
    EXPECT_TRUE(bad(gl_loop_get_statistics(loop, nullptr), "statistics"));
    EXPECT_TRUE(bad(gl_loop_get_recent_frames(loop, nullptr, 1, &count), "frames"));
    EXPECT_TRUE(bad(gl_loop_get_recent_frames(loop, &frame, -1, &count), "capacity"));
    EXPECT_TRUE(bad(gl_loop_get_recent_frames(loop, &frame, 1, nullptr), "count"));
    EXPECT_EQ(count, 7);
    EXPECT_EQ(settings.user, this);
}

TEST_F(Arguments, TheTimerFunctionsRefuseWhatIsOutOfRange) {
    gl_limiter limiter = 0;
    for (const std::int64_t deadline : {std::int64_t{-1}, INT64_MIN, INT64_MAX}) {
        EXPECT_TRUE(
            refused(gl_timer_sleep_until(deadline, 0), GAMELOOP_INVALID_ARGUMENT, "deadline_ns"));
    }
    EXPECT_TRUE(refused(gl_timer_sleep_until(0, 3), GAMELOOP_INVALID_ARGUMENT, "precision"));
    EXPECT_TRUE(
        refused(gl_timer_limiter_create(60, -1, &limiter), GAMELOOP_INVALID_ARGUMENT, "precision"));
    EXPECT_TRUE(
        refused(gl_timer_limiter_create(60, 0, nullptr), GAMELOOP_INVALID_ARGUMENT, "limiter"));

    ASSERT_EQ(gl_timer_limiter_create(60, 0, &limiter), GAMELOOP_OK);
    for (const double rate : kBadRates) {
        gl_limiter other = 0;
        EXPECT_TRUE(refused(gl_timer_limiter_create(rate, 0, &other), GAMELOOP_INVALID_ARGUMENT,
                            "frame_rate_hz"));
        EXPECT_TRUE(refused(gl_timer_limiter_set_rate(limiter, rate), GAMELOOP_INVALID_ARGUMENT,
                            "frame_rate_hz"));
    }
    ASSERT_EQ(gl_timer_limiter_destroy(limiter), GAMELOOP_OK);
    for (const gl_limiter bad : {gl_limiter{0}, limiter, loop}) {
        EXPECT_TRUE(
            refused(gl_timer_limiter_set_rate(bad, 60), GAMELOOP_INVALID_HANDLE, "limiter"));
        EXPECT_TRUE(
            refused(gl_timer_limiter_wait(bad, nullptr), GAMELOOP_INVALID_HANDLE, "limiter"));
        EXPECT_TRUE(refused(gl_timer_limiter_destroy(bad), GAMELOOP_INVALID_HANDLE, "limiter"));
    }
}

TEST_F(Arguments, EachThreadHasItsOwnErrorMessage) {
    gl_loop_start(0);
    std::thread([] { EXPECT_STREQ(gl_last_error(), ""); }).join();
    EXPECT_STREQ(gl_last_error(), "loop is null");
}

}  // namespace
