#include "ruleset/xml_faults.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::rules {
namespace {

constexpr std::size_t deepest_open_element = 64;
constexpr std::size_t most_xml_faults = 100;

class Outliner {
public:
    explicit Outliner(std::string_view text) : text_(text) {}

    XmlOutline run() {
        while ((at_ = text_.find('<', at_)) != std::string_view::npos && outline_.faults.size() < most_xml_faults) {
            if (!skip("<!--", "-->", "comment") && !skip("<![CDATA[", "]]>", "CDATA section") &&
                !skip("<?", "?>", "declaration") && !skip("<!", ">", "declaration")) {
                tag();
            }
        }
        close_down_to(0, text_.size());
        return std::move(outline_);
    }

private:
    struct Open {
        std::string_view name;
        std::size_t offset = 0;
        bool excused = false; ///< A fault already explains why it may lack an end tag.
    };

    void fault(std::size_t offset, std::string cause) { outline_.faults.push_back({offset, std::move(cause)}); }

    void give_up() {
        at_ = text_.size();
        open_.clear();
    }

    bool skip(std::string_view opener, std::string_view closer, std::string_view what) {
        if (!text_.substr(at_).starts_with(opener)) {
            return false;
        }
        const std::size_t end = text_.find(closer, at_ + opener.size());
        // A CDATA section that swallows the start of the next one has lost its own end.
        const bool swallows = opener == "<![CDATA[" && text_.find(opener, at_ + 1) < end;
        if (end == std::string_view::npos || swallows) {
            fault(at_, fmt::format("this {} is never closed; end it with '{}'", what, closer));
            at_ += opener.size();
        } else {
            at_ = end + closer.size();
        }
        return true;
    }

    void tag() {
        const std::size_t start = at_++;
        const bool is_end = text_.substr(at_).starts_with('/');
        at_ += is_end ? 1 : 0;
        const std::string_view name = text_.substr(at_, text_.find_first_of(" \t\r\n/<>=\"'", at_) - at_);
        if (name.empty() || (static_cast<unsigned char>(name[0]) < 'A') || name[0] == '[') {
            fault(start, "this '<' starts no tag; write '&lt;', or put the text inside <![CDATA[ ]]>");
            return;
        }
        const bool closed = finish_tag(start, name, is_end);
        if (is_end) {
            end_element(start, name);
            return;
        }
        open_.push_back({name, start, !closed});
        if (closed && text_[at_ - 2] == '/') {
            open_.back().excused = true;
            close_down_to(open_.size() - 1, at_);
        } else if (open_.size() > deepest_open_element) {
            fault(start, fmt::format("elements are nested more than {} deep", deepest_open_element));
            give_up();
        }
    }

    bool finish_tag(std::size_t start, std::string_view name, bool is_end) {
        while ((at_ = text_.find_first_of("<>\"'#", at_)) != std::string_view::npos) {
            const char found = text_[at_];
            if (found == '>') {
                ++at_;
                return true;
            }
            if (found == '<' || found == '#') {
                break;
            }
            const std::size_t end = text_.find_first_of(std::string{found, '<'}, at_ + 1);
            if (end == std::string_view::npos || text_[end] == '<') {
                fault(at_, fmt::format("a quoted value in <{}> is never closed", name));
                return false;
            }
            at_ = end + 1;
        }
        at_ = std::min(at_, text_.size());
        fault(start, is_end ? fmt::format("the tag </{}> is never closed; end it with '>'", name)
                            : fmt::format("the tag <{}> is never closed; end it with '/>' or '>'", name));
        return false;
    }

    void end_element(std::size_t start, std::string_view name) {
        const auto match = std::find_if(open_.rbegin(), open_.rend(), [&](const Open& o) { return o.name == name; });
        if (match != open_.rend()) {
            const auto depth = static_cast<std::size_t>(open_.rend() - match) - 1;
            close_down_to(depth + 1, start);
            open_.back().excused = true;
            close_down_to(depth, at_);
        } else if (open_.empty()) {
            fault(start, fmt::format("</{}> closes nothing", name));
        } else {
            fault(start, fmt::format("</{}> does not match the open element <{}>", name, open_.back().name));
            open_.back().excused = true;
        }
    }

    void close_down_to(std::size_t depth, std::size_t end) {
        for (; open_.size() > depth; open_.pop_back()) {
            const Open& element = open_.back();
            if (!element.excused) {
                fault(element.offset, fmt::format("the element <{0}> is never closed; add </{0}>", element.name));
            }
            if (open_.size() == 2) {
                outline_.records.push_back({element.offset, end});
            }
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<Open> open_;
    XmlOutline outline_;
};

} // namespace

XmlOutline outline_xml(std::string_view text) {
    return Outliner(text).run();
}

} // namespace entente::rules
