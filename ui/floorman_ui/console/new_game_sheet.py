"""From a template to a running clock, or to the door."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from floorman import limits
from floorman.errors import FloormanError
from floorman.names import tidy
from floorman.tournament.rules.clock import Start
from floorman.tournament.rules.door import Register
from floorman.tournament.template import Template
from floorman.views.templates import template_facts
from floorman_ui.desk import Desk
from floorman_ui.widgets.buttons import Button
from floorman_ui.widgets.field import Field
from floorman_ui.widgets.layout import STRETCH, column, row
from floorman_ui.widgets.sheet import Sheet
from floorman_ui.widgets.text import Label


class NewGameSheet(Sheet):
    begun = Signal(str)  # The page to show.

    def __init__(self, parent: QWidget, desk: Desk, template: Template, name: str) -> None:
        super().__init__(parent, template.name, "Start the clock", template_facts(template))
        self._desk, self._template = desk, template
        currency, self._regulars = template.currency, desk.director.regulars()
        self.name = Field("Name of the tournament", name)
        self.price = Field("Buy-in", currency.typed(template.buy_in.price), width=120)
        self.players = QSpinBox(maximum=limits.ENTRIES)
        self.players.setSpecialValueText("None yet")
        self.players.setAccessibleName("Players")
        self.players.setFixedWidth(120)
        sizes = [
            Button(str(it), partial(self.players.setValue, it), look="quiet", name=f"{it} players")
            for it in (5, 6, 7, 8, 9, 10, 12, 16, 20)
        ]
        self.body.addLayout(
            row(
                (column(Label("Name", "small"), self.name, gap=4), 1),
                column(Label(f"Buy-in ({currency.symbol})", "small"), self.price, gap=4),
            )
        )
        how_many = Label("How many are playing? Names can wait.", "small")
        self.body.addLayout(column(how_many, row(*sizes, STRETCH, self.players, gap=4), gap=4))
        self._other = Button("", lambda: self._begin_or_say(door=not self._door_first))
        self.extras.addWidget(self._other)
        self.players.valueChanged.connect(self._order_buttons)
        self._order_buttons()
        self.players.setFocus()
        self.players.selectAll()

    @property
    def _door_first(self) -> bool:
        """With regulars to tick in, the door is the likelier next step."""
        return bool(self._regulars) and not self.players.value()

    def submit(self) -> str:
        self._begin(door=self._door_first)
        return ""

    def _order_buttons(self) -> None:
        texts = "Start the clock", "Take names at the door"
        self.confirm.setText(texts[self._door_first])
        self._other.setText(texts[not self._door_first])

    def _begin_or_say(self, *, door: bool) -> None:
        try:
            self._begin(door=door)
        except FloormanError as error:
            self.problem.say(str(error))
        else:
            self.accept()

    def _begin(self, *, door: bool) -> None:
        desk, players = self._desk, self.players.value()
        price = self._template.currency.read(self.price.text(), "The buy-in")
        template = replace(self._template.priced_at(price), name=tidy(self.name.text()))
        expecting = () if players else self._regulars
        desk.open(desk.director.create(template, desk.preferences.room, expecting))
        if players:
            desk.run(Register((None,) * players))
        if not door:
            desk.run(Start())
        self.begun.emit("Door" if door else "Players")
