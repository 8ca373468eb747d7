"""A PDF on screen. Importing this loads QtPdf, so it waits until a report is first shown."""

from PySide6.QtCore import QBuffer, QMargins, QObject, Qt
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QFrame

from floorman_ui import theme

_WIDEST_PAGE = 960
_BORDER = 14


def open_pdf(pdf: bytes, parent: QObject) -> QPdfDocument:
    document = QPdfDocument(parent)
    source = QBuffer(document)
    source.setData(pdf)
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(source)
    return document


class PdfPreview(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview of the report")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setPageSpacing(_BORDER)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width, and so the height that called for it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_pdf(self, pdf: bytes) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Dark, QColor(theme.colours().raised))
        self.setPalette(palette)
        self.setDocument(open_pdf(pdf, self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max((self.viewport().width() - _WIDEST_PAGE) // 2, _BORDER)
        self.setDocumentMargins(QMargins(side, _BORDER, side, _BORDER))
        super().resizeEvent(event)
