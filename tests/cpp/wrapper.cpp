// wordladder.hpp.

#include <wordladder.hpp>

#include <algorithm>
#include <list>
#include <set>
#include <sstream>

#include "../check.h"

namespace wl = wordladder;
using namespace std::literals;

static_assert(!std::is_copy_constructible_v<wl::dict> &&
              std::is_nothrow_move_constructible_v<wl::dict>);
static_assert(!std::is_convertible_v<std::string, wl::word_list>, "a word is not a list of words");

static const char *const LIST[] = {"cold", "cord", "card", "ward", "warm", "word", "worm", "zzz"};

static std::string joined(const wl::words &words) {
    std::string text;
    for (const char *word : words) text += (text.empty() ? "" : " ") + std::string(word);
    return text;
}

template <class Call> static wl::error thrown_by(Call call) {
    try {
        call();
    } catch (const wl::error &error) {
        return error;
    }
    return {WL_OK, "nothing was thrown"};
}

// A range whose every word lives in one reused string.
struct Streamed {
    std::istringstream stream{"cot dot dog"};
    auto begin() { return std::istream_iterator<std::string>(stream); }
    auto end() { return std::istream_iterator<std::string>(); }
};

static void any_range_is_a_list() {
    const auto unterminated = "cotdotdog"sv;
    const std::list<std::string_view> views{unterminated.substr(0, 3), unterminated.substr(3, 3),
                                            unterminated.substr(6)};
    CHECK_EQUAL(wl::ladder_length("cat", "dog", views), 4);
    CHECK_EQUAL(wl::ladder_length("cat", "dog", {"cot", "dot", "dog"}), 4);
    CHECK_EQUAL(wl::ladder_length("cat", "dog", std::set<std::string>{"cot", "dot", "dog"}), 4);
    CHECK_EQUAL(wl::ladder_length("cat", "dog", wl::words::parse("cot,dot,dog")), 4);
    CHECK_EQUAL(wl::ladder_length("cat", "dog", Streamed{}), 4);
    CHECK_EQUAL(wl::ladder_length("cat", "dog", {}), 0);
    CHECK_EQUAL(wl::dict({"cat", "dog"}).size(), 2);
    CHECK_EQUAL(wl::dict({"cat", "dog"}, {{"cat"}, {}, 0}).size(), 1);
}

// In C++20, two pointers also make a string_view.
static void two_words_in_braces_are_two_words() {
    const wl::dict nested{{"cat", "cot"}}, flat{"cat", "cot"}, with_options{{"cat", "cot"}, {}};
    CHECK(nested.size() == 2 && flat.size() == 2 && with_options.size() == 2);
    CHECK_EQUAL(wl::ladder_length("hat", "cot", {{"cat", "cot"}}), 3);
    CHECK_EQUAL(flat.check("cat", "cot", {{"cat", "cot"}}).code, WL_CHECK_OK);
    wl::dict_options options;
    options.banned = {{"cold", "cord"}};
    CHECK_EQUAL(wl::dict(LIST, options).size(), COUNT(LIST) - 2);
    CHECK_EQUAL(wl::dict({{"cats", 3}, "cat"sv, "cot"s, {}}).size(), 2);
}

static void a_null_word_is_as_in_c() {
    const wl::dict dict(LIST);
    const char *const none = dict.ladder("cold", "zzz")[1];
    CHECK(!dict.ladder_length(none, "warm") && !wl::ladder_length("cold", none, LIST));
    CHECK(!dict.find(none) && dict.neighbors(none).empty() && dict.letters(nullptr).empty());
    CHECK(dict.ladder("cold", none).empty() && dict.ladder_with(none, "warm", {}).empty());
    CHECK(!dict.all_ladders(none, none).count() && !dict.ladders_of_length(none, none, 1).count());
    CHECK(dict.lengths_to(none) == std::vector<int>(dict.size()));
    CHECK_EQUAL(dict.check(none, std::optional(none), {"cold"}).code, WL_CHECK_OK);
    CHECK_EQUAL(thrown_by([&] { dict.check({}, {}, {"cold", none}); }).position(), 2);
    CHECK_EQUAL(thrown_by([&] { wl::words::load(none); }).code(), WL_ERR_NULL);
    CHECK(wl::words::parse(none, {none, 0, 0, none}).empty());
    wl::puzzle_options puzzle{"zzz"s, {}, 0, 0, 0, 0, 0};
    CHECK(puzzle.end == "zzz" && dict.puzzle(puzzle).empty());
    puzzle.end = none;
    CHECK_EQUAL(dict.puzzle(puzzle).size(), 5);
    puzzle.end = "warm"sv, puzzle.end = std::optional("warm"s), puzzle.end = std::nullopt;
    CHECK(!puzzle.end);
}

static void letters_and_conditions_are_passed_on() {
    CHECK(joined(wl::words::parse("n,w\n1,a", {{}, 0, 0, "w"})) == "a");
    const wl::dict dict(LIST, {{}, {}, 0, {"ij"}, 1000, 1 << 20});
    CHECK(joined(dict.letters("IJs")) == "ij s");
    CHECK(joined(dict.ladder_with("cord", "warm", {{"ward"}})) == "cord word worm warm");
    CHECK_EQUAL(dict.ladders_of_length("cord", "warm", 4, {{}, 2}).count(), 2);
    CHECK(dict.puzzle({{}, {}, 0, 0, 5, 0, 0, 3}).empty());
    CHECK_EQUAL(thrown_by([] { wl::dict(LIST, {{}, {}, 0, {}, 1}).longest(); }).code(),
                WL_ERR_GAVE_UP);
}

