// Usage: bench WORDS. Rows that need one of Debian's lists are skipped if it is not installed.

#include <sys/resource.h>

#include "calls.hpp"
#include "options.hpp"
#include "scripts.hpp"
#include "server.hpp"

static const char WAMERICAN[] = "/usr/share/dict/american-english",
                  WPOLISH[] = "/usr/share/dict/polish";
static const uint32_t EXTRA_MOVES = WL_DICT_ADD_REMOVE | WL_DICT_ANAGRAM;
// macOS counts a process's peak memory in bytes, and other systems in kilobytes.
#ifdef __APPLE__
static const double MAXRSS_UNIT_BYTES = 1;
#else
static const double MAXRSS_UNIT_BYTES = 1024;
#endif

using Solver = std::function<long(const char *, const char *, Array &)>;

static void growth(const std::string &what, const Shape &small, const Shape &large,
                   const Solver &solve) {
    std::vector<Job> jobs;
    for (const Shape *shape : {&large, &small}) {
        Array array = pointers(shape->words);
        std::shuffle(array.begin(), array.end(), random_source);
        jobs.push_back([=]() mutable {
            return solve(shape->words.front().c_str(), shape->words.back().c_str(), array);
        });
    }
    const auto results = race(jobs, 1, 5);
    expect(results[0].answer, large.length), expect(results[1].answer, small.length);
    cost(what, results[0], results[1], "times a tenth of the input");
}

static void growth_on_skewed_lists(const Solver &solve) {
    const std::string shared(20, 'x');
    growth("a chain of 100,000 words", chain(10000, ""), chain(100000, ""), solve);
    growth("the same with 40 shared letters", chain(10000, shared), chain(100000, shared), solve);
    growth("two cliques of 50,000 words", two_cliques(10000), two_cliques(100000), solve);
}

static Solver building_and_asking(uint32_t flags) {
    return [=](auto begin, auto end, Array &array) {
        return length_of(wl_dict_ladder, build(array, flags).get(), begin, end);
    };
}

static void one_call_rows(const std::string &kind, const List &words, const Pairs &pairs) {
    Array array = pointers(words);
    const auto results =
        race({one_calls(pairs, array),
              asking(pairs, [&](auto begin, auto end) { return textbook(begin, end, array); }),
              asking(pairs, [&](auto, auto) { return strlen_pass(array); })},
             pairs.size());
    speedup(described(words, kind), results[0], results[1], "the textbook solution");
    if (words.size() > 1000) cost(described(words, kind), results[0], results[2], "strlen passes");
}

static void one_call(const char *path) {
    std::puts("One call");
    const List four = read_list(path, 4), five = read_list(path, 5);
    Pairs pairs = connected_pairs(five, 200), wide_pairs;
    one_call_rows("words", {"hot", "dot", "dog", "lot", "log", "cog"}, Pairs(5000, {"hit", "cog"}));
    List few = read_list(path, 3);
    std::shuffle(few.begin(), few.end(), random_source);
    few.resize(96);
    const Pairs few_pairs = connected_pairs(List(few.begin(), few.begin() + 64), 400);
    one_call_rows("three-letter words", few, few_pairs);
    Array all = pointers(few), first(all.begin(), all.begin() + 64);
    const auto sizes = race({one_calls(few_pairs, all), one_calls(few_pairs, first)}, 400);
    cost("96 three-letter words", sizes[0], sizes[1], "times the first 64 of them");
    one_call_rows("four-letter words", four, connected_pairs(four, 200));
    one_call_rows("five-letter words", five, pairs);
    if (is_installed(WAMERICAN)) {
        const List six = read_list(WAMERICAN, 6), seven = read_list(WAMERICAN, 7);
        one_call_rows("six-letter words", six, connected_pairs(six, 60));
        one_call_rows("seven-letter words", seven, connected_pairs(seven, 60));
        one_call_rows("words of all lengths", read_list(WAMERICAN), connected_pairs(five, 60));
    }

    List wide;
    for (const auto &word : five) wide.push_back(cyrillic(word));
    for (const auto &pair : pairs)
        wide_pairs.emplace_back(cyrillic(pair.first), cyrillic(pair.second));
    Array array = pointers(five), wide_array = pointers(wide);
    const auto results =
        race({one_calls(wide_pairs, wide_array), one_calls(pairs, array)}, pairs.size());
    expect(results[0].answer, results[1].answer);
    cost(described(five, "five-letter words in Cyrillic"), results[0], results[1], "times ASCII");

    growth_on_skewed_lists([](auto begin, auto end, Array &list) {
        return wl_ladder_length(begin, end, list.data(), list.size());
    });
}

