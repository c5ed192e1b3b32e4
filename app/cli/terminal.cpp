#include "app/cli/terminal.h"

#include <QString>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace carom {

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool writeTo(std::FILE* stream, std::string_view text) {
#ifdef Q_OS_WIN
    // A console would read bytes in its own code page, and a file would get a CR before each LF.
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(fileno(stream)));
    if (DWORD unused = 0; GetConsoleMode(handle, &unused)) {
        const QString wide = QString::fromUtf8(text);
        return WriteConsoleW(handle, wide.utf16(), static_cast<DWORD>(wide.size()), &unused, nullptr);
    }
    _setmode(fileno(stream), _O_BINARY);
#endif
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

} // namespace carom
