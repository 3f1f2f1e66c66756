// One call on whole lists that are not ASCII: Debian's Hunspell dictionaries.
#pragma once

#include "baselines.hpp"
#include "calls.hpp"

inline void scripts() {
    std::puts("One call on a whole list, by script");
    for (const std::string name : {"fr_FR", "uk_UA", "ko", "th_TH", "hi_IN"}) {
        const std::string path = "/usr/share/hunspell/" + name + ".dic";
        if (!is_installed(path.c_str())) continue;
        wl_words *stems;
        expect(wl_words_load(path.c_str(), nullptr, &stems, nullptr), WL_OK);
        const Dict dict = build(wl_words_array(stems), wl_words_count(stems), WL_DICT_MATCH_CASE);
        wl_words_free(stems);

        // The dictionary's words are in NFC, as lists for games are. The Korean file is not.
        List words;
        for (std::size_t i = 0; i < wl_dict_count(dict.get()); i++)
            words.push_back(wl_dict_get(dict.get(), i));
        const auto length = [&](auto begin, auto end) {
            return wl_dict_ladder_length(dict.get(), begin, end);
        };
        Pairs pairs;
        while (pairs.size() < 10) {
            const auto &begin = words[random_source() % words.size()];
            const auto &end = words[random_source() % words.size()];
            if (length(begin.c_str(), end.c_str()) > 2) pairs.emplace_back(begin, end);
        }
        Array array = pointers(words);
        const auto results = race(
            {one_calls(pairs, array), asking(pairs, [&](auto, auto) { return strlen_pass(array); })},
            pairs.size());
        expect(results[0].answer, asking(pairs, length)());
        cost(described(words, "words of " + name), results[0], results[1], "strlen passes");
    }
}
