#include "save_outline.hpp"

namespace quatd::td {
namespace {

// All three leave room for an editor's indentation, or for a later format.
constexpr std::size_t kMostFrameBytes = std::size_t{256} * 1024;
constexpr std::size_t kMostRecordBytes = std::size_t{4} * 1024;
constexpr std::size_t kMostRecords = 250'000;

// The lists are members of "state", which is a member of the document.
constexpr int kDepthOfLists = 2;

class Outliner {
public:
    explicit Outliner(std::string_view save) : save_(save) {}

    std::optional<SaveOutline> run() {
        for (; at_ < save_.size(); ++at_) {
            take(save_[at_]);
            if (is_too_large()) {
                return std::nullopt;
            }
        }
        outline_.frame += cut(save_.size());
        return std::move(outline_);
    }

private:
    void take(char byte) {
        if (byte == '"') {
            in_text_ = !in_text_;
        } else if (in_text_) {
            at_ += byte == '\\' ? 1 : 0;
        } else if (byte == '[' || byte == '{') {
            if (depth_++ == kDepthOfLists && byte == '[') {
                begin_list();
            }
        } else if (byte == ']' || byte == '}') {
            if (--depth_ == kDepthOfLists && in_list_) {
                end_list();
            }
        } else if (byte == ',' && in_list_ && depth_ == kDepthOfLists + 1) {
            add_record(cut(at_));
            ++start_;
        }
    }

    void begin_list() {
        outline_.frame += cut(at_ + 1);
        outline_.frame += std::to_string(outline_.lists.size());
        outline_.lists.emplace_back();
        in_list_ = true;
    }

    void end_list() {
        const std::string_view last = cut(at_);
        if (!outline_.lists.back().empty() ||
            last.find_first_not_of(" \t\r\n") != std::string_view::npos) {
            add_record(last);
        }
        in_list_ = false;
    }

    void add_record(std::string_view text) {
        outline_.lists.back().push_back(text);
        ++records_;
    }

    std::string_view cut(std::size_t end) {
        const std::string_view piece = save_.substr(start_, end - start_);
        start_ = end;
        return piece;
    }

    bool is_too_large() const {
        const std::size_t uncut = at_ + 1 - start_;
        return records_ > kMostRecords ||
               (in_list_ ? uncut > kMostRecordBytes
                         : outline_.frame.size() + uncut > kMostFrameBytes);
    }

    std::string_view save_;
    SaveOutline outline_;
    std::size_t at_ = 0;
    std::size_t start_ = 0;  // of the piece that has yet to be cut
    std::size_t records_ = 0;
    int depth_ = 0;
    bool in_text_ = false;
    bool in_list_ = false;
};

}  // namespace

std::optional<SaveOutline> outline_of(std::string_view save) {
    return Outliner(save).run();
}

}  // namespace quatd::td
