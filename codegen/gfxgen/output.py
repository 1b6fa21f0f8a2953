"""Brings an output folder up to date, and touches only gfxgen's own files.

A run that fails is undone. A run that is killed leaves a record, by which the next one cleans up.
"""

import contextlib
import fcntl
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gfxgen import manifest
from gfxgen.errors import Error

# Exists only while a run replaces files, or after one was killed. Its own manifest lists every
# file that may be ours meanwhile, which neither the old manifest nor the new one does.
STAGING = ".gfxgen-staging"


@dataclass(frozen=True)
class Changes:
    written: list[str]
    removed: list[str]
    unchanged: int


def _is_generated(path: Path) -> bool:
    """Whether this is a plain file that still opens with our banner."""
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        first_line = file.readline(400).removeprefix(b"\xef\xbb\xbf")
    return first_line.startswith(b"// Generated from ") and b".jinja. Do not edit" in first_line


def _listed_files(folder: Path) -> list[str]:
    path = folder / manifest.NAME
    if not path.exists():
        return []
    if path.stat().st_size > manifest.MAX_FILE_BYTES:
        limit = f"the limit of {manifest.MAX_FILE_BYTES >> 20} MiB"
        raise Error(f"{path} is larger than {limit}; empty its folder or choose another")
    try:
        earlier = json.loads(path.read_bytes())
        version, names = earlier["format"], earlier["files"]
        parts = [PurePosixPath(name).parts for name in names]
        ours = earlier["generator"] == "gfxgen"
    except (ValueError, KeyError, TypeError, RecursionError):
        ours = False
    if not ours:
        raise Error(f"{path} is damaged, or is not gfxgen's; empty its folder or choose another")
    if version != manifest.FORMAT:
        raise Error(f"{path} has format {version!r}, from a newer gfxgen; upgrade, or remove it")
    for name, own in zip(names, parts, strict=True):
        if not own or own[0].startswith("/") or ".." in own or "\0" in name:
            raise Error(f"{path} lists {name!r}, which is not inside its folder")
    return list(names)


def _earlier_files(folder: Path) -> list[str]:
    """Those of the last whole run, and of each killed run since."""
    if (folder / STAGING).is_symlink():
        raise Error(f"{folder / STAGING} was not written by gfxgen; move it away")
    return sorted({*_listed_files(folder), *_listed_files(folder / STAGING)})


def _holds(path: Path, text: str) -> bool:
    """A checkout may have given it CRLF or a byte order mark, which change nothing."""
    data = text.encode()
    if not path.is_file() or path.stat().st_size > 2 * len(data):
        return False
    return path.read_bytes().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n") == data


def _compare(
    folder: Path, files: Mapping[str, str], earlier: list[str], *, protect: bool
) -> Changes:
    written = []
    for name, text in files.items():
        path = folder / name
        if _holds(path, text):
            continue
        # A listed file that is empty was cut short, and holds nothing to lose.
        emptied = name in earlier and path.is_file() and path.stat().st_size == 0
        is_ours = name == manifest.NAME or emptied or _is_generated(path)
        if protect and os.path.lexists(path) and not is_ours:
            raise Error(f"{path} was not written by gfxgen; move it away or choose another folder")
        written.append(name)
    removed = [name for name in earlier if name not in files and _is_generated(folder / name)]
    if (folder / STAGING).is_dir():
        removed.append(STAGING)
    return Changes(written, removed, len(files) - len(written))


def _make_folders(path: Path, undo: contextlib.ExitStack) -> None:
    for folder in reversed([path, *path.parents]):
        if not folder.is_dir():
            undo.callback(_remove_if_empty, folder)
            folder.mkdir(exist_ok=True)


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Makes parallel builds take turns. The lock ends with its process."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with contextlib.suppress(OSError):  # some network file systems have no locks
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


@contextlib.contextmanager
def _staging(folder: Path, earlier: list[str], written: list[str]) -> Iterator[Path]:
    """Records the files that may be ours from now on, and gives an empty folder to work in."""
    staging = folder / STAGING
    work, follows_a_kill = staging / "work", staging.is_dir()
    added = [name for name in written if not os.path.lexists(folder / name)]
    try:
        staging.mkdir(exist_ok=True)
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        (work / manifest.NAME).write_bytes(manifest.list_of_files({*earlier, *written}).encode())
        (work / manifest.NAME).replace(staging / manifest.NAME)
        yield work
    except BaseException:
        # The record stays for as long as it is the only one of some file.
        is_needed = follows_a_kill or any(os.path.lexists(folder / name) for name in added)
        shutil.rmtree(work if is_needed else staging, ignore_errors=True)
        raise
    shutil.rmtree(staging, ignore_errors=True)


