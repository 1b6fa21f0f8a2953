"""Brings an output folder up to date: wholly or not at all, and never past gfxgen's own files."""

import contextlib
import fcntl
import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gfxgen import manifest
from gfxgen.errors import Error

MAX_MANIFEST_BYTES = 256 << 20
_STAGING = ".gfxgen-staging"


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


def _earlier_files(folder: Path) -> list[str]:
    path = folder / manifest.NAME
    if not path.exists():
        return []
    if path.stat().st_size > MAX_MANIFEST_BYTES:
        raise Error(f"{path} is larger than the limit of {MAX_MANIFEST_BYTES >> 20} MiB")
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


def _holds(path: Path, text: str) -> bool:
    """A checkout may have given it CRLF or a byte order mark, which change nothing."""
    data = text.encode()
    if not path.is_file() or path.stat().st_size > 2 * len(data):
        return False
    return path.read_bytes().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n") == data


def _compare(folder: Path, files: Mapping[str, str], *, protect: bool) -> Changes:
    earlier = _earlier_files(folder)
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
    return Changes(written, removed, len(files) - len(written))


def _make_folders(path: Path, undo: contextlib.ExitStack) -> None:
    for folder in reversed([path, *path.parents]):
        if not folder.is_dir():
            folder.mkdir(exist_ok=True)
            undo.callback(_remove_if_empty, folder)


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


def _apply(folder: Path, files: Mapping[str, str], changes: Changes) -> None:
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)  # left by a run that was killed
    staging.mkdir()
    try:
        # All text reaches the disk before any file is replaced, and each step can be undone.
        for number, name in enumerate(changes.written):
            (staging / f"new{number}").write_bytes(files[name].encode())
        with contextlib.ExitStack() as undo:
            for number, name in enumerate(changes.removed + changes.written):
                path = folder / name
                _make_folders(path.parent, undo)
                if path.exists():
                    path.replace(staging / f"old{number}")
                    undo.callback((staging / f"old{number}").replace, path)
                if name in files:
                    (staging / f"new{number - len(changes.removed)}").replace(path)
                    undo.callback(path.unlink)
            undo.pop_all()
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    for name in changes.removed:
        for parent in PurePosixPath(name).parents[:-1]:
            _remove_if_empty(folder / parent)


def check(folder: Path, files: Mapping[str, str]) -> Changes:
    """How the folder differs from `files`."""
    try:
        return _compare(folder, files, protect=False)
    except OSError as error:
        raise Error(f"cannot read {error.filename}: {error.strerror}") from None


@contextlib.contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    if path.exists() and not path.is_file():  # a device or a pipe must stay one
        with tempfile.NamedTemporaryFile() as staged:
            yield Path(staged.name)
            with path.open("wb") as stream:
                shutil.copyfileobj(staged, stream)
        return
    target = Path(os.path.realpath(path))  # and a link must stay a link
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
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
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which becomes the content of `path` only if the block ends well."""
    try:
        if path.is_dir():
            raise Error(f"cannot write {path}: it is a folder")
        with _draft_of(path) as draft:
            yield draft
    except OSError as error:
        raise Error(f"cannot write {path}: {error.strerror or error}") from None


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
            if depfile:
                finish.enter_context(replacing(depfile[0])).write_bytes(depfile[1])
            changes = _compare(folder, files, protect=True)
            if changes.written or changes.removed:
                _apply(folder, files, changes)
            if depfile:  # its rule's target must be newer than the input that set the run off
                (folder / manifest.NAME).touch()
        except FileExistsError as error:
            raise Error(f"cannot write to {folder}: {error.filename} is not a folder") from None
        except OSError as error:
            raise Error(f"cannot write to {folder}: {error.strerror}") from None
        undo.pop_all()
    return changes
