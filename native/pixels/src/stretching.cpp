// Painter::stretch: where each pixel of the target lies in a source of another size.
#include "painter.hpp"

namespace pixels {
namespace {

// Each takes 16 KB of the stack or more. Together they average up to 512 pixels across, and as many
// down.
constexpr int most_halvings = 8;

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

// The next piece of a range.
Range piece(int first, Range whole, int longest = Taps::capacity) {
    return {first, std::min(first + longest, whole.last)};
}

// A job whose area is not empty.
struct Job {
    Image source;
    Rect rect;
    Area area;
    Style style;
    Paint paint;
};

// Reads the one or four pixels of the source that are nearest to each pixel of the target.
void sample(const Kernels& kernels, const Surface& target, const Job& job) {
    const auto& [source, rect, area, style, paint] = job;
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
            kernels.stretch(target, {tile, source, &columns, &rows, across.smooth, paint});
        }
    }
}

// Sampling would skip pixels of a source that shrinks to less than half. So each tile is first made
// twice as large, in the same way, and then halved, which averages its pixels.
template <int Halvings>
void sample_or_average(const Kernels& kernels, const Surface& target, const Job& job);

int factor_for(int source_length, int length) {
    return source_length > 2 * std::int64_t{length} ? 2 : 1;
}

template <int Halvings>
void average(const Kernels& kernels, const Surface& target, const Job& job, int across, int down) {
    // Wide tiles read the source in the order of memory. Only the outermost can afford the stack.
    constexpr int tile_width = Halvings == most_halvings ? 2048 : 128;
    constexpr int tile_height = Halvings == most_halvings ? 4 : 8;
    std::array<Pixel, std::size_t{4} * tile_width * tile_height>
        memory;  // written before it is read
    for (int y = job.area.rows.first; y < job.area.rows.last; y += tile_height) {
        for (int x = job.area.columns.first; x < job.area.columns.last; x += tile_width) {
            const Area tile(piece(x, job.area.columns, tile_width),
                            piece(y, job.area.rows, tile_height));
            const Rect place{x, y, tile.columns.last - x, tile.rows.last - y};
            const Surface larger{memory.data(), place.width * across, place.height * down};
            const Rect rect{(job.rect.x - x) * across, (job.rect.y - y) * down,
                            job.rect.width * across, job.rect.height * down};
            sample_or_average<Halvings - 1>(
                kernels, larger, {job.source, rect, Area(rect, larger), job.style, {white, true}});
            sample(kernels, target, {image_of(larger), place, tile, {}, job.paint});
        }
    }
}

template <int Halvings>
void sample_or_average(const Kernels& kernels, const Surface& target, const Job& job) {
    if constexpr (Halvings > 0) {
        const int across = factor_for(job.source.width, job.rect.width);
        const int down = factor_for(job.source.height, job.rect.height);
        if (!job.style.nearest && across * down > 1) {
            average<Halvings>(kernels, target, job, across, down);
            return;
        }
    }
    sample(kernels, target, job);
}

}  // namespace

void Painter::stretch(const Image& source, const Rect& rect, const Area& area, Style style,
                      Paint paint) const {
    if (!area.empty()) {
        sample_or_average<most_halvings>(*kernels_, target_, {source, rect, area, style, paint});
    }
}

}  // namespace pixels
