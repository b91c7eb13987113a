#pragma once

#include <array>
#include <cstring>
#include <utility>

#include "kernels.hpp"
#include "simd/lanes.hpp"

// A kernel is fast only as one function, with everything in registers. With a sanitizer's checks
// that function would take many minutes to compile.
#if defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define PIXELS_KERNEL [[gnu::flatten]]
#else
#define PIXELS_KERNEL
#endif

namespace pixels::simd {

// Every kernel, written once for any width of register.
template <typename Arch>
class Loops {
public:
    static constexpr Kernels kernels(const char* name) { return {name, fill, blit, stretch, turn}; }

private:
    using L = Lanes<Arch>;
    using Pixels = typename L::Pixels;
    using Words = typename L::Words;
    using Ints = typename L::Ints;
    using Floats = typename L::Floats;
    using Line = std::array<Pixel, Taps::capacity>;

    static_assert(L::count <= most_lanes);

    // Copying a shorter run of opaque pixels saves less than it costs to begin one.
    static constexpr int shortest_copy = 48;

    // Sets some columns of a row to shade(x, the pixels that are there), a register at a time.
    template <typename Shade>
    static void run(Pixel* row, int width, Range columns, const Shade& shade) {
        int x = columns.first;
        for (; x + L::count <= columns.last; x += L::count) {
            shade(x, L::load(row + x)).store_unaligned(row + x);
        }
        const int rest = columns.last - x;
        if (rest <= 0) {
            return;
        }
        if (x + L::count <= width) [[likely]] {
            const Pixels under = L::load(row + x);
            L::first_of(rest, shade(x, under), under).store_unaligned(row + x);
        } else {
            std::array<Pixel, Pixels::size> last{};
            shade(x, L::load_before(row + width, row + x)).store_unaligned(last.data());
            std::memcpy(row + x, last.data(), static_cast<std::size_t>(rest) * sizeof(Pixel));
        }
    }

    // Calls draw with the function that combines source and target, so that no loop has to choose.
    template <typename Draw>
    static void with_paint(Paint paint, const Draw& draw) {
        if (paint.replace) {
            draw([](const Pixels& top, const Pixels& /*under*/) { return top; });
        } else {
            with_tint(paint.tint, draw);
        }
    }

    template <typename Draw>
    static void with_tint(Pixel tint, const Draw& draw) {
        if (tint == white) {
            draw([](const Pixels& top, const Pixels& under) { return L::over(top, under); });
            return;
        }
        const auto blue_red = L::template as<Words>(Pixels((tint & 0xFF00FF) + 0x10001));
        const auto green_alpha = L::template as<Words>(Pixels((tint >> 8 & 0xFF00FF) + 0x10001));
        draw([blue_red, green_alpha](const Pixels& top, const Pixels& under) {
            return L::over(L::scale(top, blue_red, green_alpha), under);
        });
    }

    PIXELS_KERNEL static void fill(const Surface& surface, const Area& where, Pixel color) {
        const Surface target = surface;
        const Area area = where;
        const Pixels top(color);
        with_paint({white, color >= 0xFF000000}, [&](const auto& put) {
            for (int y = area.rows.first; y < area.rows.last; ++y) {
                run(row_of(target, y), target.width, area.columns,
                    [&](int /*x*/, const Pixels& under) { return put(top, under); });
            }
        });
    }

    PIXELS_KERNEL static void blit(const Surface& target, const Blit& job) {
        with_paint(job.paint, [&](const auto& put) {
            if (job.flip_x) {
                blit_rows<true>(target, job, put);
            } else {
                blit_rows<false>(target, job, put);
            }
        });
    }

    // Takes copies, which the compiler knows that no store of pixels can change.
    template <bool Mirrored, typename Put>
    static void blit_rows(const Surface target, const Blit job, const Put& put) {
        const Image& source = job.source;
        const Pixel* const end = row_of(source, source.height);
        const int right = job.x + source.width;
        const auto on_target = [&](Range range) {
            return Range{std::max(Mirrored ? right - range.last : job.x + range.first,
                                  job.area.columns.first),
                         std::min(Mirrored ? right - range.first : job.x + range.last,
                                  job.area.columns.last)};
        };
        const bool may_copy =
            job.shapes != nullptr && job.paint.tint == white && source.width >= shortest_copy;

        for (int y = job.area.rows.first; y < job.area.rows.last; ++y) {
            const int source_y = job.flip_y ? source.height - 1 - (y - job.y) : y - job.y;
            const Pixel* const from = row_of(source, source_y);
            Pixel* const row = row_of(target, y);
            const auto read = [&](int x) {
                return Mirrored ? L::load_backwards(from + (right - 1 - x))
                                : L::load_before(end, from + (x - job.x));
            };
            const auto blend = [&](int x, const Pixels& under) { return put(read(x), under); };

            Range columns =
                job.shapes != nullptr ? on_target(job.shapes[source_y].visible) : job.area.columns;
            if (const Range solid = may_copy ? on_target(job.shapes[source_y].solid) : Range{};
                solid.last - solid.first >= shortest_copy) {
                int x = columns.first;
                for (; x < solid.first; x += L::count) {
                    blend(x, L::load(row + x)).store_unaligned(row + x);
                }
                for (; x + L::count <= solid.last; x += L::count) {
                    read(x).store_unaligned(row + x);
                }
                columns.first = x;
            }
            run(row, target.width, columns, blend);
        }
    }

