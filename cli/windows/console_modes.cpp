// While the program runs, a Windows console reads and shows UTF-8, and obeys the escapes for colour.
#ifdef _WIN32
#include <initializer_list>

#include <windows.h>

namespace entente::cli {
namespace {

class ConsoleModes {
public:
    ConsoleModes() {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
        for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
            if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode)) {
                SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            }
        }
    }

    // The console is the shell's too.
    ~ConsoleModes() {
        SetConsoleCP(input_page_);
        SetConsoleOutputCP(output_page_);
    }

private:
    UINT input_page_ = GetConsoleCP();
    UINT output_page_ = GetConsoleOutputCP();
};

const ConsoleModes modes;

} // namespace
} // namespace entente::cli
#endif
