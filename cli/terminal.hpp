// Standard output and standard error, with colour on a terminal only.
#pragma once

#include "printer.hpp"

#include <cstdio>

namespace entente::cli {

using namespace lab; // The command line is a front on it.

enum class Exit : int { success = 0, bad_input = 1, wrong_usage = 2 };

class Terminal final : public Printer {
public:
    explicit Terminal(std::FILE* stream);

private:
    void put(std::string_view text, Style style) override;

    std::FILE* stream_;
    bool coloured_;
};

/// Shows the error, or its diagnostics if it has any, on standard error.
Exit fail(const Error& error, Exit status = Exit::bad_input);
Exit fail(std::string message, Exit status = Exit::bad_input);

} // namespace entente::cli
