// The lists and questions that the benchmark uses.
#pragma once

#include <algorithm>
#include <fstream>
#include <random>
#include <string>
#include <vector>

#include "baselines.hpp"
#include "timing.hpp"

using List = std::vector<std::string>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

inline std::mt19937 random_source(1);

// The words of a to z in a file, of one length or (0) of any. Empty if there is no such file.
inline List read_list(const char *path, std::size_t letters = 0) {
    List words;
    std::ifstream file(path);
    for (std::string word; file >> word;)
        if ((!letters || word.size() == letters) &&
            word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == word.npos)
            words.push_back(word);
    return words;
}

inline std::vector<const char *> pointers(const List &words) {
    std::vector<const char *> array;
    for (const auto &word : words) array.push_back(word.c_str());
    return array;
}

inline Pairs connected_pairs(const List &words, std::size_t count) {
    FlatGraph graph(words);
    Pairs pairs;
    while (pairs.size() < count) {
        const auto &begin = words[random_source() % words.size()],
                   &end = words[random_source() % words.size()];
        if (begin != end && graph.length(begin.c_str(), end.c_str()))
            pairs.emplace_back(begin, end);
    }
    return pairs;
}

template <class Ask> Job asking(const Pairs &pairs, Ask ask) {
    return [&pairs, ask] {
        long sum = 0;
        for (const auto &pair : pairs) sum += ask(pair.first.c_str(), pair.second.c_str());
        return sum;
    };
}

inline std::string cyrillic(const std::string &word) {
    const std::string alphabet = "абвгдежзийклмнопрстуфхцчшщ";
    std::string text;
    for (char letter : word) text.append(alphabet, 2 * (letter - 'a'), 2);
    return text;
}

// One of 131,072 different four-byte letters.
inline std::string wide_letter(std::size_t index) {
    std::string text = "\xF0";
    for (int shift : {12, 6, 0}) text += char(0x80 | ((0x20000 + index) >> shift & 63));
    return text;
}

// Every word of so many letters: the most regular list there is.
inline List all_codes(const std::string &alphabet, int letters) {
    if (letters == 0) return {""};
    List words;
    for (const auto &start : all_codes(alphabet, letters - 1))
        for (char letter : alphabet) words.push_back(start + letter);
    return words;
}

// A list that is hard for some shortcut, with a ladder of `length` from its first word to its last.
struct Shape {
    List words;
    long length;
};

inline Shape chain(std::size_t count, const std::string &shared_text) {
    Shape shape{{}, long(count)};
    for (std::size_t i = 0; i < count; i++)
        shape.words.push_back(shared_text + wide_letter(i / 2) + shared_text +
                              wide_letter((i + 1) / 2));
    return shape;
}

inline Shape two_cliques(std::size_t count) {
    Shape shape{{}, 5};
    for (std::size_t i = 0; i < count; i++) {
        if (i == count / 2) shape.words.insert(shape.words.end(), {"zaa", "zab", "zbb"});
        shape.words.push_back(wide_letter(i) + (i < count / 2 ? "aa" : "bb"));
    }
    return shape;
}

// Rearrangements of one word: 40,320 at most.
inline Shape anagrams(std::size_t count) {
    Shape shape{{"abcdefgh"}, 2};
    for (auto word = shape.words[0];
         shape.words.size() < count && std::next_permutation(word.begin(), word.end());)
        shape.words.push_back(word);
    return shape;
}

// A thousand random words of `letters` letters, each beside itself less one letter.
inline Shape long_words(std::size_t letters) {
    Shape shape{{}, 2};
    for (int i = 0; i < 1000; i++) {
        std::string word(letters, 'a');
        for (char &letter : word) letter += random_source() % 26;
        shape.words.insert(shape.words.begin(), word);
        shape.words.push_back(word.erase(letters / 2, 1));
    }
    return shape;
}
