"""The host's choices that outlast a tournament. They are stored in the library."""

from dataclasses import dataclass

from floorman.tournament.room import Room


@dataclass(frozen=True, slots=True)
class Preferences:
    light_console: bool = False
    light_display: bool = False
    chimes: bool = True
    speech: bool = False
    volume: int = 80  # Percent.
    rotate_seating: bool = False
    rotate_prizes: bool = False
    logo: bytes = b""  # A PNG.
    screen: str = ""  # The TV's name; empty takes whichever screen the console is not on.
    move_at_random: bool = False
    seat_at_door: bool = True
    room: Room | None = None
    console_place: tuple[int, int, int, int] | None = None  # x, y, width and height.
