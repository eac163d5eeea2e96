// `entente lsp`: JSON-RPC on standard input and output, each message after its length.
#include "commands.hpp"
#include "lsp/server.hpp"

#include <entente/reading.hpp>

#include <charconv>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace entente::cli {
namespace {

constexpr std::size_t longest_message = std::size_t{128} << 20U;
constexpr int deepest_message = 100;

/// Nothing at the end of the input.
Result<std::optional<std::string>> receive_message() {
    constexpr std::string_view header = "content-length:";
    std::optional<std::size_t> length;
    for (std::string line; std::getline(std::cin, line);) {
        std::erase_if(line, [](char c) { return c == ' ' || c == '\r'; });
        if (reading::lower_case(line).starts_with(header)) {
            std::from_chars(line.data() + header.size(), line.data() + line.size(),
                            length.emplace(longest_message + 1));
        } else if (line.empty() ? length.value_or(longest_message + 1) > longest_message
                                : line.find(':') == std::string::npos || line[0] == '{') {
            return Error{"bad_message", "each message needs a Content-Length header, of at most 128 MB; this command "
                                        "is for an editor to start"};
        } else if (line.empty()) {
            std::string body(length.value_or(0), '\0');
            std::cin.read(body.data(), static_cast<std::streamsize>(body.size()));
            return std::cin ? std::optional(std::move(body)) : std::nullopt;
        }
    }
    return std::optional<std::string>();
}

void send_message(lsp::Json message) {
    message["jsonrpc"] = "2.0";
    const std::string body = message.dump(-1, ' ', false, lsp::Json::error_handler_t::replace);
    std::cout << "Content-Length: " << body.size() << "\r\n\r\n" << body << std::flush;
}

void send_error(const lsp::Json& id, int code, const std::string& message) {
    send_message({{"id", id}, {"error", {{"code", code}, {"message", message}}}});
}

} // namespace

Exit serve_language(const LanguageServerOptions& /*options*/) {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    std::ios::sync_with_stdio(false); // Only so does `in_avail` see what is waiting.
    lsp::Server server;
    bool is_shut_down = false;
    while (std::cout) {
        const Result<std::optional<std::string>> body = receive_message();
        if (!body) {
            return fail(body.error());
        }
        const auto is_shallow = [](int depth, lsp::Json::parse_event_t /*any*/, lsp::Json& /*part*/) {
            return depth < deepest_message;
        };
        const lsp::Json message = lsp::Json::parse(body->value_or(R"({"method": "exit"})"), is_shallow, false);
        if (!message.is_object()) {
            send_error(nullptr, lsp::parse_error, "a message is one JSON object");
            continue;
        }
        const lsp::Json method = message.value("method", lsp::Json());
        if (method == "exit") {
            break;
        }
        is_shut_down = is_shut_down || method == "shutdown";
        const Result<lsp::Json> result =
            server.handle(method.is_string() ? method : "", message.value("params", lsp::Json::object()));
        // While more is waiting, the text that any mistakes would be about may be old already.
        const bool is_idle = std::cin.rdbuf()->in_avail() <= 0;
        if (message.contains("id") && method.is_string()) {
            result ? send_message({{"id", message["id"]}, {"result", *result}})
                   : send_error(message["id"], std::stoi(result.error().code), result.error().message);
        }
        for (lsp::Json& news : is_idle ? server.take_news() : std::vector<lsp::Json>()) {
            send_message({{"method", "textDocument/publishDiagnostics"}, {"params", std::move(news)}});
        }
    }
    return is_shut_down ? Exit::success : Exit::bad_input;
}

} // namespace entente::cli
