#include "painter.hpp"

#include <cstring>

namespace pixels {
namespace {

// One direction of a stretch.
struct Axis {
    int start;  // on the target
    int length;
    int source_length;
    bool flipped;
    bool smooth;
};

// Finds the centres of some target pixels in the source. Whole numbers keep it exact at any size.
void find_taps(const Axis& axis, Range range, Taps& taps) {
    const std::int64_t length = axis.length;
    const int count = range.last - range.first;
    const std::int64_t first =
        axis.flipped ? axis.start + length - range.last : std::int64_t{range.first} - axis.start;
    // The centre of pixel i lies (2i + 1) * source_length / (2 * length) pixels in; here in 512ths.
    const std::int64_t halves = (2 * first + 1) * axis.source_length;
    std::int64_t place = halves / length * 256 + halves % length * 256 / length;
    std::int64_t remainder = halves % length * 256 % length;
    const std::int64_t step = std::int64_t{axis.source_length} * 512 / length;
    const std::int64_t step_remainder = std::int64_t{axis.source_length} * 512 % length;
    const std::int64_t last = axis.source_length - 1;

    for (int i = 0; i < count; ++i) {
        const auto tap = static_cast<std::size_t>(axis.flipped ? count - 1 - i : i);
        if (axis.smooth) {
            const auto fine = std::clamp<std::int64_t>((place - 255) >> 1, 0, last * 256);
            const std::int64_t pixel = std::min(fine >> 8, last - 1);
            taps.first[tap] = static_cast<std::int32_t>(pixel);
            taps.weight[tap] = static_cast<std::uint32_t>(fine - pixel * 256);
        } else {
            taps.first[tap] = static_cast<std::int32_t>(place >> 9);
            taps.weight[tap] = 0;
        }
        remainder += step_remainder;
        const bool carry = remainder >= length;
        place += step + static_cast<int>(carry);
        remainder -= carry ? length : 0;
    }
    for (auto tap = static_cast<std::size_t>(count); tap % most_lanes != 0; ++tap) {
        taps.first[tap] = 0;
        taps.weight[tap] = 0;
    }
}

// The next piece of a range that the taps can hold.
Range piece(int first, Range whole) {
    return {first, std::min(first + Taps::capacity, whole.last)};
}

// The target's pixels that part of a source lands on, in one direction.
Range landing(int part_start, int part_length, int source_length, int at, int target_length) {
    const Range read = clip(part_start, std::int64_t{part_start} + part_length, source_length);
    const std::int64_t shift = std::int64_t{at} - part_start;
    return clip(read.first + shift, read.last + shift, target_length);
}

}  // namespace

void Painter::fill(const Rect& rect, Pixel color) const {
    if (const Area area(rect, target_); !area.empty() && color > 0xFFFFFF) {
        kernels_->fill(target_, area, premultiplied(color));
    }
}

void Painter::copy(const Image& source, const Rect& part, int x, int y) const {
    const Area area(landing(part.x, part.width, source.width, x, target_.width),
                    landing(part.y, part.height, source.height, y, target_.height));
    if (area.empty()) {
        return;
    }
    const int left = x - part.x;
    const int top = y - part.y;
    if (source.pixels != target_.pixels) {
        kernels_->blit(target_, {area, source, nullptr, left, top, false, false, {white, true}});
        return;
    }
    const auto [first, last] = area.columns;
    for (int i = 0; i < area.rows.last - area.rows.first; ++i) {
        // Moving down must not overwrite rows that are still to be read.
        const int row = top > 0 ? area.rows.last - 1 - i : area.rows.first + i;
        std::memmove(row_of(target_, row) + first, row_of(source, row - top) + (first - left),
                     static_cast<std::size_t>(last - first) * sizeof(Pixel));
    }
}

void Painter::stretch(const Image& source, const Rect& rect, const Rect& clip, Style style) const {
    const Area area(rect, target_);
    const Area limit(clip, target_);
    stretch(source, rect, {overlap(area.columns, limit.columns), overlap(area.rows, limit.rows)},
            style, {white, true});
}

void Painter::fill_with(const Image& source) const {
    const Rect all{0, 0, target_.width, target_.height};
    stretch(source, all, all, {});
}

void Painter::blend(const Image& source, int x, int y, Pixel tint) const {
    if (const Area area({x, y, source.width, source.height}, target_); !area.empty()) {
        kernels_->blit(target_,
                       {area, source, nullptr, x, y, false, false, {premultiplied(tint), false}});
    }
}

void Painter::draw(Sprite sprite, const Rect& rect, Pixel tint, Style style) const {
    const Area area(rect, target_);
    if (area.empty() || tint <= 0xFFFFFF) {
        return;
    }
    const Paint paint{premultiplied(tint), sprite.opaque() && tint == white};
    if (rect.width == sprite.width() && rect.height == sprite.height()) {
        const Area visible = sprite.visible();
        const Area shown(
            overlap(area.columns, placed(visible.columns, rect.x, rect.width, style.flip_x)),
            overlap(area.rows, placed(visible.rows, rect.y, rect.height, style.flip_y)));
        if (!shown.empty()) {
            kernels_->blit(target_, {shown, sprite.image(), sprite.shapes(), rect.x, rect.y,
                                     style.flip_x, style.flip_y, paint});
        }
        return;
    }
    const double scale = std::max(static_cast<double>(rect.width) / sprite.width(),
                                  static_cast<double>(rect.height) / sprite.height());
    stretch(style.nearest ? sprite.image() : sprite.image_for(scale), rect, area, style, paint);
}

void Painter::stretch(const Image& source, const Rect& rect, const Area& area, Style style,
                      Paint paint) const {
    if (area.empty()) {
        return;
    }
    const Axis across{rect.x, rect.width, source.width, style.flip_x,
                      !style.nearest && source.width > 1};
    const Axis down{rect.y, rect.height, source.height, style.flip_y,
                    !style.nearest && source.height > 1};
    Taps columns;  // NOLINT(*-member-init): clearing them would take longer than a small sprite
    Taps rows;     // NOLINT(*-member-init)
    for (int y = area.rows.first; y < area.rows.last; y += Taps::capacity) {
        find_taps(down, piece(y, area.rows), rows);
        for (int x = area.columns.first; x < area.columns.last; x += Taps::capacity) {
            const Area tile(piece(x, area.columns), piece(y, area.rows));
            find_taps(across, tile.columns, columns);
            kernels_->stretch(target_, {tile, source, &columns, &rows, across.smooth, paint});
        }
    }
}

}  // namespace pixels
