#include <iostream>
#include <string>
#include <vector>
#include <wordladder.hpp>

int main() try {
    const std::vector<std::string> words{"hot", "dot", "dog", "lot", "log", "cog"};
    std::cout << wordladder::ladder_length("hit", "cog", words) << '\n';

    const wordladder::dict dict(words);
    for (const auto &ladder : dict.all_ladders("hit", "cog")) {
        for (std::size_t i = 0; i < ladder.size(); i++) std::cout << (i ? " " : "") << ladder[i];
        std::cout << '\n';
    }
} catch (const wordladder::error &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
