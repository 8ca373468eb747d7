"""Tournaments for reports to be made of, and reading the reports back."""

from io import BytesIO

from pypdf import PdfReader

from tests.support import template

ODD_NAMES = [
    *("Łukasz Żółć", "Дмитрий", "Αθηνά", "山田太郎", "김민수", "محمد علي", "דוד (כהן)"),
    *("Dee 🦈", "Bob <the shark>", "<b>A&amp;B</b>", "Nguyễn Thị Ế"),
]
BOUNTY = "price = 25\nbounty = 5\nchips = 10000"


def play(director, time, *lines, **parts):
    """Seven minutes pass after each line."""
    tournament = director.create(template(**parts))
    for line in lines:
        tournament.run(line)
        time.run(minutes=7)
    return tournament


def busts(names):
    """The first name knocks out the rest, from the last up."""
    return [f'bust "{name}" by "{names[0]}"' for name in reversed(names[1:])]


def won_by_first(director, time, names, **parts):
    adding = "add " + ", ".join(f'"{name}"' for name in names)
    return play(director, time, adding, "start", *busts(names), **parts)


def crowd(director, time, size):
    """Guest 1 wins, Guest 2 is second, and so on."""
    names = [f"Guest {number}" for number in range(1, size + 1)]
    falls = ", ".join(f"{name} with {size - at}" for at, name in enumerate(names[1:]))
    return play(director, time, f"add {', '.join(names)}", "start", f"bust {falls} by Guest 1")


def pages(pdf):
    """The text of each page of a file, or of its bytes, with plain single spaces."""
    reader = PdfReader(BytesIO(pdf) if isinstance(pdf, bytes) else pdf, strict=True)
    return [" ".join(page.extract_text().split()) for page in reader.pages]
