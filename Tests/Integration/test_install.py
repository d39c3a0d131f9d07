"""The install script and the archive, made from the command that is built already."""

import hashlib
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from support import COMMAND, UNNAMED, copy_package, run, view, write

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the archive is for Linux")
# Permissions do not bind root.
USER = 65534 if os.geteuid() == 0 else None


@pytest.fixture(scope="module")
def unpacked(archive):
    # Unlike pytest's own folders, this one is open to another user.
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        folder = Path(name).resolve()
        folder.chmod(0o755)
        assert hashlib.sha256(archive.read_bytes()).hexdigest() in Path(f"{archive}.sha256").read_text()
        run("tar", "--extract", "--file", archive, cwd=folder)
        yield folder / archive.name.removesuffix(".tar.gz")


def test_installation_outlives_the_checkout(tmp_path, example):
    checkout, prefix = copy_package(tmp_path / "checkout"), tmp_path / "my prefix"
    binary = shutil.copy(COMMAND, checkout)
    for _ in range(2):
        run(checkout / "Scripts/install", "--prefix", prefix, "--binary", binary)
    shutil.rmtree(checkout)
    (tmp_path / "link").symlink_to(prefix / "bin/clearlabel")
    for command in (prefix / "bin/clearlabel", tmp_path / "link"):
        assert "[unnamed-control]" in run(command, "check", example, status=1, cwd="/")
    assert (prefix / "share/zsh/site-functions/_clearlabel").read_text().startswith("#compdef")


@linux_only
def test_archive_loads_nothing_from_a_toolchain(unpacked, example, tmp_path):
    environment = {"PATH": "/usr/bin:/bin", "LD_DEBUG": "files", "LD_DEBUG_OUTPUT": str(tmp_path / "loader")}
    output = run(unpacked / "bin/clearlabel", "check", "--no-cache", status=1, cwd=example, env=environment)
    assert "[unnamed-control]" in output
    log = "".join(path.read_text() for path in tmp_path.glob("loader.*"))
    loaded = {Path(path) for path in re.findall(r"calling init: (.*)", log)}
    assert unpacked / "lib/clearlabel/libSwiftParser.so" in loaded
    outside = [path.name for path in loaded if not path.is_relative_to(unpacked)]
    # Foundation reads XML with the system's libxml2, which brings the last four.
    system = r"(ld-linux.*|lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+|xml2|icuuc|icudata|z|lzma))\.so"
    assert [name for name in outside if not re.match(system, name)] == []


@linux_only
def test_archive_names_a_licence_for_each_library(unpacked):
    documents = unpacked / "share/doc/clearlabel"
    assert "Apache License" in (documents / "Swift.txt").read_text()
    assert "Redistributions in binary form" in (documents / "Foundation.txt").read_text()
    assert "Unicode" in (documents / "ICU.txt").read_text()
    # A new ICU may come with a new licence text.
    [icu] = set(re.findall(rb"icudt(\d+)l", (unpacked / "lib/clearlabel/lib_FoundationICU.so").read_bytes()))
    assert f"Components for Unicode {icu.decode()}," in (documents / "NOTICE.txt").read_text()
    patterns = re.findall(r"\blib[\w*]+", (documents / "NOTICE.txt").read_text())
    for library in (unpacked / "lib/clearlabel").glob("*.so"):
        assert any(Path(library.stem).match(pattern) for pattern in patterns), library.name


@linux_only
def test_listed_inputs_are_checked_where_folders_cannot_be_read(unpacked):
    """Folders without read permission stand in for Xcode's script sandbox."""
    project = unpacked.parent / "project"
    write(project, {".clearlabel.json": "{}", "App/Bar.swift": view("Bar", UNNAMED)})
    environment = {
        "PATH": "/usr/bin:/bin",
        "ENABLE_USER_SCRIPT_SANDBOXING": "YES",
        "SUPPORTED_PLATFORMS": "iphoneos iphonesimulator",
        "SCRIPT_INPUT_FILE_COUNT": "1",
        "SCRIPT_INPUT_FILE_0": str(project / "App/Bar.swift"),
    }
    check = [unpacked / "bin/clearlabel", "check", "--no-cache", "--format", "xcode"]
    project.chmod(0o111)
    try:
        assert "pass --xcode-inputs" in run(*check, project, status=2, cwd="/", env=environment, user=USER)
        output = run(*check, "--xcode-inputs", status=1, cwd="/", env=environment, user=USER)
        assert output.startswith(f"{project}/App/Bar.swift:4:1: error: ")
    finally:
        project.chmod(0o755)


@linux_only
def test_a_project_file_that_is_withheld_is_named_and_fails_no_build(unpacked):
    project = unpacked.parent / "withheld"
    write(project, {"App.xcodeproj/project.pbxproj": "{}", "App/Bar.swift": view("Bar", 'Button("Save") {}')})
    (project / "App.xcodeproj/project.pbxproj").chmod(0)
    check = [unpacked / "bin/clearlabel", "check", "--no-cache", "--format", "xcode", project]
    output = run(*check, status=0, cwd="/", user=USER)
    assert "warning: cannot read its targets and platforms: permission denied" in output


@linux_only
@pytest.mark.parametrize(
    ("settings", "listed"),
    [({"SUPPORTED_PLATFORMS": "macosx"}, []), ({"PLATFORM_NAME": "macosx"}, []), ({}, ["Mac.xcconfig"])],
)
def test_a_mac_app_is_checked_for_the_mac_in_the_sandbox(unpacked, settings, listed):
    project = unpacked.parent / "mac"
    source = view("Bar", UNNAMED).replace("canImport(SwiftUI)", "os(macOS)")
    write(project, {".clearlabel.json": "{}", "Bar.swift": source, "Mac.xcconfig": "SDKROOT = macosx"})
    inputs = {f"SCRIPT_INPUT_FILE_{number}": str(project / name) for number, name in enumerate(["Bar.swift", *listed])}
    environment = {"PATH": "/usr/bin:/bin", "SCRIPT_INPUT_FILE_COUNT": str(len(inputs))} | inputs | settings
    check = [unpacked / "bin/clearlabel", "check", "--no-cache", "--format", "xcode", "--xcode-inputs"]
    project.chmod(0o111)
    try:
        output = run(*check, status=1, cwd="/", env=environment, user=USER)
    finally:
        project.chmod(0o755)
    assert "Bar.swift:4:1: error: " in output
    assert ("the platforms may be a guess" in output) == (not settings)
