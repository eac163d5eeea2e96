/// Errors are values: no exception crosses the API, and a refused call changes nothing.
#pragma once

#include <entente/value.hpp>

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace entente {

enum class Severity { warning, error };

/// A mistake in a file, addressed to its author. Lines and columns count from 1; 0 means unknown.
struct Diagnostic {
    Severity severity = Severity::error;
    std::string file{};
    int line = 0;
    int column = 0;
    std::string message{};
    std::string source_line{};
};

/// `file:line:column: error: message`, then the source line with a caret under the column.
ENTENTE_API std::string to_string(const Diagnostic& diagnostic);

struct Error {
    std::string code{};                    ///< A stable key, such as `truce` or the name of the step that vetoed.
    std::string message{};                 ///< The cause, in English.
    std::vector<Diagnostic> diagnostics{}; ///< Every mistake found, when files were read.
    Args args{};                           ///< For a refusal of diplomacy, what its wording names.
};

namespace detail {
[[noreturn]] ENTENTE_API void abort_on_unchecked(const Error& error);
} // namespace detail

/// A value, or the error that prevented it. Reading the value of a failed result prints the error and aborts.
template <class T = std::monostate> class [[nodiscard]] Result {
public:
    Result() : value_(T{}) {}
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    const Error& error() const { return error_; }
    /// For a call that only a bug could make fail: prints the error and aborts if it did.
    void check() const { checked(*this); }

    T& operator*() & { return checked(*this); }
    const T& operator*() const& { return checked(*this); }
    T operator*() && { return std::move(checked(*this)); }
    T* operator->() { return &checked(*this); }
    const T* operator->() const { return &checked(*this); }

private:
    template <class Self> static auto& checked(Self& self) {
        if (!self.value_) {
            detail::abort_on_unchecked(self.error_);
        }
        return *self.value_;
    }

    std::optional<T> value_;
    Error error_;
};

} // namespace entente