def _put_back(old: Path, path: Path) -> None:
    if old.exists():
        old.replace(path)


def _apply(folder: Path, files: Mapping[str, str], changes: Changes, work: Path) -> None:
    names = [name for name in changes.removed + changes.written if name != STAGING]
    # All text reaches the disk before any file is replaced.
    for number, name in enumerate(names):
        if name in files:
            (work / f"new{number}").write_bytes(files[name].encode())
    with contextlib.ExitStack() as undo:
        # Each undoing is noted before its step, since Ctrl-C can come between any two lines.
        for number, name in enumerate(names):
            path = folder / name
            _make_folders(path.parent, undo)
            if path.exists():
                undo.callback(_put_back, work / f"old{number}", path)
                path.replace(work / f"old{number}")
            if name in files:
                undo.callback(path.unlink, missing_ok=True)
                (work / f"new{number}").replace(path)
        undo.pop_all()


def _remove_emptied_folders(folder: Path, gone: Iterable[str]) -> None:
    parents = {parent for name in gone for parent in PurePosixPath(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        _remove_if_empty(folder / parent)


def check(folder: Path, files: Mapping[str, str]) -> Changes:
    """How the folder differs from `files`."""
    try:
        # A run that is still going would look like a killed one.
        with _locked(folder) if folder.is_dir() else contextlib.nullcontext():
            return _compare(folder, files, _earlier_files(folder), protect=False)
    except OSError as error:
        raise Error(f"cannot read {error.filename}: {error.strerror}") from None


@contextlib.contextmanager
def _draft_of(path: Path, draft: Path | None) -> Iterator[Path]:
    if path.exists() and not path.is_file():  # a device or a pipe must stay one
        with tempfile.NamedTemporaryFile() as staged:
            yield Path(staged.name)
            with path.open("wb") as stream:
                shutil.copyfileobj(staged, stream)
        return
    target = Path(os.path.realpath(path))  # and a link must stay a link
    draft = draft or target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def replacing(path: Path, draft: Path | None = None) -> Iterator[Path]:
    """Gives a draft to write, which becomes the content of `path` only if the block ends well."""
    try:
        if path.is_dir():
            raise Error(f"cannot write {path}: it is a folder")
        with _draft_of(path, draft) as opened:
            yield opened
    except OSError as error:
        raise Error(f"cannot write {path}: {error.strerror or error}") from None


def _depfile_draft(path: Path, folder: Path, work: Path) -> Path:
    """A place where the next run clears away the draft of a killed one."""
    target = Path(os.path.realpath(path))
    if target.is_relative_to(os.path.realpath(folder)):
        return work / "depfile"
    return target.parent / f".{target.name}.gfxgen-draft"


def write(
    folder: Path, files: Mapping[str, str], depfile: tuple[Path, bytes] | None = None
) -> Changes:
    """Writes what differs, and removes what only an earlier run listed."""
    if depfile and os.path.realpath(depfile[0]) in {os.path.realpath(folder / x) for x in files}:
        raise Error(f"the depfile {depfile[0]} is one of the generated files")
    with contextlib.ExitStack() as undo, contextlib.ExitStack() as finish:
        try:
            _make_folders(folder, undo)
            finish.enter_context(_locked(folder))
            earlier = _earlier_files(folder)
            changes = _compare(folder, files, earlier, protect=True)
            if changes.written or changes.removed or depfile:
                work = finish.enter_context(_staging(folder, earlier, changes.written))
                if depfile:
                    draft = _depfile_draft(depfile[0], folder, work)
                    finish.enter_context(replacing(depfile[0], draft)).write_bytes(depfile[1])
                _apply(folder, files, changes, work)
                _remove_emptied_folders(folder, set(earlier) - set(files))
            if depfile:  # its rule's target must be newer than the input that set the run off
                (folder / manifest.NAME).touch()
        except FileExistsError as error:
            raise Error(f"cannot write to {folder}: {error.filename} is not a folder") from None
        except OSError as error:
            raise Error(f"cannot write to {folder}: {error.strerror}") from None
        undo.pop_all()
    return changes