static void dictionary(const List &words) {
    std::printf("A dictionary of %s\n", described(words, "five-letter words").c_str());
    const Array array = pointers(words);
    auto results = race({[&] { return long(wl_dict_count(build(array).get())); },
                         [&] { return FlatGraph(words).size(); }},
                        1);
    speedup("building", results[0], results[1], "a wildcard map");

    const Dict dict = build(array);
    FlatGraph graph(words);
    const Pairs pairs = connected_pairs(words, 20000);
    const Job lengths = asking(
        pairs, [&](auto begin, auto end) { return wl_dict_ladder_length(dict.get(), begin, end); });
    results = race(
        {asking(pairs, [&](auto begin, auto end) { return graph.length(begin, end); }), lengths,
         asking(pairs, [&](auto begin,
                           auto end) { return length_of(wl_dict_ladder, dict.get(), begin, end); })},
        pairs.size());
    expect(results[2].answer, results[0].answer);
    speedup("a length", results[1], results[0], "tuned C++");
    cost("the ladder itself", results[2], results[0], "lengths in tuned C++");

    Pairs apart;
    for (const auto &word : words)
        if (word != pairs[0].first && !graph.length(word.c_str(), pairs[0].first.c_str()))
            apart.emplace_back(word, pairs[0].first);
    const auto none = race(
        {asking(apart, [&](auto begin,
                           auto end) { return wl_dict_ladder_length(dict.get(), begin, end); })},
        apart.size());
    expect(none[0].answer, 0);
    cost("words with no ladder", none[0], results[1], "lengths");

    std::puts("Building and asking once");
    growth_on_skewed_lists(building_and_asking(0));
    growth("40,320 anagrams, extra moves", anagrams(4032), anagrams(40320),
           building_and_asking(EXTRA_MOVES));
    growth("2,000 words of 1,020 letters, extra moves", long_words(102), long_words(1020),
           building_and_asking(EXTRA_MOVES));
}

// The longest ladder, by a search from every word.
static int longest_by_brute_force(const Dict &dict) {
    std::vector<int> lengths(wl_dict_count(dict.get()));
    int longest = 0;
    for (std::size_t i = 0; i < lengths.size(); i++) {
        wl_dict_lengths_to(dict.get(), wl_dict_get(dict.get(), i), lengths.data(), lengths.size());
        longest = std::max(longest, *std::max_element(lengths.begin(), lengths.end()));
    }
    return longest;
}

