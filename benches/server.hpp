// What a game's server does: opens English, makes calendars, and answers on several threads.
#pragma once

#include <future>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "baselines.hpp"
#include "calls.hpp"

inline Dict english() {
    wl_dict *dict;
    expect(wl_dict_english(2, nullptr, 0, nullptr, &dict, nullptr), WL_OK);
    return {dict, wl_dict_free};
}

// 0 where the C library cannot tell.
inline double megabytes_in_use() {
#if __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233
    return (mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
#else
    return 0;
#endif
}

inline Job side_by_side(const Job &first, const Job &second) {
    return [=] {
        auto other = std::async(std::launch::async, second);
        const long answer = first();
        return answer + other.get();
    };
}

inline void two_threads(const List &words) {
    const Dict dict = build(pointers(words));
    FlatGraph graph(words), other_graph(words);
    Pairs pairs;
    for (const auto &pair : connected_pairs(words, 100000))
        if (graph.length(pair.first.c_str(), pair.second.c_str()) <= 5) pairs.push_back(pair);
    const Job ours = asking(
        pairs, [&](auto begin, auto end) { return wl_dict_ladder_length(dict.get(), begin, end); });
    const auto theirs = [&](FlatGraph &own) {
        return asking(pairs, [&own](auto begin, auto end) { return own.length(begin, end); });
    };
    const auto results = race({side_by_side(ours, ours), ours,
                               side_by_side(theirs(graph), theirs(other_graph)), theirs(graph)},
                              pairs.size(), 25);
    expect(results[0].answer, results[2].answer);
    row("short queries on each of two threads", results[0],
        2 * results[1].micros / results[0].micros, "times one thread's throughput");
    row("the same in tuned C++ that shares nothing", results[2],
        2 * results[3].micros / results[2].micros, "times one thread's throughput");
}

// The least that a day could cost: every word's rank is worked out, and the lowest is kept.
inline uint64_t ranking_pass(const std::vector<uint64_t> &fingerprints, uint64_t seed) {
    uint64_t lowest = UINT64_MAX;
    for (uint64_t state : fingerprints) {
        state = (state ^ seed) + 0x9E3779B97F4A7C15;
        state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9;
        state = (state ^ state >> 27) * 0x94D049BB133111EB;
        lowest = std::min(lowest, state ^ state >> 31);
    }
    return lowest;
}

// The words in all the solutions of a series.
inline long series(const Dict &dict, const wl_puzzle_options *options, uint32_t days) {
    wl_ladders *solutions;
    const long length = wl_dict_puzzles(dict.get(), options, days, 30, &solutions, nullptr);
    const long words = length * wl_ladders_count(solutions);
    wl_ladders_free(solutions);
    return words;
}

inline void series_on_a_whole_list(const List &words) {
    const Dict dict = build(pointers(words));
    std::vector<uint64_t> fingerprints(words.size());
    for (auto &fingerprint : fingerprints) fingerprint = random_source();
    const Job passes = [&] {
        uint64_t sum = 0;
        for (uint64_t day = 0; day < 100; day++) sum += ranking_pass(fingerprints, day);
        return long(sum);
    };
    const auto results = race({[&] { return series(dict, nullptr, 100); }, passes}, 100);
    expect(results[0].answer, 5 * 100);
    cost("a day of a series on " + described(words, "words"), results[0], results[1],
         "ranking passes");
}

inline void server(const List &four_letter_words) {
    std::puts("A server");
    two_threads(four_letter_words);

    const double before = megabytes_in_use();
    const Dict all = english();
    const double kept = megabytes_in_use() - before;
    const auto opening = race({[] { return long(wl_dict_count(english().get())); }}, 1);
    row("opening edition 2 of English", opening[0], kept, "MB kept");

    List four;
    for (std::size_t i = 0; const char *word = wl_dict_get(all.get(), i); i++)
        if (std::string(word).size() == 4) four.push_back(word);
    wl_words *common;
    wl_dict_options familiar{};
    familiar.common_count = wl_dict_common(all.get(), &common);
    familiar.common = wl_words_array(common);
    const Dict alone = build(pointers(four), 0, familiar);
    wl_words_free(common);

    wl_puzzle_options options{sizeof options, nullptr, nullptr, 0, 0, 4, 6, 0, 0, 0, 0};
    const auto singly = [&](const Dict &dict) -> Job {
        return [&] {
            long sum = 0;
            for (options.seed = 0; options.seed < 365; options.seed++)
                sum += length_of(wl_dict_puzzle, dict.get(), &options);
            return sum;
        };
    };
    const Job year = [&] { return series(all, &options, 365); };
    FlatGraph graph(four);
    const Pairs starts(365, {"cold", ""});
    const Job sweeps = asking(starts, [&](auto word, auto) { return graph.sweep(word); });
    const auto results = race({singly(all), singly(alone), year, sweeps}, 365);
    for (int job = 0; job < 3; job++) expect(results[job].answer, 6 * 365);
    cost("a four-letter puzzle among all lengths", results[0], results[1], "times among its own");
    cost("a day of a calendar", results[2], results[3], "sweeps in tuned C++");
}
