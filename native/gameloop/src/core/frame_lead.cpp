#include "core/frame_lead.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gameloop {
namespace {

constexpr Nanos kStretch = 250 * kMillisecond;
// One slow frame counts for this many stretches; a second one counts for as long as they are kept.
constexpr std::size_t kSingleMemory = 4;
constexpr Nanos kHeadroom = 150 * kMicrosecond;
// How late a precise timer can be. Where the period is a multiple of its steps, as at 100 Hz, it
// may seem far better for many seconds, and then jump.
constexpr Nanos kTimerLateness = kMillisecond;
// A quiet timer varies by less. More than this points to a busy machine, whose delays have no
// bound.
constexpr Nanos kQuietSpread = 1200 * kMicrosecond;
// The lead shrinks by at most this much of a refresh in a second.
constexpr double kShrinkRate = 0.3;

// What the pump and the timer take between two frames.
constexpr Nanos kOverhead = 200 * kMicrosecond;
// Slower frames are hitches, not a rhythm, and waiting as long for cheap ones would be another.
constexpr Nanos kLongestStride = 60 * kMillisecond;
// Frames must fit into this share of a shorter stride, for this long, before it is tried.
constexpr double kRoomy = 0.9;
constexpr Nanos kLeastPatience = kSecond / 2;
constexpr Nanos kMostPatience = 16 * kSecond;
constexpr Nanos kRelapse = 4 * kSecond;

// Rank 0 is the least. A young history counts as if it were filled with its least value.
Nanos ranked(const Ring<FrameLead::Frame, 16>& frames, Nanos FrameLead::Frame::* field,
             std::size_t rank) {
    std::array<Nanos, 16> values{};
    for (std::size_t age = 0; age < frames.size(); ++age) {
        values[age] = frames.by_age(age).*field;
    }
    std::ranges::sort(values);
    return values[std::max(rank, values.size() - frames.size())];
}

std::int64_t refreshes_for(Nanos duration, double period) {
    return static_cast<std::int64_t>(static_cast<double>(duration + kOverhead) / period) + 1;
}

}  // namespace

void FrameLead::record(const Frame& frame, double period) {
    const Nanos previous_end = frames_.size() > 0 ? frames_.by_age(0).ended : frame.ended;
    frames_.push(frame);
    least_cost_ = ranked(frames_, &Frame::cost, 0);
    usual_lateness_ = std::min(ranked(frames_, &Frame::need, 8) - ranked(frames_, &Frame::cost, 8),
                               kTimerLateness);
    const double seconds = static_cast<double>(frame.ended - previous_end) / kSecond;
    lead_ = lead(period) - std::llround(std::min(seconds, 1.0) * kShrinkRate * period);
    learn_lead(frame, period);
    learn_stride(frame.ended, period);
}

// Any longer, and a quick frame would be shown by the refresh before its own. Where a refresh has
// no room for both guards and the timer, the safest end is halfway between two blanks.
Nanos FrameLead::lead(double period) const {
    const Nanos longest = least_cost_ + std::max<Nanos>(std::llround(period) - kCompositorGuard,
                                                        std::llround(period / 2) + usual_lateness_);
    return lead_ > 0 ? std::min(lead_, longest) : std::min(longest, 3 * kCompositorGuard);
}

void FrameLead::learn_lead(const Frame& frame, double period) {
    if (frame.ended - stretch_began_ > kStretch) {
        peaks_.push(stretch_peak_);
        stretch_peak_ = 0;
        stretch_began_ = frame.ended;
    }
    const Nanos need = std::max(frame.need, frame.cost + kTimerLateness);
    // No lead hides a longer delay than this.
    stretch_peak_ =
        std::max(stretch_peak_, std::min<Nanos>(need, least_cost_ + std::llround(period)));

    Nanos lately = stretch_peak_;
    Nanos highest = stretch_peak_;
    Nanos second = 0;
    for (std::size_t age = 0; age < peaks_.size(); ++age) {
        const Nanos peak = peaks_.by_age(age);
        lately = age < kSingleMemory ? std::max(lately, peak) : lately;
        second = std::max(second, std::min(highest, peak));
        highest = std::max(highest, peak);
    }
    // The more the needs vary, the further the next may exceed those seen.
    const Nanos worst = std::max(lately, second);
    const Nanos spread = std::max<Nanos>(worst - ranked(frames_, &Frame::need, 8), 0);
    const Nanos unrest = std::max<Nanos>(spread - kQuietSpread, 0);
    const Nanos needed = worst + spread / 3 + kHeadroom + kCompositorGuard;
    // A mere precaution stops where even a frame that costs nothing keeps its refresh.
    const Nanos cautious =
        std::min<Nanos>(needed + 3 * unrest, std::llround(period) - kCompositorGuard);
    lead_ = std::max({lead_, needed, cautious});
}

void FrameLead::learn_stride(Nanos now, double period) {
    // A quarter of the frames must be slow, and one stall changes nothing.
    const Nanos busy = ranked(frames_, &Frame::busy, 12);
    const std::int64_t wanted = refreshes_for(std::min(busy, kLongestStride), period);
    if (frames_.size() >= 4 && wanted > stride_) {
        stride_ = wanted;
        const bool relapsed = now - stride_lowered_at_ < kRelapse;
        patience_ = relapsed ? std::min(4 * patience_, kMostPatience) : kLeastPatience;
    }
    const std::int64_t roomy = refreshes_for(ranked(frames_, &Frame::busy, 14), period * kRoomy);
    if (roomy >= stride_) {
        cheap_since_ = now;
    } else if (now - cheap_since_ >= patience_) {
        stride_ = roomy;
        stride_lowered_at_ = now;
    }
}

}  // namespace gameloop
