import os

import pytest
from support import COMMAND, NAMED, PACKAGE, UNNAMED, VERSION, commit, run, view, write


def test_manifest_is_valid(tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path))
    assert run("pre-commit", "validate-manifest", PACKAGE / ".pre-commit-hooks.yaml") == ""


def test_hook_checks_what_is_staged(repository, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    (tmp_path / "clearlabel").symlink_to(COMMAND)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    app = tmp_path / "app"
    configuration = f"repos: [{{repo: '{repository}', rev: {VERSION}, hooks: [{{id: clearlabel-installed}}]}}]"
    write(app, {".pre-commit-config.yaml": configuration, "Old.swift": view("Old", UNNAMED)})
    commit(app)

    def hook(files, status):
        write(app, files)
        run("git", "add", "--all", cwd=app)
        return run("pre-commit", "run", status=status, cwd=app)

    assert "Passed" in hook(
        {"Tests/Excluded.swift": view("Excluded", UNNAMED), "Package.swift": "// swift-tools-version: 6.2"}, 0
    )
    output = hook({"New view.swift": view("New", UNNAMED)}, 1)
    assert "New view.swift:4:1: error: " in output
    assert "Old.swift" not in output
    assert "Passed" in hook({"New view.swift": view("New", NAMED)}, 0)
    button = '<button id="a"><state key="normal" image="oar"/></button>'
    xib = f'<document targetRuntime="iOS.CocoaTouch"><objects>{button}</objects></document>'
    assert "Oar.xib:1:" in hook({"Oar.xib": xib}, 1)
    commit(app)
    assert "Passed" in hook({"Localizable.strings": '"a" = "b";'}, 0)


@pytest.mark.parametrize("digest", ["right", "wrong"])
def test_hook_downloads_a_sound_release_or_else_builds(digest, repository, downloads, builds, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    if digest == "wrong":
        next(downloads.glob("*.sha256")).write_text("0" * 64)
    app = tmp_path / "app"
    configuration = f"repos: [{{repo: '{repository.as_uri()}', rev: {VERSION}, hooks: [{{id: clearlabel}}]}}]"
    write(app, {".pre-commit-config.yaml": configuration})
    commit(app)
    run("pre-commit", "install", cwd=app)
    write(app, {"New.swift": view("New", UNNAMED)})
    run("git", "add", "--all", cwd=app)

    # Only a real commit gives the hook git's variables.
    first, second = (
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m.", status=1, cwd=app)
        for _ in range(2)
    )
    assert "New.swift:4:1: error: " in first
    assert ("does not have its published digest" in first) == builds.exists() == (digest == "wrong")
    assert "New.swift:4:1: error: " in second
    assert "digest" not in second
