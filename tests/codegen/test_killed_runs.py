"""`generate` is stopped at each of its steps, and the next run must leave only its own output."""

import itertools
import json
import os
import shutil
import sys
from pathlib import PurePosixPath

import pytest

from gfxgen import Error, output
from support import run, tree, write

BANNER = "// Generated from x.jinja. Do not edit.\n"
USERS = {"notes.txt": "mine", "kept/vendored.hpp": BANNER}


def files_of(run_name):
    """One file that all runs share, one that each changes, and one in folders of its own."""
    names = ["same.hpp", "kept/changed.hpp", f"{run_name}/deep/own.hpp"]
    files = {name: BANNER + run_name * (name != "same.hpp") for name in names}
    manifest = {"format": 1, "generator": "gfxgen", "files": names}
    return files | {"manifest.json": json.dumps(manifest)}


def contents(folder):
    """Folders too, since an empty one is also something left behind."""
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_text()
        for path in folder.rglob("*")
    }


def expected(files):
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents[:-1]}
    return dict.fromkeys(folders, False) | files


def states_during(root, action):
    """What a kill would leave at each step: the files as they are before each system call."""
    states = []

    def look(_frame, event, function):
        if event == "c_call" and is_a_step(function) and (now := contents(root)) not in states:
            states.append(now)

    sys.setprofile(look)
    try:
        action()
    finally:
        sys.setprofile(None)
    return states


def is_a_step(function):
    names = "mkdir", "rmdir", "replace", "rename", "unlink", "open", "write", "close", "utime"
    is_of_a_string = isinstance(getattr(function, "__self__", None), str | bytes)
    return function.__name__ in names and not is_of_a_string


def restore(folder, state):
    shutil.rmtree(folder)
    folder.mkdir()
    for name in sorted(name for name, text in state.items() if text is False):
        (folder / name).mkdir()
    write(folder, {name: text for name, text in state.items() if text is not False})


@pytest.fixture
def folder(tmp_path):
    output.write(tmp_path / "out", files_of("first"))
    return write(tmp_path / "out", USERS)


@pytest.mark.parametrize("following", ["first", "killed", "other"])
def test_the_next_run_leaves_exactly_its_output(folder, following):
    states = states_during(folder, lambda: output.write(folder, files_of("killed")))
    assert len(states) > 15
    files = files_of(following)
    for state in states:
        restore(folder, state)
        changes = output.check(folder, files)
        assert bool(changes.written or changes.removed) == (state != expected(files | USERS))
        assert contents(folder) == state
        assert output.write(folder, files) == changes
        assert contents(folder) == expected(files | USERS)


def test_a_killed_first_run_is_cleared_away(tmp_path):
    for state in states_during(tmp_path, lambda: output.write(tmp_path, files_of("killed"))):
        restore(tmp_path, state)
        output.write(tmp_path, files_of("other"))
        assert contents(tmp_path) == expected(files_of("other"))


@pytest.fixture
def killed(folder):
    """By a real signal, with the old manifest gone and the new one not yet there."""
    script = f"""
import os, pathlib, signal
from gfxgen import output
folder = pathlib.Path({str(folder)!r})
def replace(old, new):
    if new == folder / "manifest.json":
        os.kill(os.getpid(), signal.SIGKILL)
    os.replace(old, new)
pathlib.Path.replace = replace
output.write(folder, {files_of("killed")!r})
"""
    run(sys.executable, "-c", script, status=-9)
    assert "killed/deep/own.hpp" in tree(folder)
    return folder


def test_the_run_that_cleans_up_may_be_killed_too(killed):
    for state in states_during(killed, lambda: output.write(killed, files_of("again"))):
        restore(killed, state)
        output.write(killed, files_of("other"))
        assert contents(killed) == expected(files_of("other") | USERS)


def test_the_run_that_cleans_up_may_fail(killed):
    with pytest.raises(Error, match="cannot write"):
        output.write(killed, files_of("again"), (killed.parent / "none/out.d", b""))
    output.write(killed, files_of("other"))
    assert contents(killed) == expected(files_of("other") | USERS)


def test_check_names_a_killed_run(cli, killed):
    report = cli("generate", "--arch=gfx942", "--dtype=f32", "--check", "-o", killed, status=1)
    assert ".gfxgen-staging: is left from a killed run" in report
    assert "killed/deep/own.hpp: is no longer generated" in report


@pytest.mark.parametrize("name", ["out/rule.d", "rule.d"])
def test_no_draft_of_a_depfile_stays(folder, tmp_path, monkeypatch, name):
    def generate():
        output.write(folder, files_of("first"), (tmp_path / name, b"rule"))

    states, whole = states_during(tmp_path, generate), contents(tmp_path)
    monkeypatch.setattr(os, "getpid", lambda: 1)  # the next run is another process
    for state in states:
        restore(tmp_path, state)
        generate()
        assert contents(tmp_path) == whole


def test_ctrl_c_after_any_move_is_undone(folder, monkeypatch):
    before, replace = contents(folder), type(folder).replace
    for step in itertools.count():
        moves = itertools.count()

        def interrupted(old, new, moves=moves, step=step):
            replace(old, new)
            if next(moves) == step:
                raise KeyboardInterrupt

        monkeypatch.setattr(type(folder), "replace", interrupted)
        try:
            output.write(folder, files_of("other"))
            break
        except KeyboardInterrupt:
            assert contents(folder) == before
    assert step > 5


def test_a_link_in_place_of_the_staging_folder_is_not_followed(folder, tmp_path):
    (folder / ".gfxgen-staging").symlink_to(write(tmp_path / "mine", {"work/a": "1"}))
    with pytest.raises(Error, match="not written by gfxgen"):
        output.write(folder, files_of("other"))
    assert tree(tmp_path / "mine") == {"work/a": b"1"}
