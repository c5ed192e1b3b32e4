#include "app/runner/limits.h"

#include "core/sandbox/limits.h"

#include <QByteArray>
#include <QList>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <psapi.h>
#else
#include <array>
#include <ctime>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace carom::runner {
namespace {

/// For one huge request, which would not wait to be noticed.
[[maybe_unused]] constexpr std::size_t hardMemoryLimit = 3 * memoryLimit;

} // namespace

#ifdef Q_OS_WIN

void confineProcess() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.BasicLimitInformation.ActiveProcessLimit = 1;
    limits.ProcessMemoryLimit = hardMemoryLimit;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

std::size_t residentBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.WorkingSetSize;
}

// Here std::clock gives the time on the wall.
std::chrono::duration<double> processorTime() {
    FILETIME unused{};
    FILETIME system{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &system, &user);
    const auto seconds = [](FILETIME time) { return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7; };
    return std::chrono::duration<double>(seconds(system) + seconds(user));
}

#else

namespace {

int memoryFigures = -1;

} // namespace

void confineProcess() {
    // Not getrusage, whose figure starts at that of the window that started this process.
    memoryFigures = open("/proc/self/statm", O_RDONLY);
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit both{most, most};
        setrlimit(resource, &both);
    };
    limit(RLIMIT_NOFILE, 0);
    limit(RLIMIT_NPROC, 0);
    limit(RLIMIT_CORE, 0);
    // The address sanitizer reserves terabytes of its own.
#ifndef __SANITIZE_ADDRESS__
    limit(RLIMIT_DATA, hardMemoryLimit);
#endif
}

std::size_t residentBytes() {
    std::array<char, 128> text{};
    if (pread(memoryFigures, text.data(), text.size() - 1, 0) <= 0) return 0;
    return QByteArray(text.data()).split(' ').value(1).toULongLong() *
           static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::chrono::duration<double> processorTime() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

#endif

} // namespace carom::runner