static void errors_carry_their_details() {
    const wl::dict dict(LIST);
    const char *with_null[] = {"a", nullptr};
    auto error = thrown_by([] { wl::words::parse("cold\ncaf\xE9"); });
    CHECK(error.code() == WL_ERR_ENCODING && error.position() == 2 &&
          strstr(error.what(), "line 2"));
    error = thrown_by([] { wl::dict({"a"s, "b\0c"s}); });
    CHECK(error.code() == WL_ERR_ARGUMENT && error.position() == 2);
    CHECK_EQUAL(thrown_by([&] { wl::ladder_length("a", "b", with_null); }).code(), WL_ERR_NULL);
    CHECK_EQUAL(thrown_by([&] { dict.ladder("cold\0x"s, "warm"); }).code(), WL_ERR_ARGUMENT);
    CHECK_EQUAL(thrown_by([&] { dict.find("\xFF"); }).code(), WL_ERR_ENCODING);
    CHECK_EQUAL(thrown_by([] { wl::words::load("Makefile\0x"s); }).code(), WL_ERR_ARGUMENT);
    CHECK_EQUAL(thrown_by([] { wl::words::load("no such file"); }).code(), WL_ERR_IO);
}

static void options_are_passed_on() {
    const auto read =
        wl::words::parse("title\ncaf\xE9 1\nnan 2", {"latin1", WL_LAYOUT_ALL_FIELDS, 1});
    CHECK(joined(read) == "café 1 nan 2" && read.warning().empty());
    CHECK(!wl::words::parse("").warning().empty() && !wl::dict({""}).warning().empty());

    wl::dict_options options;
    options.banned = std::vector<std::string>{"zzz"};
    options.common = {"worm", "word", "cord", "cold", "warm"};
    options.flags = WL_DICT_ANAGRAM;
    const wl::dict dict(LIST, options);
    CHECK(!dict.find("zzz") && dict.ladder_length("draw", "ward") == 2);

    wl::puzzle_options puzzle;
    puzzle.end = "warm";
    CHECK(joined(dict.puzzle(puzzle)) == "cold cord word worm warm");
    puzzle.avoid = {"cold"};
    CHECK(dict.puzzle(puzzle).empty());
    CHECK(dict.puzzle({{}, {}, 0, 0, 3, 0, WL_PUZZLE_UNIQUE}).size() == 3);
    CHECK_EQUAL(thrown_by([&] { dict.puzzle({{}, {}, 0, 4, 9, 1, 0}); }).code(), WL_ERR_GAVE_UP);
}

static void queries_answer() {
    const wl::dict dict(LIST);
    CHECK(dict[*dict.find("WARM")] == "warm"s && !dict[dict.size()]);
    CHECK(joined(dict.ladder("cold", "warm")) == "cold cord card ward warm");
    CHECK(joined(dict.ladder("cold", "zzz")).empty());
    CHECK(joined(dict.neighbors("word")) == "cord ward worm");
    CHECK(dict.lengths_to("warm") == std::vector<int>({3, 5, 4, 2, 1, 3, 2, 0}));
    CHECK(dict.components().back() == 1 && dict.longest().size() == 5 &&
          dict.longest(3).size() == 1);
    const auto verdict = dict.check("cold", std::nullopt, {"cold", "cord", "warm"});
    CHECK(verdict.code == WL_CHECK_NOT_A_MOVE && verdict.at == 2);
    const auto [way, kept] = dict.hint("worm", {"cord", "cold"});
    CHECK(joined(way) == "cord word worm" && kept == 1);
    CHECK(dict.hint("zzz", {"cold"}).ladder.empty());
}

static void ladders_are_a_range() {
    std::vector<wl::words> kept;
    for (auto &ladder : wl::dict(LIST).all_ladders("cold", "warm"))
        kept.push_back(std::move(ladder));
    CHECK(kept.size() == 3 && joined(kept[2]) == "cold cord word worm warm");

    auto ladders = wl::dict(LIST).all_ladders("cold", "warm");
    CHECK(ladders.count() == 3 && ladders.begin() != ladders.end());
    CHECK_EQUAL(std::distance(ladders.begin(), ladders.end()), 3);
    auto none = wl::dict(LIST).all_ladders("cold", "zzz");
    CHECK(none.count() == 0 && none.begin() == none.end());
}

static void english_has_series() {
    const auto english = wl::dict::english(2, {"qold"});
    CHECK(english.find("qold") && english.common()[0] == "the"s);
    auto series = english.puzzles(2, 30, {{}, {}, 2027, 4, 6, 0, 0, 3});
    CHECK(series.count() == 2 && series.warning().empty());
    CHECK(joined(*series.begin()) == "self sell well wall mall male");
    CHECK(!wl::dict(LIST).puzzles(9).warning().empty());
    CHECK_EQUAL(thrown_by([] { wl::dict::english(9); }).code(), WL_ERR_ARGUMENT);
}

int main() try {
    english_has_series();
    any_range_is_a_list();
    two_words_in_braces_are_two_words();
    a_null_word_is_as_in_c();
    letters_and_conditions_are_passed_on();
    errors_carry_their_details();
    options_are_passed_on();
    queries_answer();
    ladders_are_a_range();
    return checks_finish();
} catch (const wl::error &error) {
    puts(error.what());
    return 1;
}
