"""Runs clang-tidy on each C++ file that has changed since it last passed.

Nearly all its time goes to the headers of libraries, so files with the same flags are joined and checked as one.
"""

import hashlib
import json
import re
import shlex
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import build
from tools.checks.part import Request, Tally, verdict
from tools.install import pins
from tools.paths import BUILD, NATIVE_BUILD, ROOT, WASM_BUILD
from tools.shell import CORES, capture

PASSES = BUILD / "clang-tidy"
INCLUDE = re.compile(r'^\s*#\s*include\s+"([^"]+)"', re.MULTILINE)
PRIVATE = re.compile(r"^namespace \{$.*?^\}  // namespace$", re.MULTILINE | re.DOTALL)
DECLARED = re.compile(r"^\w[^(={;[\n]*?\b(\w+)(?: :.*| ?[(={;[])", re.MULTILINE)
# Emscripten's settings, which clang does not know, and a header that another clang has precompiled.
NOT_FOR_TIDY = re.compile(r" -s[A-Z]\S*| -Xclang -include(-pch)? -Xclang \S*cmake_pch\S*| -Winvalid-pch")
BATCH_SIZE = 24

Flags = tuple[str, ...]


def _flags_by_file(folder: Path, compiler_flags: list[str]) -> dict[Path, Flags]:
    flags = {}
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        words = shlex.split(NOT_FOR_TIDY.sub("", entry["command"]))
        # Without the compiler and "-o OBJECT -c SOURCE".
        flags[Path(entry["file"])] = (*compiler_flags, *words[1 : words.index("-o")])
    return flags


def _with_own_headers(file: Path, folders: list[Path], found: dict[Path, str]) -> dict[Path, str]:
    if file not in found:
        found[file] = file.read_text()
        for name in INCLUDE.findall(found[file]):
            for folder in [file.parent, *folders]:
                if (folder / name).is_file():
                    _with_own_headers((folder / name).resolve(), folders, found)
                    break
    return found


def _record_of_pass(file: Path, flags: Flags) -> Path:
    texts = _with_own_headers(file, [Path(flag[2:]) for flag in flags if flag.startswith("-I")], {})
    facts = [pins.CLANG, pins.LIBRARIES, (ROOT / ".clang-tidy").read_text(), flags, texts]
    return PASSES / hashlib.sha256(repr(facts).encode()).hexdigest()


def _batches(files: list[Path]) -> list[list[Path]]:
    """As few lists as it can find, with no name that two files of a list both keep to themselves."""
    batches: list[tuple[list[Path], set[str]]] = []
    for file in files:
        names = set(DECLARED.findall("".join(PRIVATE.findall(file.read_text()))))
        fitting = [batch for batch in batches if len(batch[0]) < BATCH_SIZE and not batch[1] & names]
        if fitting:
            fitting[0][0].append(file)
            fitting[0][1].update(names)
        else:
            batches.append(([file], names))
    return [batch for batch, _ in batches]


def _count_faulty(files: list[Path], flags: Flags) -> int:
    """A batch that fails is halved, since files that are right alone may still clash."""
    own_files = f"--header-filter=^{re.escape(str(ROOT))}/(src|tests)/"
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=PASSES) as batch:
        batch.writelines(f'#include "{file}"\n' for file in files)
        batch.flush()
        result = capture(["clang-tidy", "--quiet", own_files, batch.name if files[1:] else files[0], "--", *flags])
    if result.returncode == 0:
        for file in files:
            _record_of_pass(file, flags).touch()
        return 0
    if len(files) == 1:
        print(result.stdout, flush=True)
        return 1
    half = len(files) // 2
    return _count_faulty(files[:half], flags) + _count_faulty(files[half:], flags)


def clang_tidy(request: Request) -> Tally:
    files = [ROOT / file for file in request.files(".cpp")]
    if not files:
        return Tally()
    build.build_wasm()  # Some files include generated headers.
    build.configure_native()
    words = shlex.split(capture(["em++", "--cflags"]).stdout.splitlines()[-1])
    emscripten_flags = words[words.index("-target") :]  # Under a wrapper such as ccache, the compiler comes first.
    flags = _flags_by_file(NATIVE_BUILD, []) | _flags_by_file(WASM_BUILD, emscripten_flags)
    PASSES.mkdir(exist_ok=True)
    changed = defaultdict(list)
    for file in files:
        if file not in flags:
            print(f"Not checked, because no CMake target compiles it: {file.relative_to(ROOT)}")
        elif not _record_of_pass(file, flags[file]).exists():
            changed[flags[file]].append(file)

    jobs = [(batch, own) for own, alike in changed.items() for batch in _batches(alike)]
    with ThreadPoolExecutor(CORES) as pool:
        faulty = sum(pool.map(lambda job: _count_faulty(*job), sorted(jobs, key=lambda job: -len(job[0]))))
    checked = len(flags.keys() & files)
    print(f"{checked - faulty} of {checked} files are clean.")
    return verdict(faulty == 0)
