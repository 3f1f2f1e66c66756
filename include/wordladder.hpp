// wordladder for C++17: a header-only layer over wordladder.h, which has the rules. MIT licence.
//
// Handles free themselves, and can be moved but not copied. An error code is thrown as
// wordladder::error. "No ladder" is not an error: it is 0, or an empty list. A word is a C string,
// a std::string or a std::string_view, and a null pointer means what NULL does in C.

#ifndef WORDLADDER_HPP
#define WORDLADDER_HPP

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "wordladder.h"

namespace wordladder {

class error : public std::runtime_error {
public:
    error(int code, const char *message, std::size_t position = 0)
        : std::runtime_error(message), code_(code), position_(position) {}

    // A WL_ERR_* code.
    int code() const noexcept { return code_; }
    // The line or entry at fault, counting from 1. 0 where none applies.
    std::size_t position() const noexcept { return position_; }

private:
    int code_;
    std::size_t position_;
};

// Nothing in here is part of the interface.
namespace detail {

struct deleter {
    void operator()(wl_words *handle) const noexcept { wl_words_free(handle); }
    void operator()(wl_dict *handle) const noexcept { wl_dict_free(handle); }
    void operator()(wl_ladders *handle) const noexcept { wl_ladders_free(handle); }
};

template <class T> using owner = std::unique_ptr<T, deleter>;

inline int answer(int result) {
    if (result < 0) throw error(result, wl_strerror(result));
    return result;
}

// Calls a function whose last argument receives a handle.
template <class T, class Function, class... Args> owner<T> query(Function function, Args... args) {
    T *handle = nullptr;
    answer(function(args..., &handle));
    return owner<T>(handle);
}

// The same, for a function that goes on to take a wl_error.
template <class T, class Function, class... Args>
owner<T> create(std::string &warning, Function function, Args... args) {
    T *handle = nullptr;
    wl_error details{};
    const int code = function(args..., &handle, &details);
    if (code < 0) throw error(code, details.message, details.position);
    owner<T> owned(handle);
    warning = details.message;
    return owned;
}

inline std::string_view without_nul(std::string_view text, std::size_t position = 0) {
    if (text.find('\0') != text.npos)
        throw error(WL_ERR_ARGUMENT, "a string holds a NUL character", position);
    return text;
}

// A word as an argument: whatever converts to a string_view, or null. Unlike a string_view, it
// cannot be made from two pointers, so {"cat", "cot"} is never taken for one word.
class word {
public:
    word() = default;
    word(std::nullptr_t) {}
    word(std::nullopt_t) {}
    word(const char *text, std::size_t size) : text_(std::in_place, text, size) {}

    template <class T, std::enable_if_t<std::is_convertible_v<T, std::string_view>, int> = 0>
    word(T &&text) {
        if constexpr (std::is_pointer_v<std::remove_reference_t<T>>)
            if (!text) return;
        text_ = std::string_view(text);
    }

    template <class T> word(const std::optional<T> &text) {
        if (text) *this = word(*text);
    }

    const std::optional<std::string_view> &text() const noexcept { return text_; }

private:
    std::optional<std::string_view> text_;
};

// A word in a braced list, where {} is the empty word.
struct entry : word {
    using word::word;
    entry() : word("") {}
};

// A std::optional<std::string> that a null pointer leaves empty.
struct optional_string : std::optional<std::string> {
    optional_string() = default;

    template <class T, std::enable_if_t<std::is_convertible_v<T, word> &&
                                            !std::is_same_v<std::decay_t<T>, optional_string>,
                                        int> = 0>
    optional_string(T &&text) {
        if (const word given = std::forward<T>(text); given.text()) emplace(*given.text());
    }
};

// As a temporary, it lives until the call that it is passed to returns.
class c_string {
public:
    explicit c_string(word given) {
        if (given.text()) text_.emplace(without_nul(*given.text()));
    }
    const char *get() const noexcept { return text_ ? text_->c_str() : nullptr; }

private:
    std::optional<std::string> text_;
};

template <class Range> using element = decltype(*std::begin(std::declval<Range &>()));

}  // namespace detail

// A list to pass in. Any range of strings converts to it, and is copied, so it cannot dangle.
class word_list {
public:
    word_list() = default;

