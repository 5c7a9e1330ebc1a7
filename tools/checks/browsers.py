"""The core browser tests again, in Firefox and in WebKit."""

from pathlib import Path

from tools import build
from tools.checks.part import Request, Tally
from tools.checks.suites import node_tests
from tools.install import install_firefox_driver
from tools.install.system import install_system_packages

# Many other files need more of Playwright than tests/browser/harness/webdriver has.
CORE = (
    "code-editor",
    "element-api",
    "explain-probe",
    "files",
    "lighting-*",
    "models",
    "overlay-*",
    "redraw",
    "shadows",
    "sky-light",
    "textures",
    "trace-light",
    "trace-samplers",
)


def _is_core(file: Path) -> bool:
    return any(file.match(f"{name}.test.ts") for name in CORE)


def _run_in(engine: str, package: str, request: Request) -> Tally:
    files = [
        *filter(_is_core, request.files(".test.ts", under="tests/browser")),
        *request.files(".test.ts", under="tests/other-browsers"),
    ]
    if not files:
        return Tally()
    install_system_packages(package, "xvfb", "xauth", "libgl1-mesa-dri", "chromium")
    build.build_product()
    # Neither has WebGL without a display.
    display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
    return node_tests(files, ["env", f"TEST_BROWSER={engine}", *display])


def firefox(request: Request) -> Tally:
    install_firefox_driver()
    return _run_in("firefox", "firefox-esr", request)


def webkit(request: Request) -> Tally:
    return _run_in("webkit", "webkit2gtk-driver", request)
