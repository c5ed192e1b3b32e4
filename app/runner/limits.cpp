#include "app/runner/limits.h"

#include "core/sandbox/limits.h"

#include <QByteArray>
#include <QList>

#include <array>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace carom::runner {

#ifdef Q_OS_UNIX

namespace {

int memoryFigures = -1;

} // namespace

void confineProcess() {
    memoryFigures = open("/proc/self/statm", O_RDONLY);
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit both{most, most};
        setrlimit(resource, &both);
    };
    limit(RLIMIT_NOFILE, 0);
    limit(RLIMIT_NPROC, 0);
    limit(RLIMIT_CORE, 0);
    // For one huge request, which would not wait to be noticed. The address sanitizer reserves terabytes of its
    // own.
#ifndef __SANITIZE_ADDRESS__
    limit(RLIMIT_DATA, 3 * memoryLimit);
#endif
}

std::size_t residentBytes() {
    std::array<char, 128> text{};
    if (pread(memoryFigures, text.data(), text.size() - 1, 0) <= 0) return 0;
    return QByteArray(text.data()).split(' ').value(1).toULongLong() *
           static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

#else

void confineProcess() {}

std::size_t residentBytes() {
    return 0;
}

#endif

} // namespace carom::runner
