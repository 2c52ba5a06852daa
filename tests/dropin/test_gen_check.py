"""`gen --check` tells whether a folder is what its spec gives, and changes nothing."""

from tests.dropin.files import SMALL_PRIME
from tests.support import contents, limbsmith


def gen_check(folder, *options):
    before = contents(folder.parent)
    done = limbsmith("gen", SMALL_PRIME, "--target", "maa", "--out", folder.parent, "--check", *options)
    assert contents(folder.parent) == before
    return done


def test_current_output_passes_with_either_line_ending(small_folder):
    [source] = small_folder.glob("*.S")
    source.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    (small_folder / "notes.txt").write_text("The user's own file.")
    assert gen_check(small_folder).returncode == 0


def test_each_changed_or_missing_file_is_named(small_folder):
    [source], [header] = small_folder.glob("*.S"), small_folder.glob("*.h")
    source.write_text(source.read_text() + "nop\n")
    header.unlink()
    done = gen_check(small_folder)
    assert done.returncode == 1 and ".json" not in done.stderr
    assert f"{source} is not what the spec gives" in done.stderr and f"{header} is missing" in done.stderr
