// What a C++ programmer would write instead of using the library. ASCII only.
#pragma once

#include <cstring>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

// The textbook solution: search from both ends over hash sets, trying a to z at each position.
inline int textbook(const char *begin, const char *end, const std::vector<const char *> &list) {
    const std::size_t letters = std::strlen(begin);
    std::unordered_set<std::string> unseen(list.size()), small{begin}, large{end};
    for (const char *word : list)
        if (std::strlen(word) == letters) unseen.insert(word);
    if (!unseen.erase(end)) return 0;
    unseen.erase(begin);
    for (int length = 2; !small.empty(); length++) {
        if (small.size() > large.size()) small.swap(large);
        std::unordered_set<std::string> reached;
        for (std::string word : small)
            for (char &letter : word) {
                const char kept = letter;
                for (letter = 'a'; letter <= 'z'; letter++) {
                    if (letter == kept) continue;
                    if (large.count(word)) return length;
                    if (unseen.erase(word)) reached.insert(word);
                }
                letter = kept;
            }
        small.swap(reached);
    }
    return 0;
}

// The least that any one-call solver must do.
inline long strlen_pass(const std::vector<const char *> &list) {
    long bytes = 0;
    for (const char *word : list) bytes += std::strlen(word);
    __asm__ volatile("" ::: "memory");  // Keeps repeated passes from being merged.
    return bytes;
}

// Built through a map of wildcard strings, and searched over flat arrays without branching.
class FlatGraph {
public:
    explicit FlatGraph(const std::vector<std::string> &words) : marks(words.size()) {
        std::unordered_map<std::string, std::vector<int>> patterns;
        for (std::size_t id = 0; id < words.size(); id++) {
            ids[words[id]] = id;
            for (std::size_t at = 0; at < words[id].size(); at++)
                patterns[std::string(words[id]).replace(at, 1, "*")].push_back(id);
        }
        std::vector<std::vector<int>> neighbors(words.size());
        for (const auto &pattern : patterns)
            for (int a : pattern.second)
                for (int b : pattern.second)
                    if (a != b) neighbors[a].push_back(b);
        for (const auto &list : neighbors) {
            edges.insert(edges.end(), list.begin(), list.end());
            starts.push_back(edges.size());
        }
        for (Side &side : sides) side.queue.resize(words.size() + 1);
    }

    long size() const { return marks.size(); }

    int length(const char *begin, const char *end) {
        start(sides[0], begin), start(sides[1], end);
        for (int words = 2;; words++) {
            const int near = sides[1].size() < sides[0].size();
            if (sides[near].size() == 0) return 0;
            if (advance(sides[near], sides[1 - near].mark)) return words;
        }
    }

    // Returns how many words it reaches.
    int sweep(const char *from) {
        start(sides[0], from);
        while (sides[0].size()) advance(sides[0], ~0u);
        return sides[0].tail;
    }

private:
    struct Side {
        std::vector<int> queue;
        int head = 0, tail = 0;
        unsigned mark = 0;
        int size() const { return tail - head; }
    };

    void start(Side &side, const char *word) {
        side.head = 0, side.tail = 1, side.mark = ++last_mark;
        marks[side.queue[0] = ids.at(word)] = side.mark;
    }

    bool advance(Side &side, unsigned goal) {
        const unsigned mark = side.mark;
        int *queue = side.queue.data(), tail = side.tail;
        for (int head = side.head, level_end = tail; head < level_end; head++)
            for (int edge = starts[queue[head]], last = starts[queue[head] + 1]; edge < last;
                 edge++) {
                const int word = edges[edge];
                if (marks[word] == goal) return true;
                queue[tail] = word;
                tail += marks[word] != mark;
                marks[word] = mark;
            }
        side.head = side.tail, side.tail = tail;
        return false;
    }

    std::unordered_map<std::string, int> ids;
    std::vector<int> starts{0}, edges;
    std::vector<unsigned> marks;
    unsigned last_mark = 0;
    Side sides[2];
};
