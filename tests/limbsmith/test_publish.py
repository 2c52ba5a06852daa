import errno
import itertools
import os
import subprocess
import sys

import pytest

from limbsmith.errors import BadInput, NotProved
from limbsmith.output import publish
from limbsmith.output.publish import earlier_targets, staging

FIRST = {"p.h": "1", "p.c": "1", "p_maax.S": "1", "p_maax.json": "1", "p_avx2.S": "1", "p_avx2.json": "1"}
SECOND = {"p.h": "2", "p_maa.S": "2", "p_maa.json": "2"}
USERS = {"notes.txt": "mine", "p_glue.S": "mine", "p_maax.o": "mine", ".hidden": "mine", "sub/p.h": "mine"}

# Publishes SECOND, and dies with no clean-up just before its nth change to the file system.
KILLED_RUN = f"""
import os, sys
from pathlib import Path
from limbsmith.output import publish

out, steps_left, can_exchange = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "True"
if not can_exchange:
    publish._exchange = lambda first, second: False

def count(event, arguments):
    global steps_left
    if event in ("os.mkdir", "os.link", "os.rename", "os.remove", "os.rmdir") or (
        event == "open" and arguments[1] == "x"
    ):
        steps_left -= 1
        if steps_left < 0:
            os._exit(9)

with publish.staging(out, "p") as staged:
    for name, text in {SECOND}.items():
        (staged / name).write_text(text)
    sys.addaudithook(count)
"""
BUSY_RUN = """
import sys
from pathlib import Path
from limbsmith.output.publish import staging

for _ in range(15):
    with staging(Path(sys.argv[1]), "p") as staged:
        for name in ("p.h", f"p_{sys.argv[2]}.S"):
            (staged / name).write_text(sys.argv[2])
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def read(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


def generate(out, files):
    with staging(out, "p") as staged:
        write(staged, files)


@pytest.fixture(params=[True, False], ids=["exchange", "two renames"])
def can_exchange(request, monkeypatch):
    if not request.param:
        monkeypatch.setattr(publish, "_exchange", lambda first, second: False)
    return request.param


def test_nothing_appears_until_the_end(tmp_path):
    out = tmp_path / "a" / "b"
    with staging(out, "p") as staged:
        write(staged, FIRST)
        assert os.listdir(tmp_path) == []
    assert read(out / "p") == FIRST
    assert os.listdir(out) == ["p"] and not staged.exists()
    assert (out / "p").stat().st_mode == out.stat().st_mode


def test_replaces_generated_files_and_keeps_the_users(tmp_path, can_exchange):
    write(tmp_path / "p", FIRST | USERS)
    (tmp_path / "p" / "link").symlink_to("nowhere")
    (tmp_path / "p" / "sub").chmod(0o555)
    (tmp_path / "p").chmod(0o750)
    generate(tmp_path, SECOND)
    assert read(tmp_path / "p") == SECOND | USERS
    assert os.readlink(tmp_path / "p" / "link") == "nowhere"
    assert [(tmp_path / path).stat().st_mode & 0o777 for path in ("p", "p/sub")] == [0o750, 0o555]
    assert os.listdir(tmp_path) == ["p"]


def test_keeps_a_file_added_at_the_last_moment(tmp_path, monkeypatch):
    write(tmp_path / "p", FIRST | USERS)
    late, exchange = {"late": "mine", "sub/late": "mine"}, publish._exchange

    def add_then_exchange(new, folder):
        write(folder, late)
        return exchange(new, folder)

    monkeypatch.setattr(publish, "_exchange", add_then_exchange)
    generate(tmp_path, SECOND)
    assert read(tmp_path / "p") == SECOND | USERS | late


def test_link_to_the_folder_stays_a_link(tmp_path):
    write(tmp_path / "vendor", FIRST)
    (tmp_path / "p").symlink_to("vendor")
    generate(tmp_path, SECOND)
    assert (tmp_path / "p").is_symlink() and read(tmp_path / "vendor") == SECOND


@pytest.mark.parametrize("failure", [NotProved, KeyboardInterrupt, OSError])
def test_failure_changes_nothing(tmp_path, failure):
    write(tmp_path / "p", FIRST)
    for out in (tmp_path, tmp_path / "new" / "deep"):
        with pytest.raises(failure), staging(out, "p") as staged:
            write(staged, SECOND)
            raise failure
        assert not staged.exists()
    assert os.listdir(tmp_path) == ["p"] and read(tmp_path / "p") == FIRST


def test_full_disk_changes_nothing(tmp_path, monkeypatch):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    write(tmp_path / "p", FIRST | USERS)
    monkeypatch.setattr(os, "fsync", no_space)
    for out in (tmp_path, tmp_path / "new" / "deep"):
        with pytest.raises(BadInput, match="No space left"):
            generate(out, SECOND)
    assert os.listdir(tmp_path) == ["p"] and read(tmp_path / "p") == FIRST | USERS


@pytest.mark.parametrize(
    ("out", "cause"),
    [("p", "not a folder"), ("p/below", "not a folder"), (".", "not a folder"), ("x" * 300, "too long")],
    ids=["out is a file", "below a file", "the folder is a file", "long name"],
)
def test_unusable_folder_is_refused_before_any_work(tmp_path, out, cause):
    (tmp_path / "p").write_text("mine")
    with pytest.raises(BadInput, match=cause), staging(tmp_path / out, "p"):
        pytest.fail("the work began")
    assert os.listdir(tmp_path) == ["p"]


def test_unwritable_folder_is_refused_before_any_work(tmp_path, monkeypatch):
    def read_only(dir):  # permission bits would not stop root
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(publish.tempfile, "TemporaryFile", read_only)
    with pytest.raises(BadInput, match="not writable"), staging(tmp_path / "out", "p"):
        pytest.fail("the work began")
    assert os.listdir(tmp_path) == []


def test_run_killed_at_each_step_leaves_no_mixture(tmp_path, can_exchange):
    users = {"sub/notes": "mine"}
    for step in itertools.count():
        out = tmp_path / str(step)
        write(out / "p", FIRST | users)
        command = [sys.executable, "-c", KILLED_RUN, out, str(step), str(can_exchange)]
        status = subprocess.run(command, env=os.environ | {"TMPDIR": str(tmp_path)}).returncode
        assert status in (0, 9)
        between_renames = not can_exchange and not (out / "p").exists()
        assert between_renames or read(out / "p") in (FIRST | users, SECOND | users)
        assert earlier_targets(out, "p") in (["maax", "avx2"], ["maa"])
        generate(out, {"p.h": "3"})
        assert os.listdir(out) == ["p"] and read(out / "p") == {"p.h": "3"} | users
        if status == 0:
            break
    assert step > 10


def test_concurrent_runs_leave_one_whole_result(tmp_path):
    write(tmp_path / "p", USERS)
    targets = ["maa", "maax", "avx2"]
    runs = [subprocess.Popen([sys.executable, "-c", BUSY_RUN, tmp_path, target]) for target in targets]
    assert [process.wait() for process in runs] == [0, 0, 0]
    assert read(tmp_path / "p") in [USERS | {"p.h": target, f"p_{target}.S": target} for target in targets]
    assert os.listdir(tmp_path) == ["p"]


def test_earlier_targets(tmp_path):
    assert earlier_targets(tmp_path / "absent", "p") == []
    write(tmp_path / "p", FIRST | USERS)
    assert earlier_targets(tmp_path, "p") == ["maax", "avx2"]
