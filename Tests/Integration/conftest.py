import shutil

import pytest
from support import PACKAGE, commit, copy_package, run


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """This package as others get it: a repository with a release tag."""
    folder = copy_package(tmp_path_factory.mktemp("origin") / "ClearLabel")
    commit(folder)
    run("git", "tag", "1.0.0", cwd=folder)
    return folder


@pytest.fixture
def example(tmp_path):
    return shutil.copytree(PACKAGE / "Examples/Trailhead", tmp_path / "Trail head")
