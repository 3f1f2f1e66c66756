"""Puzzles as one page of HTML to print. Every word is escaped, so that it stays text."""

from html import escape

from ._native import Dictionary

STYLE = """
@page { margin: 14mm }
body { max-width: 182mm; margin: 0 auto; font: 11pt/1.35 system-ui, sans-serif; widows: 1 }
h1 { display: flex; justify-content: space-between; margin: 0; font-size: 18pt }
h1 small { align-self: end; font-size: 11pt; font-weight: normal }
p { margin: 1mm 0 4mm }
section { display: inline-block; box-sizing: border-box; min-width: 33%; padding: 0 4mm 5mm 0;
  vertical-align: top; break-inside: avoid }
h2 { margin: 0 0 1mm; font-size: 11pt }
table { border-collapse: collapse }
td { box-sizing: border-box; width: 9mm; height: 9mm; padding: 0; border: 0.3mm solid #000;
  font-size: 15pt; text-align: center }
tr:first-child, tr:last-child { background: #eee; font-weight: bold }
#answers { break-before: page }
li { margin: 1.5mm 0 }
@media screen { body { padding: 10mm } #answers { margin-top: 10mm } }
"""


def counted_moves(moves: int) -> str:
    return "1 move" if moves == 1 else f"{moves} moves"


def task(ladder: list[str]) -> str:
    return f"Turn {ladder[0]} into {ladder[-1]} in {counted_moves(len(ladder) - 1)}."


def grid(dictionary: Dictionary, place: int, ladder: list[str]) -> str:
    first, last = dictionary.letters(ladder[0]), dictionary.letters(ladder[-1])
    rows = [first, *[[""] * len(first)] * (len(ladder) - 2), last]
    cells = ("".join(f"<td>{escape(letter)}</td>" for letter in row) for row in rows)
    table = "".join(f"<tr>{row}</tr>" for row in cells)
    title = f"{place}. In {counted_moves(len(ladder) - 1)}"
    return f'<section><h2>{title}</h2><table dir="auto">{table}</table></section>'


def answer(ladder: list[str]) -> str:
    # Each word is isolated, or right-to-left words would run against the arrows.
    return "<li>" + " → ".join(f"<bdi>{escape(word)}</bdi>" for word in ladder) + "</li>\n"


def worksheet(dictionary: Dictionary, ladders: list[list[str]]) -> str:
    grids = "".join(grid(dictionary, place, ladder) for place, ladder in enumerate(ladders, 1))
    page = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Word ladders</title>
<style>{STYLE}</style>
<h1>Word ladders <small>Name: {"_" * 28}</small></h1>
<p>Turn the top word into the bottom one. Change one letter at a time. Each row is a word.</p>
{grids}
<div id="answers">
<h1>Answers</h1>
<p>Any other ladder of real words that fits the boxes is right too.</p>
<ol>
{"".join(map(answer, ladders))}</ol>
</div>
</html>
"""
    # Windows PowerShell 5 decodes redirected output with an old code page. Only ASCII survives.
    return page.encode("ascii", "xmlcharrefreplace").decode()
