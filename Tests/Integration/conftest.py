import os
import shutil
from pathlib import Path

import pytest
from support import COMMAND, PACKAGE, VERSION, commit, copy_package, run, workflow_environment, write


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """This package as others get it: a repository with a release tag."""
    folder = copy_package(tmp_path_factory.mktemp("origin") / "ClearLabel")
    commit(folder)
    run("git", "tag", VERSION, cwd=folder)
    return folder


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    """The archive of a release, made from the command that is built already. The other files lie beside it."""
    folder = tmp_path_factory.mktemp("the release")
    return Path(run(PACKAGE / "Scripts/release", folder, "--binary", COMMAND, env=workflow_environment("", "")).strip())


@pytest.fixture
def downloads(repository, archive):
    """The archive and its digest, at the addresses below the repository that GitHub gives them."""
    folder = repository / "releases/download" / VERSION
    folder.mkdir(parents=True)
    (folder / archive.name).symlink_to(archive)
    shutil.copy(f"{archive}.sha256", folder)
    yield folder
    shutil.rmtree(repository / "releases")


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Puts a stand-in for `swift` on the path, which gives the command that is built already. Returns its log."""
    log = tmp_path / "builds.log"
    write(tmp_path, {"stand-in/swift": f"#!/bin/sh\necho \"$*\" >>'{log}'\necho '{COMMAND.parent}'\n"})
    (tmp_path / "stand-in/swift").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "stand-in"), prepend=os.pathsep)
    return log


@pytest.fixture
def example(tmp_path):
    return shutil.copytree(PACKAGE / "Examples/Trailhead", tmp_path / "Trail head")
