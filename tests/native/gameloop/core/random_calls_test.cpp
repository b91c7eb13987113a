#include "core/fixture.hpp"

#include <array>
#include <random>

namespace gameloop::simulation {
namespace {

// Makes random calls on a few loops, from outside and inside their callbacks.
class RandomCalls : public testing::TestWithParam<unsigned> {
protected:
    struct Slot {
        std::unique_ptr<RecordedLoop> game;
        bool started = false;
        bool inside = false;
    };

    void SetUp() override {
        for (Slot& slot : slots) {
            slot.game = std::make_unique<RecordedLoop>(thread);
            slot.game->on_update = [this, &slot] { on_callback(slot, slot.game->updates); };
            slot.game->on_render = [this, &slot] { on_callback(slot, slot.game->renders); };
        }
    }

    void on_callback(Slot& slot, const std::vector<RecordedLoop::Call>& calls) {
        const gl_frame frame = calls.back().frame;
        ASSERT_TRUE(slot.started);
        ASSERT_FALSE(slot.inside);
        ASSERT_EQ(frame.index + 1, calls.size());
        ASSERT_TRUE(frame.delta_ns >= 0 && frame.alpha >= 0 && frame.alpha <= 1);
        slot.inside = true;
        thread.machine.time += pick<Nanos>({100 * kMicrosecond, kMillisecond, 9 * kMillisecond});
        if (chaos && random_() % 8 == 0) {
            act();
        }
        slot.inside = false;
    }

    void act() {
        Slot& slot = slots.at(random_() % slots.size());
        RecordedLoop& game = *slot.game;
        const std::array<std::function<void()>, 15> actions{
            [&] { slot.started = true, game.start(); },
            [&] { slot.started = true, game.start(); },
            [&] { slot.started = false, game.stop(); },
            [&] { game.step(); },
            [&] { game.request_frame(); },
            [&] {
                game.set_rates(pick({0.1, 25.0, 60.0, 1000.0, kUncapped}),
                               pick({0.0, 0.1, 60.0, 1e4}));
            },
            [&] { game.set(&Settings::time_scale, pick({0.0, 1e-300, 1.0, 1000.0})); },
            [&] { game.set(&Settings::max_catch_up_ns, pick<Nanos>({0, kSecond, kHour})); },
            [&] {
                game.set(pick({&Settings::paused, &Settings::on_demand, &Settings::update_order}),
                         pick({0, 0, 1}));
            },
            [&] { game.set(&Settings::precision, pick({0, 1, 2})); },
            [&] { game.set(&Settings::background_frame_rate_hz, pick({5.0, kUncapped})); },
            [&] { thread.in_background = !thread.in_background; },
            [&] { thread.window = pick({Visibility::shown, Visibility::hidden}); },
            [&] { thread.machine.time += pick<Nanos>({kMillisecond, kSecond, 8 * kHour}); },
            [&] {
                thread.pump_for(pick({kMillisecond, 100 * kMillisecond}),
                                pick({PumpKind::idling, PumpKind::modal}));
            }};
        actions.at(random_() % actions.size())();
    }

    template <typename T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[random_() % choices.size()];
    }

    UiThread thread{kHalfMillisecond};
    std::array<Slot, 3> slots;
    bool chaos = true;

private:
    std::mt19937 random_{GetParam()};
};

TEST_P(RandomCalls, NoCallbackNestsOrFollowsAStopAndEveryLoopStillWorks) {
    for (int i = 0; i < 1000; ++i) {
        act();
    }

    chaos = false;
    thread.window = Visibility::shown;
    for (Slot& slot : slots) {
        slot.started = true;
        slot.game->set_rates(10, 10);
        slot.game->set(&Settings::time_scale, 1);
        slot.game->set(&Settings::max_catch_up_ns, 0);
        slot.game->set(&Settings::paused, 0);
        slot.game->set(&Settings::on_demand, 0);
        slot.game->set(&Settings::background_frame_rate_hz, kUncapped);
        slot.game->start();
    }
    thread.pump_for(12 * kSecond);
    for (const Slot& slot : slots) {
        const gl_loop_statistics before = slot.game->statistics();
        thread.pump_for(2 * kSecond);
        const gl_loop_statistics after = slot.game->statistics();
        EXPECT_NEAR(static_cast<double>(after.frames - before.frames), 20, 1);
        EXPECT_NEAR(static_cast<double>(after.updates - before.updates), 20, 1);
        EXPECT_GE(after.lost_ns, 0);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomCalls, testing::Range(0U, 100U));

}  // namespace
}  // namespace gameloop::simulation
