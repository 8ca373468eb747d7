"""The page a host lives on: everyone in the tournament, and what can be done to each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget

from floorman.director.floor_commands import spelled
from floorman.figures import grouped
from floorman.names import resembles
from floorman.tournament.rules.busts import Bust, Count
from floorman.tournament.rules.door import Register, Remove
from floorman.tournament.rules.draft import Command
from floorman.tournament.rules.purchases import Buy, MarkOwing, Settle, Terms
from floorman.tournament.rules.seating import Lock
from floorman.tournament.rules.unnamed import BustUnnamed, BuyUnnamed, is_nameless, just_out
from floorman.tournament.template import Kind
from floorman.views.players import PlayerRow, player_rows
from floorman.wording import ordinal
from floorman_ui import theme
from floorman_ui.console.add_on_sheet import AddOnSheet
from floorman_ui.console.bust_sheet import BustSheet
from floorman_ui.console.command_bar import CommandBar
from floorman_ui.console.name_sheets import NameSheet
from floorman_ui.console.page import Page
from floorman_ui.desk import Desk
from floorman_ui.widgets.buttons import Button
from floorman_ui.widgets.layout import STRETCH, column, panel, row
from floorman_ui.widgets.menu import Menu
from floorman_ui.widgets.rows import Cell, Column, Rows

_PICK = "Select a player first."


class PlayersPage(Page):
    moving = Signal(int)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._everyone: list[PlayerRow] = []
        self._hands, self._steps, self._big_blind = 0, 0, 0
        self._does: dict[Button, Callable[[], object]] = {}
        self.bar = CommandBar(desk)
        self.list = Rows("Players", self._columns(), key=lambda it: it.entrant)
        self.bust, self.rebuy, self.add_on, self.count, self.move_, self.add = (
            self._button(key) for key in "BRACMN"
        )
        self._more = Button(
            "More",
            lambda: self._menu().drop_from(self._more),
            key=".",
            look="quiet",
            show_key=False,
        )
        buttons = self.bust, self.rebuy, self.add_on, self.count, self.move_, self._more
        self._strip = QStackedWidget()
        self._strip.setFixedHeight(theme.CONTROL_HEIGHT)
        self._strip.addWidget(panel(row(*buttons, STRETCH, self.add)))
        self._strip.addWidget(self.bar.suggestions)
        self.setLayout(column(self.bar, self.bar.refusal, self._strip, (self.list, 1), gap=12))
        self.setFocusProxy(self.list)

        self.bar.changed.connect(self._filter)
        self.bar.finished.connect(self.list.setFocus)
        self.bar.search_stepped.connect(self._step)
        self.list.selection_changed.connect(self._offer_actions)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._context_menu)
        self.list.doubleClicked.connect(self._name)
        QShortcut(QKeySequence("Shift+R"), self, self._other_rebuy)
        QShortcut(QKeySequence("F2"), self, self._name)
        self.list.bind("Esc", lambda _: self.list.clearSelection())
        desk.opened.connect(self._forget)
        desk.ticked.connect(self._follow_blinds)

    def refresh(self) -> None:
        assert self.desk.tournament
        state, steps = self.desk.state, len(self.desk.tournament.journal.steps)
        self._everyone, self._big_blind = player_rows(state), self.desk.clock().level.big_blind
        self._show_rows()
        self.list.set_title(0, "Results" if state.finish else f"Playing ({state.players_left})")
        # After a bust, R is that player's rebuy. After anything else, B asks afresh who is out.
        chosen = self.list.chosen()
        if steps != self._steps and not (chosen and chosen.exit and state.hands == self._hands):
            busted = self._steps and state.hands > self._hands and not is_nameless(state)
            self.list.choose(next(reversed(state.exits), None) if busted else None, scroll=False)
        self._hands, self._steps = state.hands, steps
        self._offer_actions()

    def _forget(self) -> None:
        self._steps, self._everyone = 0, []
        self.list.show_items([])

    def press(self, key: str) -> None:
        """One of this page's keys, pressed on another page."""
        self.list.clearSelection()
        {"B": self.bust, "R": self.rebuy, "A": self.add_on, "N": self.add}[key].click()

    def _columns(self) -> list[Column[PlayerRow]]:
        def figure(value: Callable[[PlayerRow], int | None]) -> Callable[[PlayerRow], Cell]:
            return lambda it: Cell(
                grouped(n) if (n := value(it)) else "",
                "muted" if it.exit and not self.desk.state.finish else "",
            )

        def name(it: PlayerRow) -> Cell:
            owes = f"Owes {self.desk.state.template.currency.text(it.owes)}" if it.owes else ""
            out = it.exit and not self.desk.state.finish
            return Cell(it.name, "muted" if out else "", strong=not out, badge=owes)

        def where(it: PlayerRow) -> Cell:
            if it.place:
                out = "" if self.desk.state.finish else "Out "
                return Cell(out + ordinal(it.place), "gold" if it.place == 1 else "muted")
            if it.seat:
                return Cell(f"{it.seat.table} · {it.seat.number}{'  locked' if it.locked else ''}")
            return Cell("Waiting" if self.desk.state.tables else "", "gold")

        def big_blinds(it: PlayerRow) -> Cell:
            shown = it.chips and not it.place
            return Cell(grouped((it.chips or 0) // self._big_blind) if shown else "", "muted")

        def won(it: PlayerRow) -> str:
            return self.desk.state.template.currency.text(it.won) if it.won else ""

        return [
            Column("Playing", name),
            Column("Table · seat", where, 112),
            Column("Chips", figure(lambda it: None if it.place else it.chips), 100, right=True),
            Column("Big blinds", big_blinds, 84, right=True),
            Column("Rebuys", figure(lambda it: it.rebuys + it.re_entries), 70, right=True),
            Column("Add-on", figure(lambda it: it.add_ons), 70, right=True),
            Column("Knockouts", figure(lambda it: it.knockouts), 88, right=True),
            Column("Won", won, 96, right=True),
        ]

    def _show_rows(self) -> None:
        search = self.bar.search
        self.list.when_empty = (
            "Nobody of that name. Type “add” before it to buy them in."
            if search
            else "Nobody has bought in yet.\nCheck people in at the Door, or press N for each"
            " player and leave the names for later."
        )
        self.list.show_items(
            [it for it in self._everyone if resembles(search, it.name)]
            if search
            else self._everyone
        )
        self.list.hide_blank_columns()
        self.list.set_title(
            1, "Place" if self.desk.state.finish or not self.desk.state.tables else "Table · seat"
        )

    def _filter(self) -> None:
        self._strip.setCurrentIndex(bool(self.bar.suggestions.labels))
        if self.desk.tournament:
            chosen = self.list.chosen()
            self._show_rows()
            if self.bar.search and self.list.items:
                chosen = self.list.items[0]
            if chosen and (self.bar.search or not chosen.exit):
                self.list.choose(chosen.entrant)

    def _step(self, by: int) -> None:
        at = self.list.currentIndex().row() + by if self.list.chosen() else 0
        self.list.selectRow(min(max(at, 0), len(self.list.items) - 1))

    def _follow_blinds(self) -> None:
        if self.isVisible() and self.desk.clock().level.big_blind != self._big_blind:
            self.refresh()

    def _button(self, key: str) -> Button:
        button: Button = Button("", lambda: self._does[button](), key=key)
        return button

    def _sends(self, button: Button, text: str, command: Command) -> None:
        button.setText(text)
        button.allow(self.desk.refusal(command))
        self._does[button] = partial(self.desk.run, command)

    def _types(self, button: Button, text: str, line: str, refusal: str = "") -> None:
        button.setText(text)
        button.allow(refusal)
        self._does[button] = partial(self.bar.begin, line)

    def _offer_actions(self) -> None:
        if not self.desk.tournament:
            return
        desk, state, chosen = self.desk, self.desk.state, self.list.chosen()
        playing = chosen if chosen and not chosen.exit else None
        nameless, first = is_nameless(state), next(iter(state.playing()), None)
        anyone = playing.entrant if playing else first.number if first else None

        def refusal(command: Callable[[int], Command]) -> str:
            return "Nobody has bought in." if anyone is None else desk.refusal(command(anyone))

        who = f"{spelled(playing.name)} " if playing else ""
        if playing and not playing.named:
            self._sends(self.bust, f"Bust {playing.name}", Bust((playing.entrant,)))
        elif nameless and not playing:
            self._sends(self.bust, "Player out", BustUnnamed())
        else:
            text, line = (
                (f"Bust {playing.name}", f"bust {who}by ") if playing else ("Bust", "bust ")
            )
            self._types(self.bust, text, line, refusal(lambda it: Bust((it,))))

        back = self._way_back_in()
        verb = "Rebuy" if back is Kind.REBUY else "Re-enter"
        if chosen:
            self._sends(
                self.rebuy,
                f"{verb} {chosen.name}" if chosen.exit else verb,
                Buy(back, (chosen.entrant,)),
            )
            self._sends(self.add_on, "Add-on", Buy(Kind.ADD_ON, (chosen.entrant,)))
        elif nameless:
            returning = back is Kind.REBUY and just_out(state, desk.now())
            self._sends(self.rebuy, "Rebuy, back in" if returning else verb, BuyUnnamed(Kind.REBUY))
            self._sends(self.add_on, "Add-on", BuyUnnamed(Kind.ADD_ON))
        else:
            buyer = next(iter(state.exits), None) if back is Kind.RE_ENTRY else None
            line = "rebuy " if back is Kind.REBUY else "reenter "
            self._types(self.rebuy, verb, line, refusal(lambda it: Buy(back, (buyer or it,))))
            self._types(
                self.add_on, "Add-on", "addon ", refusal(lambda it: Buy(Kind.ADD_ON, (it,)))
            )
        self._types(self.count, "Count", f"count {who}", refusal(lambda it: Count(it, 0)))
        self._types(
            self.move_,
            "Move",
            "move ",
            refusal(Lock) if not playing or playing.seat or not state.tables else "",
        )
        if playing:
            self._does[self.move_] = partial(self.moving.emit, playing.entrant)
        newcomer = Register((None,))
        if nameless:
            self._sends(
                self.add, "Add player" if desk.clock().mode == "ready" else "Latecomer", newcomer
            )
        else:
            self._types(self.add, "Add player", "add ", desk.refusal(newcomer))
        likely = self.rebuy if chosen and chosen.exit and self.rebuy.isEnabled() else self.bust
        for button in (self.bust, self.rebuy):
            button.set_look("gold" if button is likely else "plain")

    def _way_back_in(self) -> Kind:
        template = self.desk.state.template
        return Kind.RE_ENTRY if template.re_entry and not template.rebuy else Kind.REBUY

    def _other_rebuy(self) -> None:
        """For a night without names: whichever of the two rebuys R would not make."""
        state = self.desk.state
        self.desk.run(BuyUnnamed(Kind.REBUY, comes_back=not just_out(state, self.desk.now())))

    def _name(self) -> None:
        if chosen := self.list.chosen():
            NameSheet(self, self.desk, chosen.entrant).open()

    def _context_menu(self, at: QPoint) -> None:
        self._menu().popup(self.list.viewport().mapToGlobal(at))

    def _menu(self) -> Menu:
        desk, state, chosen, menu = self.desk, self.desk.state, self.list.chosen(), Menu(self)

        def send(text: str, command: Command) -> None:
            menu.offer(text, partial(desk.run, command), desk.refusal(command))

        busting = "" if self.bust.isEnabled() else "Nobody can be knocked out now."
        menu.offer(
            "Several out in one hand…", lambda: BustSheet(self, desk, chosen).open(), busting
        )
        if state.template.add_on:
            menu.offer("Add-on sheet…", lambda: AddOnSheet(self, desk).open())
        if is_nameless(state) and state.template.rebuy:
            send("Rebuy by the last one out", BuyUnnamed(Kind.REBUY, comes_back=True))
            send("Rebuy by somebody still in", BuyUnnamed(Kind.REBUY, comes_back=False))
        menu.addSeparator()
        if not chosen:
            menu.offer("Name, lock, refund…", self._name, _PICK)
            return menu
        who = chosen.entrant
        for kind, verb in (
            (Kind.REBUY, "rebuy"),
            (Kind.RE_ENTRY, "reenter"),
            (Kind.ADD_ON, "addon"),
        ):
            if state.template.offer(kind):
                noun, buy = kind.noun.capitalize(), Buy(kind, (who,))
                send(noun, buy)
                send(f"{noun}, owing", Buy(kind, (who,), Terms(owing=True)))
                line = f"{verb} {spelled(chosen.name)} paying "
                menu.offer(
                    f"{noun} at another price…", partial(self.bar.begin, line), desk.refusal(buy)
                )
        menu.addSeparator()
        send(*(("Mark as paid", Settle(who)) if chosen.owes else ("Mark as owing", MarkOwing(who))))
        send("Unlock seat" if chosen.locked else "Lock seat", Lock(who, not chosen.locked))
        menu.offer("Rename…\tF2" if chosen.named else "Give a name…\tF2", self._name)
        send("Remove and refund", Remove(who))
        return menu
