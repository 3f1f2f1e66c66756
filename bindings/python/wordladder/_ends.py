"""The puzzles of --ends. Each ends with a given word, and has a first word of its own."""

from collections import defaultdict

from ._native import Dictionary
from ._worksheet import counted_moves

# In the order in which they are tried. One move would leave no box to fill.
USUAL_MOVES = [3, 2, 4]


class Sheet:
    def __init__(self, dictionary: Dictionary, moves: int | None, seed: int) -> None:
        self.dictionary, self.seed = dictionary, seed
        self.moves = [moves] if moves else USUAL_MOVES
        self.solutions: list[list[str]] = []
        # The puzzles so far, as {first word: last word}, by their number of letters.
        self.ends = defaultdict[int, dict[str, str]](dict)

    def puzzle(self, last: str, moves: int, avoid: list[str]) -> list[str] | None:
        letters = len(self.dictionary.letters(last))
        return self.dictionary.puzzle(
            end=last, length=moves + 1, letters=letters, seed=self.seed, avoid=avoid
        )

    def add(self, last: str) -> bool:
        """Returns whether it found a puzzle. `last` must be spelled as in the dictionary."""
        ends = self.ends[len(self.dictionary.letters(last))]
        # Most words have no puzzle at all, which is quick to find out.
        for moves in (moves for moves in self.moves if self.puzzle(last, moves, [])):
            # Prefer a first word that ends no other puzzle. Never give a puzzle both ways round.
            turned_round = [ends[last]] if last in ends else []
            for lasts in (ends.values(), turned_round):
                if solution := self.puzzle(last, moves, [*ends, *lasts]):
                    ends[solution[0]] = last
                    self.solutions.append(solution)
                    return True
        return False

    def why_not(self, last: str) -> str:
        if any(self.puzzle(last, moves, []) for moves in self.moves):
            cure = "put it earlier in the file, or on another sheet"
            return f"its only puzzles would repeat an earlier one, or its first word; {cure}"
        if self.moves != USUAL_MOVES:
            return f"no puzzle of {counted_moves(self.moves[0])} in common words ends with it"
        if self.puzzle(last, 1, []):
            return "its only puzzles have one move, and so no box to fill; --moves 1 makes those"
        return "no common word is one letter away from it"
