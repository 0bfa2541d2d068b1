import json
import shutil
import subprocess
from base64 import b64encode
from hashlib import sha256

import pytest

pytestmark = pytest.mark.site


def test_the_digests_hold_after_git_has_changed_line_ends(site, tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=built, check=True)

    built = shutil.copytree(site, tmp_path / "built")
    git("init", "--quiet")
    git("add", ".")
    git("checkout-index", "--all", f"--prefix={(published := tmp_path / 'published')}/")
    script = (published / "service-worker.js").read_bytes()
    assert b"\r\n" in script
    release, _ = json.JSONDecoder().raw_decode(script.decode().removeprefix("self.release = "))
    assert release["digests"] == {
        name: f"sha256-{b64encode(sha256((published / name).read_bytes()).digest()).decode()}"
        for name in release["digests"]
    }