    word_list(std::initializer_list<detail::entry> strings) {
        for (auto word : strings) add(word);
    }

    template <class Range, class = std::enable_if_t<
                               std::is_convertible_v<detail::element<Range>, std::string_view>>>
    word_list(Range &&strings) {
        for (auto &&word : strings) add(word);
    }

private:
    friend class dict;
    friend int ladder_length(detail::word, detail::word, const word_list &);

    void add(detail::word word) {
        starts_.push_back(text_.size());
        if (!word.text()) throw error(WL_ERR_NULL, wl_strerror(WL_ERR_NULL), starts_.size());
        text_.append(detail::without_nul(*word.text(), starts_.size())).push_back('\0');
    }

    std::vector<const char *> pointers() const {
        std::vector<const char *> array;
        array.reserve(starts_.size());
        for (auto start : starts_) array.push_back(text_.data() + start);
        return array;
    }

    std::string text_;
    std::vector<std::size_t> starts_;
};

inline int ladder_length(detail::word begin, detail::word end, const word_list &list) {
    auto array = list.pointers();
    return detail::answer(wl_ladder_length(
        detail::c_string(begin).get(), detail::c_string(end).get(), array.data(), array.size()));
}

struct read_options {
    detail::optional_string encoding;
    std::uint32_t layout = WL_LAYOUT_AUTO;
    std::uint32_t skip_lines = 0;
    detail::optional_string column{};
};

// A list handed out by the library. Its strings live as long as it does.
class words {
public:
    words() = default;

    static words load(detail::word path, const read_options &options = {}) {
        return read(options, wl_words_load, detail::c_string(path).get());
    }
    static words parse(detail::word bytes, const read_options &options = {}) {
        const auto text = bytes.text().value_or("");
        return read(options, wl_words_parse, text.data(), text.size());
    }

    // What load or parse left out, or an empty string.
    const std::string &warning() const noexcept { return warning_; }

    std::size_t size() const noexcept { return wl_words_count(handle_.get()); }
    bool empty() const noexcept { return size() == 0; }
    // nullptr past the end.
    const char *operator[](std::size_t at) const noexcept {
        return wl_words_get(handle_.get(), at);
    }
    const char *const *begin() const noexcept { return wl_words_array(handle_.get()); }
    const char *const *end() const noexcept { return begin() + size(); }

private:
    friend class dict;
    friend class ladders;

    template <class Function, class... Args> static words query(Function function, Args... args) {
        words result;
        result.handle_ = detail::query<wl_words>(function, args...);
        return result;
    }

    template <class Function, class... Args>
    static words read(const read_options &options, Function function, Args... args) {
        const detail::c_string encoding(options.encoding), column(options.column);
        wl_read_options raw{};
        raw.size = sizeof raw;
        raw.encoding = encoding.get();
        raw.layout = options.layout;
        raw.skip_lines = options.skip_lines;
        raw.column = column.get();
        words result;
        result.handle_ = detail::create<wl_words>(result.warning_, function, args..., &raw);
        return result;
    }

    detail::owner<wl_words> handle_;
    std::string warning_;
};

// Ladders of one length, for one pass of a range-for. It may outlive its dict.
class ladders {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = words;
        using difference_type = std::ptrdiff_t;
        using pointer = words *;
        using reference = words &;

        iterator() = default;
        // Valid until the next increment. Move from it to keep the ladder.
        words &operator*() const noexcept { return source_->current_; }
        words *operator->() const noexcept { return &source_->current_; }
        iterator &operator++() { return *this = source_->next(); }
        void operator++(int) { ++*this; }
        bool operator==(iterator other) const noexcept { return source_ == other.source_; }
        bool operator!=(iterator other) const noexcept { return source_ != other.source_; }

