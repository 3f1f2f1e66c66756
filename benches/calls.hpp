// The library's calls, as the benchmark makes them.
#pragma once

#include <wordladder.h>

#include <memory>

#include "workloads.hpp"

using Array = std::vector<const char *>;
using Dict = std::unique_ptr<wl_dict, decltype(&wl_dict_free)>;

inline Dict build(const char *const *words, std::size_t count, uint32_t flags = 0,
                  wl_dict_options options = {}) {
    options.size = sizeof options, options.flags = flags;
    wl_dict *dict;
    expect(wl_dict_new(words, count, &options, &dict, nullptr), WL_OK);
    return {dict, wl_dict_free};
}

inline Dict build(const Array &array, uint32_t flags = 0, const wl_dict_options &options = {}) {
    return build(array.data(), array.size(), flags, options);
}

template <class Function, class... Args> inline int length_of(Function function, Args... args) {
    wl_words *words;
    const int length = function(args..., &words);
    wl_words_free(words);
    return length;
}

inline int puzzle(const Dict &dict, uint64_t seed, uint32_t length) {
    const wl_puzzle_options options{sizeof options, nullptr, nullptr, 0, seed, 0, length, 0, 0, 0, 0};
    return length_of(wl_dict_puzzle, dict.get(), &options);
}

inline bool is_installed(const char *path) {
    const bool found = std::ifstream(path).good();
    if (!found) std::printf("  (skipping the rows that need %s)\n", path);
    return found;
}

inline std::string described(const List &words, const std::string &kind) {
    return std::to_string(words.size()) + " " + kind;
}

inline Job one_calls(const Pairs &pairs, Array &array) {
    return asking(pairs, [&array](auto begin, auto end) {
        return wl_ladder_length(begin, end, array.data(), array.size());
    });
}
