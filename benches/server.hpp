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
    const Job year = [&] {
        wl_ladders *days;
        const long length = wl_dict_puzzles(all.get(), &options, 365, 30, &days, nullptr);
        const long words = length * wl_ladders_count(days);
        wl_ladders_free(days);
        return words;
    };
    FlatGraph graph(four);
    const Pairs starts(365, {"cold", ""});
    const Job sweeps = asking(starts, [&](auto word, auto) { return graph.sweep(word); });
    const auto results = race({singly(all), singly(alone), year, sweeps}, 365);
    for (int job = 0; job < 3; job++) expect(results[job].answer, 6 * 365);
    cost("a four-letter puzzle among all lengths", results[0], results[1], "times among its own");
    cost("a day of a calendar", results[2], results[3], "sweeps in tuned C++");
}