static void games(const List &words) {
    std::printf("Games on %s\n", described(words, "five-letter words").c_str());
    const Array array = pointers(words);
    const Dict dict = build(array);
    FlatGraph graph(words);
    const Pairs pairs = connected_pairs(words, 100);
    std::vector<int> lengths(words.size());
    uint64_t seed = 0;
    const auto first_of_all = [&](auto begin, auto end) {
        wl_ladders *ladders;
        wl_dict_all_ladders(dict.get(), begin, end, &ladders);
        const int length = length_of(wl_ladders_next, ladders);
        wl_ladders_free(ladders);
        return length;
    };
    const auto results = race({asking(pairs, [&](auto word, auto) { return graph.sweep(word); }),
                               asking(pairs,
                                      [&](auto word, auto) {
                                          return wl_dict_lengths_to(dict.get(), word,
                                                                    lengths.data(), lengths.size());
                                      }),
                               asking(pairs, [&](auto, auto) { return puzzle(dict, seed++, 7); }),
                               asking(pairs, first_of_all)},
                              pairs.size());
    expect(results[1].answer, results[0].answer), expect(results[2].answer, 7 * pairs.size());
    expect(results[3].answer,
           asking(pairs, [&](auto begin, auto end) { return graph.length(begin, end); })());
    cost("lengths to one word", results[1], results[0], "sweeps in tuned C++");
    cost("a puzzle of seven words", results[2], results[0], "sweeps in tuned C++");
    cost("counting all ladders and taking the first", results[3], results[0],
         "sweeps in tuned C++");

    const auto longest =
        race({[&] { return length_of(wl_dict_longest, build(array).get(), 0); }}, 1);
    expect(longest[0].answer, longest_by_brute_force(dict));
    cost("building and the longest ladder", longest[0], results[0], "sweeps in tuned C++");
}

static void impossible_puzzle(const List &words) {
    std::printf("Games on %s\n", described(words, "words with both extra moves").c_str());
    const Dict dict = build(pointers(words), EXTRA_MOVES);
    const int longest = length_of(wl_dict_longest, dict.get(), 0);
    std::vector<int> lengths(words.size());
    const auto results = race(
        {[&] { return wl_dict_lengths_to(dict.get(), "cold", lengths.data(), lengths.size()); },
         [&] { return puzzle(dict, 1, longest + 1); }},
        1);
    expect(results[1].answer, WL_ERR_GAVE_UP);
    cost("a puzzle one word longer than any ladder", results[1], results[0],
         "calls of wl_dict_lengths_to");
}

// Runs first, so that the process's peak memory is its own.
static void polish() {
    std::puts("Loading and building Polish");
    std::size_t count = 0;
    const auto whole = race(
        {[&] {
            wl_words *words;
            expect(wl_words_load(WPOLISH, nullptr, &words, nullptr), WL_OK);
            const int length = wl_dict_ladder_length(
                build(wl_words_array(words), count = wl_words_count(words)).get(), "kot", "kos");
            wl_words_free(words);
            return length;
        }},
        1, 3);
    expect(whole[0].answer, 2);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);

    std::string text, line;
    std::ifstream file(WPOLISH);
    for (std::size_t i = 0; std::getline(file, line); i++)
        if (i % 10 == 0) text += line + "\n";
    const auto tenth =
        race({[&] {
                 wl_words *words;
                 expect(wl_words_parse(text.data(), text.size(), nullptr, &words, nullptr), WL_OK);
                 const long parsed = wl_words_count(words);
                 build(wl_words_array(words), parsed);
                 wl_words_free(words);
                 return parsed;
             }},
             1, 3);
    expect(tenth[0].answer, (count + 9) / 10);
    const std::string what = std::to_string(count) + " words";
    row(what, whole[0], whole[0].micros / tenth[0].micros / 10,
        "times the time per word of every tenth word");
    row(what, whole[0], usage.ru_maxrss * MAXRSS_UNIT_BYTES / 1e6, "MB at the peak");
}

int main(int argc, char **argv) {
    const List five = argc == 2 ? read_list(argv[1], 5) : List();
    if (five.empty()) return std::puts("usage: bench WORDS"), 2;
    if (is_installed(WPOLISH)) polish();
    one_call(argv[1]);
    scripts();
    dictionary(five);
    games(five);
    tables(five);
    conditions(five);
    server(read_list(argv[1], 4));
    if (is_installed(WAMERICAN)) {
        series_on_a_whole_list(read_list(WAMERICAN));
        impossible_puzzle(read_list(WAMERICAN));
    }
}