    // Scales each source row across only once, however many target rows it is mixed into.
    PIXELS_KERNEL static void stretch(const Surface& surface, const Stretch& what) {
        const Surface target = surface;
        const Stretch job = what;
        const int left = job.area.columns.first;
        alignas(32) std::array<Line, 2> lines;  // NOLINT(*-member-init): written before it is read
        std::array<int, 2> held{-1, -1};
        const auto line = [&](int source_y) {
            const auto slot = static_cast<std::size_t>(source_y % 2);
            if (std::exchange(held[slot], source_y) != source_y) {
                scale_across(job, row_of(job.source, source_y), lines[slot].data());
            }
            return lines[slot].data();
        };

        with_paint(job.paint, [&](const auto& put) {
            for (int y = job.area.rows.first; y < job.area.rows.last; ++y) {
                const auto tap = static_cast<std::size_t>(y - job.area.rows.first);
                const std::uint32_t weight = job.rows->weight[tap];
                const Pixel* const upper = line(job.rows->first[tap]);
                Pixel* const row = row_of(target, y);
                if (weight == 0) {
                    run(row, target.width, job.area.columns, [&](int x, const Pixels& under) {
                        return put(L::load(upper + (x - left)), under);
                    });
                    continue;
                }
                const Pixel* const lower = line(job.rows->first[tap] + 1);
                const Words down = L::spread(Pixels(weight));
                run(row, target.width, job.area.columns, [&](int x, const Pixels& under) {
                    return put(
                        L::mix(L::load(upper + (x - left)), L::load(lower + (x - left)), down),
                        under);
                });
            }
        });
    }

    static void scale_across(const Stretch& job, const Pixel* from, Pixel* line) {
        const int width = job.area.columns.last - job.area.columns.first;
        const std::int32_t* const first = job.columns->first.data();
        const std::uint32_t* const weight = job.columns->weight.data();
        if (job.smooth_columns) {
            for (int x = 0; x < width; x += L::count) {
                const auto pair = L::gather_neighbours(from, first + x);
                L::mix(pair.left, pair.right, L::spread(L::load(weight + x)))
                    .store_unaligned(line + x);
            }
        } else {
            for (int x = 0; x < width; x += L::count) {
                L::gather(from, first + x).store_unaligned(line + x);
            }
        }
    }

    PIXELS_KERNEL static void turn(const Surface& target, const TurnedRow& what) {
        const TurnedRow job = what;
        Pixel* const row = row_of(target, job.y);
        const auto steps = [&](int x) {
            return L::lane_numbers() + Floats(static_cast<float>(x - job.columns.first));
        };
        with_tint(job.tint, [&](const auto& put) {
            if (job.smooth) {
                run(row, target.width, job.columns, [&](int x, const Pixels& under) {
                    const Floats along = steps(x);
                    const Words cover = coverage(job, along);
                    return put(L::scale(sample_smoothly(job, along), cover, cover), under);
                });
            } else {
                run(row, target.width, job.columns, [&](int x, const Pixels& under) {
                    return put(sample_nearest(job, steps(x)), under);
                });
            }
        });
    }

    static Floats value(Ramp ramp, const Floats& along) {
        return Floats(ramp.start) + along * Floats(ramp.step);
    }

    static Floats limit(const Floats& numbers, float most) {
        return xsimd::min(xsimd::max(numbers, Floats(0.0F)), Floats(most));
    }

    static std::array<std::int32_t, Ints::size> offsets(const Image& source, const Ints& x,
                                                        const Ints& y) {
        std::array<std::int32_t, Ints::size> at{};
        (y * Ints(source.width) + x).store_unaligned(at.data());
        return at;
    }

    static Pixels sample_nearest(const TurnedRow& job, const Floats& along) {
        const auto place = [&](Ramp ramp, int size) {
            return xsimd::to_int(limit(value(ramp, along), static_cast<float>(size - 1)));
        };
        const Image& source = job.source;
        const auto at = offsets(source, place(job.u, source.width), place(job.v, source.height));
        return L::gather(source.pixels, at.data());
    }

    static Pixels sample_smoothly(const TurnedRow& job, const Floats& along) {
        // In 256ths of a pixel from the first pixel's centre, rounded.
        const auto place = [&](Ramp ramp, int size) {
            const Ramp fine{ramp.start * 256 - 127.5F, ramp.step * 256};
            return xsimd::to_int(limit(value(fine, along), static_cast<float>(size - 1) * 256));
        };
        const auto weight = [](const Ints& fine) {
            return L::spread(L::template as<Pixels>(fine & Ints(255)));
        };
        const Image& source = job.source;
        const Ints u = place(job.u, source.width);
        const Ints v = place(job.v, source.height);
        const auto at = offsets(source, u >> 8, v >> 8);
        const auto upper = L::gather_neighbours(source.pixels, at.data());
        const auto lower = L::gather_neighbours(source.pixels + source.width, at.data());
        const Words across = weight(u);
        return L::mix(L::mix(upper.left, upper.right, across),
                      L::mix(lower.left, lower.right, across), weight(v));
    }

    // How much of each pixel the sprite's rectangle covers, in 256ths.
    static Words coverage(const TurnedRow& job, const Floats& along) {
        const auto between = [&](Ramp near_edge, Ramp far_edge, float most) {
            return limit(xsimd::min(value(near_edge, along), value(far_edge, along)), most);
        };
        const Floats share = between(job.left, job.right, job.most_across) *
                             between(job.top, job.bottom, job.most_down);
        return L::spread(
            L::template as<Pixels>(xsimd::to_int(share * Floats(256.0F) + Floats(0.5F))));
    }
};

}  // namespace pixels::simd
