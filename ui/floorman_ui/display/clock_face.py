"""The time and the blinds: large in the middle of the clock page, or in a strip above a list."""

from floorman.views.clock import ClockView
from floorman.wording import clock_text
from floorman_ui import theme
from floorman_ui.display.marks import Align, Area, Canvas, Face, caption, figure, fitted, width_of
from floorman_ui.display.programme import Frame

STRIP_HEIGHT = 190
_FACE_HEIGHT = 790  # The height for which the sizes below are given.


def draw_face(canvas: Canvas, area: Area, frame: Frame) -> None:
    c, clock, mood = canvas.colours, frame.clock, frame.mood
    scale = area.height / _FACE_HEIGHT

    def band(top: float, height: float) -> Area:
        return area.band(top * scale, height * scale)

    _headline(canvas, band(6, 100), frame)
    _time(canvas, band(120, 310), frame, 368 * scale, "centre")
    _progress(canvas, band(446, 12).narrowed(min(area.width, 1200 * scale), "centre"), frame)
    # Without an ante, the blinds take its room.
    extra = 0 if clock.ante else 60
    if mood.lead_in:
        canvas.write(mood.lead_in.upper(), band(484, 44), caption(34 * scale), c.muted, "centre")
        blinds, size = band(530, 136 + extra), 122 + extra / 2
    else:
        blinds, size = band(484, 180 + extra), 160 + extra / 2
    canvas.write(clock.blinds, blinds, figure(size * scale), c.text, "centre")
    canvas.write(clock.ante, band(660, 62), Face(54 * scale), c.text, "centre")
    coming = _coming(clock)
    if not frame.board.people and clock.next_break and not clock.next.startswith("Break"):
        coming += f"   ·   Break in {clock_text(clock.next_break)}"
    urgent = mood.tone == "red"
    face = Face((52 if urgent else 44) * scale, theme.SEMIBOLD if urgent else theme.REGULAR)
    canvas.write(coming, band(734, 56), face, c.text if urgent else c.muted, "centre")


def draw_strip(canvas: Canvas, area: Area, frame: Frame) -> None:
    c, clock = canvas.colours, frame.clock
    top, side = area.band(0, 160), area.width * 0.36
    _time(canvas, top.narrowed(side - 20, "left"), frame, 180, "left")
    _headline(canvas, top.band(42, 76).inset(side + 10), frame)
    right = top.narrowed(side - 20, "right")
    canvas.write(clock.blinds, right.band(0, 112), figure(104), c.text, "right")
    under = " · ".join(filter(None, (frame.mood.lead_in, clock.ante))) or _coming(clock)
    canvas.write(under, right.band(116, 44), Face(36, theme.MEDIUM), c.muted, "right")
    _progress(canvas, area.band(STRIP_HEIGHT - 10, 8), frame)


def _coming(clock: ClockView) -> str:
    if clock.overtime:
        return "The blinds stay as they are"
    if not clock.next:
        return "Last level"
    return f"{'Next' if clock.mode == 'playing' else 'Then'}  {clock.next}"


def _headline(canvas: Canvas, area: Area, frame: Frame) -> None:
    c, mood = canvas.colours, frame.mood
    words, tone = mood.headline.upper(), getattr(c, mood.tone)
    if mood.badge == "none":
        canvas.write(words, area, caption(54), tone, "centre")
        return
    padding = area.height * 0.4
    face = Face(area.height * 0.64, theme.BOLD, 0.06)
    face = fitted(words, face, area.width - 2 * padding)
    badge = area.narrowed(width_of(words, face) + 2 * padding, "centre")
    if mood.badge == "outline":
        canvas.box(badge, tone, area.height / 2, edge=5)
        canvas.write(words, badge, face, tone, "centre")
    else:
        canvas.box(badge, tone, area.height * 0.18)
        canvas.write(words, badge, face, c.ground, "centre")


def _time(canvas: Canvas, area: Area, frame: Frame, size: float, align: Align) -> None:
    words = frame.mood.instead_of_time or frame.clock.time
    if frame.mood.instead_of_time:
        size *= 0.7  # Letters need the room that digits leave empty below the line.
    canvas.write(words, area, figure(size), getattr(canvas.colours, frame.mood.digits), align)


def _progress(canvas: Canvas, area: Area, frame: Frame) -> None:
    c, radius = canvas.colours, area.height / 2
    canvas.box(area, c.line, radius)
    if done := int(area.width * frame.clock.progress):
        filled = area.narrowed(max(done, area.height), "left")
        canvas.box(filled, getattr(c, frame.mood.tone), radius)
