// Painter::draw_turned: which pixels of each row a turned sprite reaches, and where they lie in it.
#include <cmath>
#include <numbers>

#include "painter.hpp"

namespace pixels {
namespace {

struct Direction {
    double cos;
    double sin;
};

// Exact for quarter turns, where rounding would choose between two pixels at random.
Direction direction_of(double degrees) {
    degrees = std::fmod(degrees, 360);
    const double radians = degrees * (std::numbers::pi / 180);
    const Direction direction{std::cos(radians), std::sin(radians)};
    return std::fmod(degrees, 90) == 0
               ? Direction{std::round(direction.cos), std::round(direction.sin)}
               : direction;
}

bool is_whole(double number) {
    return number == std::floor(number);
}

// The first pixel whose centre is at or after a place, between zero and a limit.
int pixel_from(double place, int limit) {
    const double wanted = std::clamp(place - 0.5, 0.0, static_cast<double>(limit));
    const int below = static_cast<int>(wanted);
    return below < wanted ? below + 1 : below;
}

struct Interval {
    double low;
    double high;
};

// One of the sprite's own two directions. Distances along it are in the target's pixels, from the
// sprite's centre.
class Side {
public:
    Side(Direction direction, bool flipped, int length, int sampled_length, Range visible,
         double scale, bool smooth)
        : per_x_(flipped ? -direction.cos : direction.cos),
          per_y_(flipped ? -direction.sin : direction.sin),
          x_per_unit_(per_x_ == 0 ? 0 : 1 / per_x_),
          half_(length * scale / 2),
          samples_per_unit_(sampled_length / (length * scale)),
          middle_sample_(sampled_length / 2.0) {
        // Sampling spreads a pixel, the more so in a smaller copy, and a smooth edge is a pixel
        // wide.
        const double spread = (sampled_length == length ? 0.5 : 2.5) / samples_per_unit_;
        const double edge = half_ + (smooth ? 0.5 : 0);
        reach_ = {visible.first == 0 ? -edge : visible.first * scale - half_ - spread - 0.5,
                  visible.last == length ? edge : visible.last * scale - half_ + spread + 0.5};
        reach_ = {std::max(reach_.low, -edge), std::min(reach_.high, edge)};
    }

    // The x between which a row is within reach.
    Interval crossing(double y) const {
        const double start = at(0, y);
        if (per_x_ == 0) {
            const bool inside = start >= reach_.low && start < reach_.high;
            return inside ? Interval{-HUGE_VAL, HUGE_VAL} : Interval{0, 0};
        }
        return ordered((reach_.low - start) * x_per_unit_, (reach_.high - start) * x_per_unit_);
    }

    // What this side adds to the y that the sprite reaches.
    Interval height() const { return ordered(reach_.low * per_y_, reach_.high * per_y_); }

    Turn::Side steps() const {
        return {static_cast<float>(per_x_ * samples_per_unit_), static_cast<float>(per_x_),
                static_cast<float>(std::min(2 * half_, 1.0))};
    }

    Turn::Start start(double x, double y) const {
        const double distance = at(x, y);
        return {static_cast<float>(distance * samples_per_unit_ + middle_sample_), edge(distance),
                edge(-distance)};
    }

private:
    static Interval ordered(double a, double b) { return {std::min(a, b), std::max(a, b)}; }

    double at(double x, double y) const { return x * per_x_ + y * per_y_; }

    float edge(double distance) const {
        constexpr double beyond_any_row = 1e12;
        return static_cast<float>(std::min(half_ + distance + 0.5, beyond_any_row));
    }

    double per_x_;
    double per_y_;
    double x_per_unit_;
    double half_;
    double samples_per_unit_;
    double middle_sample_;
    Interval reach_{};
};

// Whether every pixel of the sprite falls exactly on one of the target.
bool is_on_the_grid(Sprite sprite, Pose pose, Direction direction) {
    const bool upright = direction.sin == 0;
    return pose.scale == 1 && (upright || direction.cos == 0) &&
           is_whole(pose.x - (upright ? sprite.width() : sprite.height()) / 2.0) &&
           is_whole(pose.y - (upright ? sprite.height() : sprite.width()) / 2.0);
}

// Cuts the sprite into runs of the target's pixels, and hands them to the kernel in batches.
void draw_rows(const Kernels& kernels, const Surface& target, Pose pose, const Side& across,
               const Side& down, Turn job) {
    std::array<Turn::Run, Turn::most_pixels / most_lanes> runs;  // written before they are read
    job.runs = runs.data();
    int room = Turn::most_pixels;
    const auto flush = [&] {
        kernels.turn(target, job);
        job.run_count = 0;
        room = Turn::most_pixels;
    };

    // One more row, because a flipped side's reach includes its other end.
    const int top = pixel_from(pose.y + across.height().low + down.height().low, target.height);
    const int bottom =
        pixel_from(pose.y + across.height().high + down.height().high + 1, target.height);
    for (int row = top; row < bottom; ++row) {
        const double y = row + 0.5 - pose.y;
        const Interval a = across.crossing(y);
        const Interval b = down.crossing(y);
        int first = pixel_from(pose.x + std::max(a.low, b.low), target.width);
        const int last = pixel_from(pose.x + std::min(a.high, b.high), target.width);
        while (first < last) {
            const int length = std::min(last - first, room);
            const double x = first + 0.5 - pose.x;
            runs[static_cast<std::size_t>(job.run_count++)] = {
                row, {first, first + length}, across.start(x, y), down.start(x, y)};
            first += length;
            room -= (length + most_lanes - 1) / most_lanes * most_lanes;
            if (room == 0) {
                flush();
            }
        }
    }
    flush();
}

}  // namespace

void Painter::draw_turned(Sprite sprite, Pose pose, Pixel tint, Style style) const {
    Direction direction = direction_of(pose.degrees);
    if (pose.scale < 0) {
        pose.scale = -pose.scale;
        direction = {-direction.cos, -direction.sin};
    }
    const int width = sprite.width();
    const int height = sprite.height();
    const Area visible = sprite.visible();
    const double extent = (width + height) * pose.scale;
    const bool is_near = std::abs(pose.x) <= target_.width + extent + 1 &&
                         std::abs(pose.y) <= target_.height + extent + 1;
    if (!is_near || extent < 1.0 / 256 || visible.empty() || tint <= 0xFFFFFF) {
        return;
    }
    if (is_on_the_grid(sprite, pose, direction)) {
        if (direction.sin == 0) {
            const bool half_turn = direction.cos < 0;
            draw(sprite,
                 {static_cast<int>(pose.x - width / 2.0), static_cast<int>(pose.y - height / 2.0),
                  width, height},
                 tint, {style.flip_x != half_turn, style.flip_y != half_turn});
            return;
        }
        style.nearest = true;
    }

    const bool smooth = !style.nearest;
    const Image source = smooth ? sprite.image_for(pose.scale) : sprite.image();
    const Side across(direction, style.flip_x, width, source.width, visible.columns, pose.scale,
                      smooth);
    const Side down({-direction.sin, direction.cos}, style.flip_y, height, source.height,
                    visible.rows, pose.scale, smooth);
    draw_rows(*kernels_, target_, pose, across, down,
              {source, across.steps(), down.steps(), smooth, premultiplied(tint), nullptr, 0});
}

}  // namespace pixels
