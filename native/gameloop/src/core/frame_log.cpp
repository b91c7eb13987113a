#include "core/frame_log.hpp"

#include <algorithm>
#include <array>

namespace gameloop {
namespace {

class Samples {
public:
    void add(Nanos value) { values_[count_++] = value; }

    gl_percentiles percentiles() {
        if (count_ == 0) {
            return {};
        }
        std::ranges::sort(std::span(values_).first(count_));
        const auto nearest_rank = [&](std::size_t percent) {
            return values_[(count_ * percent + 99) / 100 - 1];
        };
        return {nearest_rank(50), nearest_rank(99), nearest_rank(100)};
    }

private:
    std::array<Nanos, GAMELOOP_RECENT_FRAMES> values_{};
    std::size_t count_ = 0;
};

}  // namespace

void FrameLog::record(const gl_frame_timing& frame, std::int64_t dropped_frames) {
    recent_.push(frame);
    ++frames_;
    dropped_frames_ += dropped_frames;
}

gl_loop_statistics FrameLog::summary(std::int64_t updates, Nanos now, bool expects_frame) const {
    Samples interval;
    Samples update;
    Samples render;
    for (std::size_t age = 0; age < recent_.size(); ++age) {
        const gl_frame_timing& frame = recent_.by_age(age);
        if (frame.interval_ns > 0) {
            interval.add(frame.interval_ns);
        }
        update.add(frame.update_ns);
        render.add(frame.render_ns);
    }
    return {.frames = frames_,
            .updates = updates,
            .dropped_frames = dropped_frames_,
            .lost_ns = lost_,
            .frame_rate_hz = rate_hz(now, expects_frame),
            .interval = interval.percentiles(),
            .update = update.percentiles(),
            .render = render.percentiles()};
}

// Over the intervals that ended in the last second. A slower loop has only its latest to go by.
double FrameLog::rate_hz(Nanos now, bool expects_frame) const {
    Nanos sum = 0;
    int count = 0;
    for (std::size_t age = 0; age < recent_.size(); ++age) {
        const gl_frame_timing& frame = recent_.by_age(age);
        if (now - frame.start_ns >= kSecond) {
            if (age == 0 && expects_frame) {
                return kSecond /
                       static_cast<double>(std::max(frame.interval_ns, now - frame.start_ns));
            }
            break;
        }
        sum += frame.interval_ns;
        count += frame.interval_ns > 0 ? 1 : 0;
    }
    return sum > 0 ? static_cast<double>(count) * kSecond / static_cast<double>(sum) : 0;
}

std::size_t FrameLog::copy_recent(std::span<gl_frame_timing> frames) const {
    const std::size_t count = std::min(frames.size(), recent_.size());
    for (std::size_t i = 0; i < count; ++i) {
        frames[i] = recent_.by_age(count - 1 - i);
    }
    return count;
}

}  // namespace gameloop