    private:
        friend class ladders;
        explicit iterator(ladders *source) : source_(source) {}
        ladders *source_ = nullptr;
    };

    // Why a series of puzzles is short, or an empty string.
    const std::string &warning() const noexcept { return warning_; }

    std::uint64_t count() const noexcept { return wl_ladders_count(handle_.get()); }
    iterator begin() { return current_.empty() ? next() : iterator(this); }
    iterator end() const noexcept { return {}; }

private:
    friend class dict;
    explicit ladders(detail::owner<wl_ladders> handle) : handle_(std::move(handle)) {}

    iterator next() {
        current_ = words::query(wl_ladders_next, handle_.get());
        return iterator(current_.empty() ? nullptr : this);
    }

    detail::owner<wl_ladders> handle_;
    words current_;
    std::string warning_;
};

struct dict_options {
    word_list banned;
    word_list common;
    std::uint32_t flags = 0;
    word_list rules{};
    std::size_t max_steps = 0;
    std::size_t table_bytes = 0;
};

struct ladder_options {
    word_list avoid{};
    std::uint32_t max_ladders = 0;
    std::uint32_t flags = 0;
};

// Zero is each number's default, as in wl_puzzle_options.
struct puzzle_options {
    detail::optional_string end;
    word_list avoid;
    std::uint64_t seed = 0;
    std::uint32_t letters = 0;
    std::uint32_t length = 0;
    std::uint32_t max_tries = 0;
    std::uint32_t flags = 0;
    std::uint32_t differences = 0;
};

struct verdict {
    // A WL_CHECK_* value.
    int code;
    // The index of the word at fault, or the ladder's size.
    std::size_t at;
};

struct way_on {
    // From the last word kept to the end. Empty if there is no hint.
    words ladder;
    // How many of the played words to keep. The player should take back the rest.
    std::size_t kept;
};

// Each method is the wl_dict_* function of the same name. Threads may share one.
class dict {
    using word = detail::word;

public:
    explicit dict(const word_list &list, const dict_options &options = {}) {
        build(list, options, wl_dict_new);
    }

    static dict english(std::uint32_t edition, const word_list &extra = {},
                        const dict_options &options = {}) {
        return dict(edition, extra, options);
    }

    // Prefers a list of words to a dict made from the braces.
    explicit dict(std::initializer_list<detail::entry> list) : dict(word_list(list)) {}

    // The warning from building, or an empty string.
    const std::string &warning() const noexcept { return warning_; }

    std::size_t size() const noexcept { return wl_dict_count(handle()); }
    // nullptr past the end.
    const char *operator[](std::size_t at) const noexcept { return wl_dict_get(handle(), at); }

    std::optional<std::size_t> find(word given) const {
        std::size_t index = 0;
        if (detail::answer(wl_dict_find(handle(), text(given).get(), &index))) return index;
        return std::nullopt;
    }

    words common() const { return words::query(wl_dict_common, handle()); }

    int ladder_length(word begin, word end) const {
        return detail::answer(wl_dict_ladder_length(handle(), text(begin).get(), text(end).get()));
    }

    words ladder(word begin, word end) const {
        return words::query(wl_dict_ladder, handle(), text(begin).get(), text(end).get());
    }

    words ladder_with(word begin, word end, const ladder_options &options) const {
        const auto avoid = options.avoid.pointers();
        const auto raw = conditions(options, avoid);
        return words::query(wl_dict_ladder_with, handle(), text(begin).get(), text(end).get(),
                            &raw);
    }

    ladders ladders_of_length(word begin, word end, std::uint32_t length,
                              const ladder_options &options = {}) const {
        const auto avoid = options.avoid.pointers();
        const auto raw = conditions(options, avoid);
        return ladders(detail::query<wl_ladders>(wl_dict_ladders_of_length, handle(),
                                                 text(begin).get(), text(end).get(), length, &raw));
    }

    words letters(word given) const {
        return words::query(wl_dict_letters, handle(), text(given).get());
    }

