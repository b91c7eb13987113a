#include "painter.hpp"

#include <cstring>

namespace pixels {
namespace {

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

}  // namespace pixels
