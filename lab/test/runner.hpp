// Finds designers' tests, runs each in a world of its own, and tells of those that fail.
#pragma once

#include "printer.hpp"

namespace entente::lab {

struct TestOptions {
    std::vector<std::string> paths;
    std::vector<std::string> rules;
    std::string only;
    bool verbose = false;
};

/// Whether all passed. It is an error if there is none to run.
Result<bool> run_tests(const TestOptions& options, Printer& out);

} // namespace entente::lab