    words neighbors(word given) const {
        return words::query(wl_dict_neighbors, handle(), text(given).get());
    }

    ladders all_ladders(word begin, word end) const {
        return ladders(detail::query<wl_ladders>(wl_dict_all_ladders, handle(), text(begin).get(),
                                                 text(end).get()));
    }

    // An end that is null or std::nullopt is not checked.
    verdict check(word begin, word end, const word_list &played) const {
        const auto array = played.pointers();
        verdict result{};
        result.code = detail::answer(wl_dict_check(handle(), text(begin).get(), text(end).get(),
                                                   array.data(), array.size(), &result.at));
        return result;
    }

    way_on hint(word end, const word_list &played) const {
        const auto array = played.pointers();
        way_on result{};
        result.ladder = words::query(wl_dict_hint, handle(), text(end).get(), array.data(),
                                     array.size(), &result.kept);
        return result;
    }

    std::vector<int> lengths_to(word end) const {
        std::vector<int> lengths(size());
        detail::answer(wl_dict_lengths_to(handle(), text(end).get(), lengths.data(), size()));
        return lengths;
    }

    std::vector<std::uint32_t> components() const {
        std::vector<std::uint32_t> ids(size());
        detail::answer(wl_dict_components(handle(), ids.data(), size()));
        return ids;
    }

    words longest(std::uint32_t letter_count = 0) const {
        return words::query(wl_dict_longest, handle(), letter_count);
    }

    words puzzle(const puzzle_options &options = {}) const {
        const text end(options.end);
        const auto avoid = options.avoid.pointers();
        const auto raw = shape(options, end, avoid);
        return words::query(wl_dict_puzzle, handle(), &raw);
    }

    ladders puzzles(std::uint32_t count, std::uint32_t gap = 0,
                    const puzzle_options &options = {}) const {
        const text end(options.end);
        const auto avoid = options.avoid.pointers();
        const auto raw = shape(options, end, avoid);
        ladders series(nullptr);
        series.handle_ =
            detail::create<wl_ladders>(series.warning_, wl_dict_puzzles, handle(), &raw, count, gap);
        return series;
    }

private:
    using text = detail::c_string;
    const wl_dict *handle() const noexcept { return handle_.get(); }

    dict(std::uint32_t edition, const word_list &extra, const dict_options &options) {
        build(extra, options, wl_dict_english, edition);
    }

    template <class Function, class... Args>
    void build(const word_list &list, const dict_options &options, Function function, Args... args) {
        const auto array = list.pointers(), rules = options.rules.pointers();
        const auto banned = options.banned.pointers(), familiar = options.common.pointers();
        wl_dict_options raw{};
        raw.size = sizeof raw;
        raw.banned = banned.data();
        raw.banned_count = banned.size();
        raw.common = familiar.data();
        raw.common_count = familiar.size();
        raw.flags = options.flags;
        raw.rules = rules.data();
        raw.rule_count = rules.size();
        raw.max_steps = options.max_steps;
        raw.table_bytes = options.table_bytes;
        handle_ =
            detail::create<wl_dict>(warning_, function, args..., array.data(), array.size(), &raw);
    }

    static wl_puzzle_options shape(const puzzle_options &options, const text &end,
                                   const std::vector<const char *> &avoid) {
        wl_puzzle_options raw{};
        raw.size = sizeof raw;
        raw.end = end.get();
        raw.avoid = avoid.data();
        raw.avoid_count = avoid.size();
        raw.seed = options.seed;
        raw.letters = options.letters;
        raw.length = options.length;
        raw.max_tries = options.max_tries;
        raw.flags = options.flags;
        raw.differences = options.differences;
        return raw;
    }

    static wl_ladder_options conditions(const ladder_options &options,
                                        const std::vector<const char *> &avoid) {
        return {sizeof(wl_ladder_options), avoid.data(), avoid.size(), options.max_ladders,
                options.flags};
    }

    detail::owner<wl_dict> handle_;
    std::string warning_;
};

}  // namespace wordladder

#endif  // WORDLADDER_HPP
