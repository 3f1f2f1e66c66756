// Times jobs side by side, checks their answers, and prints ratios.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

// Returns a sum of its answers, to be checked.
using Job = std::function<long()>;

struct Result {
    double micros = 1e300;
    long answer = 0;
};

// Each job's best time per call. The jobs take turns, so a busy machine slows them alike.
inline std::vector<Result> race(const std::vector<Job> &jobs, std::size_t calls, int rounds = 9) {
    using Clock = std::chrono::steady_clock;
    std::vector<Result> results(jobs.size());
    for (int round = 0; round < rounds; round++)
        for (std::size_t i = 0; i < jobs.size(); i++) {
            const auto start = Clock::now();
            results[i].answer = jobs[i]();
            const std::chrono::duration<double, std::micro> time = Clock::now() - start;
            results[i].micros = std::min(results[i].micros, time.count() / calls);
        }
    return results;
}

inline void expect(long answer, long wanted) {
    if (answer == wanted) return;
    std::printf("wrong answer: %ld, not %ld\n", answer, wanted);
    std::exit(1);
}

inline void row(const std::string &what, const Result &ours, double ratio,
                const std::string &unit) {
    std::printf("  %-50s %12.2f us %8.2f %s\n", what.c_str(), ours.micros, ratio, unit.c_str());
    std::fflush(stdout);
}

inline void speedup(const std::string &what, const Result &ours, const Result &other,
                    const std::string &name) {
    expect(ours.answer, other.answer);
    row(what, ours, other.micros / ours.micros, "times as fast as " + name);
}

inline void cost(const std::string &what, const Result &ours, const Result &other,
                 const std::string &unit) {
    row(what, ours, ours.micros / other.micros, unit);
}
