"""Reading the host's logo into a PNG small enough to keep in the library."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImageReader, QImageWriter

from floorman.errors import BadInput
from floorman.wording import quoted

_MEGABYTES, _MEGAPIXELS = 20, 50
_KEPT = QSize(960, 320)  # More than a 4K screen shows of it.


def read_logo(path: Path) -> bytes:
    name = quoted(path.name)
    try:
        size = path.stat().st_size
    except OSError as error:
        raise BadInput(f"{name} cannot be opened: {error.strerror}.") from error
    if size > _MEGABYTES * 1_000_000:
        raise BadInput(f"{name} is too large; a logo can be at most {_MEGABYTES} MB.")
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if reader.size().width() * reader.size().height() > _MEGAPIXELS * 1_000_000:
        raise BadInput(f"{name} is too large; a logo can be at most {_MEGAPIXELS} megapixels.")
    image = reader.read()
    if image.isNull():
        raise BadInput(f"{name} is not a picture that can be read. Choose a PNG or a JPEG.")
    if image.width() > _KEPT.width() or image.height() > _KEPT.height():
        image = image.scaled(
            _KEPT, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    png = QBuffer()
    QImageWriter(png, QByteArray(b"png")).write(image)
    return bytes(png.data().data())
