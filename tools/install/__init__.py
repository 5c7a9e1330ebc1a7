"""Installs pinned tools into build/tools and node_modules."""

from tools.install.compilers import check_installs, compiler_installs, geckodriver_installs
from tools.install.npm import install_npm_packages
from tools.install.sources import source_installs
from tools.install.stamps import complete


def install_build_tools() -> None:
    complete(compiler_installs() + source_installs())
    install_npm_packages()


def install_check_tools() -> None:
    complete(check_installs())


def install_firefox_driver() -> None:
    complete(geckodriver_installs())
