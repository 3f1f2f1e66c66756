// The rows for tables, conditions and budgets.
#pragma once

#include "calls.hpp"

inline void tables(const List &words) {
    std::printf("Tables of %s\n", described(words, "five-letter words").c_str());
    const Array array = pointers(words);
    wl_dict_options options{};
    options.table_bytes = 12 << 20;
    const Dict dict = build(array, 0, options);
    FlatGraph graph(words);
    const Pairs pairs = connected_pairs(words, 20000);
    auto results = race(
        {asking(pairs, [&](auto from, auto to) { return wl_dict_ladder_length(dict.get(), from, to); }),
         asking(pairs, [&](auto from, auto to) { return graph.length(from, to); })},
        pairs.size());
    speedup("a length from a table", results[0], results[1], "tuned C++");
    results = race({[&] { return long(wl_dict_count(build(array, 0, options).get())); },
                    [&] { return long(wl_dict_count(build(array).get())); }},
                   1);
    cost("building with the table", results[0], results[1], "times building without");
}

inline int of_length(const Dict &dict, const char *begin, const char *end, uint32_t length) {
    const wl_ladder_options hundred{sizeof hundred, nullptr, 0, 100, 0};
    wl_ladders *ladders;
    const int result = wl_dict_ladders_of_length(dict.get(), begin, end, length, &hundred, &ladders);
    wl_ladders_free(ladders);
    return result;
}

inline void conditions(const List &words) {
    std::printf("Conditions on %s\n", described(words, "five-letter words").c_str());
    Array array = pointers(words), common = array;
    std::shuffle(common.begin(), common.end(), random_source);
    wl_dict_options options{};
    options.common = common.data(), options.common_count = common.size() / 2;
    options.max_steps = 10000000;
    const Dict dict = build(array, 0, options);
    FlatGraph graph(words);
    const Pairs pairs = connected_pairs(words, 200);
    // These have no neighbours, so avoiding them changes no length.
    const char *avoid[] = {"aloof", "earth", "ocean", "sugar", "laugh"};
    const wl_ladder_options avoiding{sizeof avoiding, avoid, 5, 0, 0},
        familiar{sizeof familiar, nullptr, 0, 0, WL_LADDER_FAMILIAR_FIRST};
    const auto with = [&](const wl_ladder_options *how, auto from, auto to) {
        return length_of(wl_dict_ladder_with, dict.get(), from, to, how);
    };
    const auto results = race(
        {asking(pairs, [&](auto word, auto) { return graph.sweep(word); }),
         asking(pairs, [&](auto from, auto to) { return graph.length(from, to); }),
         asking(pairs, [&](auto from, auto to) { return with(&avoiding, from, to); }),
         asking(pairs, [&](auto from, auto to) { return with(&familiar, from, to) > 0; }),
         asking(pairs, [&](auto from, auto to) {
             return of_length(dict, from, to, graph.length(from, to) + 2) >= 0;
         })},
        pairs.size());
    expect(results[2].answer, results[1].answer);
    expect(results[3].answer + results[4].answer, 2 * pairs.size());
    cost("a ladder that avoids five words", results[2], results[1], "lengths in tuned C++");
    cost("familiar words first", results[3], results[0], "sweeps in tuned C++");
    cost("100 ladders two longer than the shortest", results[4], results[0], "sweeps in tuned C++");

    // Between these two binary codes, every ladder has an odd length.
    const List binary = all_codes("01", 12), digits = all_codes("0123456789", 4);
    options.common_count = 0;
    const Dict cube = build(pointers(binary), 0, options), regular = build(pointers(digits));
    FlatGraph codes(digits);
    const auto hard =
        race({[&] { return of_length(cube, binary.front().c_str(), binary.back().c_str(), 40); },
              [&] { return length_of(wl_dict_longest, regular.get(), 0); },
              [&] { return codes.sweep("0000"); }},
             1, 5);
    expect(hard[0].answer, WL_ERR_GAVE_UP), expect(hard[1].answer, 5), expect(hard[2].answer, 10000);
    cost("ten million steps on an exact length", hard[0], results[0], "sweeps in tuned C++");
    cost("the longest ladder among 10,000 codes", hard[1], hard[2], "sweeps of them in tuned C++");
}
