"""TVs that come and go, on a real X server with a real window manager."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

MISSING = [
    it for it in ("xvfb-run", "xauth", "openbox", "xrandr", "xdotool") if not shutil.which(it)
]


@pytest.mark.skipif(bool(MISSING), reason=f"real screens need {', '.join(MISSING)}")
@pytest.mark.parametrize("script", ["real_screens", "real_app"])
def test_the_display_follows_the_tv_and_the_console_keeps_the_keyboard(library, script):
    server = ["xvfb-run", "-a", "-s", "-screen 0 4310x1080x24 -noreset -nolisten tcp"]
    done = subprocess.run(
        [*server, sys.executable, "-m", f"tests.ui.display.{script}", str(library)],
        cwd=ROOT,
        env=os.environ | {"QT_QPA_PLATFORM": "xcb"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stdout + done.stderr
