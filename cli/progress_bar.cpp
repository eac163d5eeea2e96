#include "progress_bar.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace entente::cli {

lab::Progress progress_bar(std::string what) {
    using Clock = std::chrono::steady_clock;
    if (isatty(fileno(stderr)) == 0) {
        return {};
    }
    return [what = std::move(what), began = Clock::now()](std::size_t done, std::size_t total) {
        constexpr std::size_t width = 30;
        std::string text;
        if (done < total) {
            text =
                fmt::format("[{:<{}}] {} of {} {}", std::string(width * done / total, '#'), width, done, total, what);
        }
        if (done > 0 && done < total) {
            const double spent = std::chrono::duration<double>(Clock::now() - began).count();
            const auto left = static_cast<long>(spent * static_cast<double>(total - done) / static_cast<double>(done));
            text += fmt::format(", {}:{:02} left", left / 60, left % 60);
        }
        static_cast<void>(std::fprintf(stderr, "\r%-79s\r", text.c_str()));
    };
}

} // namespace entente::cli
