"""Keeping the keyboard off the TV until the host takes it there.

A window manager may hand it to the display as some other window closes. Refusing all focus is no
cure: under X11 the keys then go nowhere.
"""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

# A click activates a window a moment before it arrives there.
_CLICK = 120
_KEYS = QEvent.Type.KeyPress, QEvent.Type.KeyRelease


class KeyboardGuard(QObject):
    def __init__(self, display: QWidget, console: QWidget) -> None:
        super().__init__(console)
        self._display, self._console = display, console
        self._on_tv = self._invited = False
        # The keyboard falls to the window that had it last. So once the console has had it since
        # the display did, only the host, switching windows, sends it to the display.
        self._console_ahead = False
        self._soon = QTimer(self, singleShot=True, interval=_CLICK)
        self._soon.timeout.connect(self._hand_back)
        display.installEventFilter(self)
        console.installEventFilter(self)

    def reset(self, *, on_tv: bool) -> None:
        self._on_tv, self._invited, self._console_ahead = on_tv, False, False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.WindowActivate:
            on_display = watched is self._display
            self._invited = on_display and self._console_ahead and not self._console.isMinimized()
            self._console_ahead = not on_display
            self._soon.start()
        elif kind == QEvent.Type.MouseButtonPress and watched is self._display:
            self._invited = True
        elif kind in _KEYS and watched is self._display and self._strayed():
            self._pass_on(event)
            return True
        return False

    def _strayed(self) -> bool:
        return self._on_tv and not self._invited

    def _owner(self) -> QWidget:
        return QApplication.activeModalWidget() or self._console

    def _pass_on(self, key: QEvent) -> None:
        """What is typed before the keyboard is back still belongs to the console."""
        if not self._console.isMinimized() and (field := self._owner().focusWidget()):
            QApplication.sendEvent(field, key)

    def _hand_back(self) -> None:
        if self._strayed() and self._display.isActiveWindow() and not self._console.isMinimized():
            self._owner().activateWindow()
