"""A line of text that has a name for screen readers."""

from PySide6.QtWidgets import QLineEdit


class Field(QLineEdit):
    def __init__(self, name: str, text: str = "", *, hint: str = "", width: int = 0) -> None:
        super().__init__(text, placeholderText=hint)
        self.setAccessibleName(name)
        if width:
            self.setFixedWidth(width)
