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
        currency = template.currency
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
        self.extras.addWidget(
            Button("Take names at the door", self._open_door, key="Ctrl+D", show_key=False)
        )
        self.players.setFocus()
        self.players.selectAll()

    def submit(self) -> str:
        self._create()
        self._desk.run(Start())
        self.begun.emit("Players")
        return ""

    def _open_door(self) -> None:
        try:
            self._create()
        except FloormanError as error:
            self.problem.say(str(error))
            return
        self.begun.emit("Door")
        self.accept()

    def _create(self) -> None:
        desk, template, players = self._desk, self._template, self.players.value()
        price = template.currency.read(self.price.text(), "The buy-in")
        template = replace(
            template, name=tidy(self.name.text()), buy_in=replace(template.buy_in, price=price)
        )
        regulars = () if players else desk.director.regulars()
        desk.open(desk.director.create(template, desk.preferences.room, regulars))
        if players:
            desk.run(Register((None,) * players))
