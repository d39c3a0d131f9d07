"""The plugins, built from source and with a released command, under both of SwiftPM's build engines."""

import os
import re

import pytest
from support import NAMED, UNNAMED, VERSION, run, view, write

MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "App",
    platforms: [.iOS(.v16), .macOS(.v13)],
    dependencies: [.package(%s), .package(path: "Kit")],
    targets: [
        .target(name: "Model"),
        .target(name: "App", dependencies: ["Kit"], plugins: [.plugin(name: "ClearLabelBuildPlugin", package: "%s")]),
    ]
)
"""
KIT = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit")])
"""
FACE = "Kit/Sources/Kit/Face.swift"
CALLER = view("Bar", "Button {} label: { Face() }").replace("import SwiftUI", "import SwiftUI; import Kit")


def face(row):
    exported = "public struct Face: View { public init() {}; public var"
    return view("Face", row).replace("struct Face: View { var", exported)


@pytest.fixture(scope="module", params=["source-native", "source-swiftbuild", "binary-native", "binary-swiftbuild"])
def setup(request, repository, archive, tmp_path_factory):
    """A package and its engine. All tests use it in turn, so that they share one build of the command."""
    kind, engine = request.param.split("-")
    folder = tmp_path_factory.mktemp("dependent app")
    dependency = {
        "source": (f'url: "{repository.as_uri()}", from: "{VERSION}"', "ClearLabel"),
        "binary": (f'path: "{archive.parent}/ClearLabelPlugins"', "ClearLabelPlugins"),
    }
    write(folder, {"Package.swift": MANIFEST % dependency[kind], "Kit/Package.swift": KIT})
    return folder, engine


@pytest.fixture
def package(setup):
    """Starts each test from sound sources."""
    sources = {"Sources/App/Bar.swift": CALLER, "Sources/Model/Row.swift": "", FACE: face('Text("Delete")')}
    write(setup[0], sources | {".clearlabel.json": "{}"})
    return setup[0]


@pytest.fixture
def swift(setup):
    folder, engine = setup
    environment = {name: value for name, value in os.environ.items() if name != "CLEARLABEL_PLUGINS"}
    environment["SWIFT_BACKTRACE"] = "enable=no"
    # On Linux, SwiftPM itself sometimes crashes in libdispatch as this engine starts: swiftlang/swift issue 87033.
    crashes = 4 if engine == "swiftbuild" else 0
    return lambda verb, *words, status=0: run(
        "swift", verb, "--build-system", engine, *words, status=status, crashes=crashes, cwd=folder, env=environment
    )


def test_build_fails_on_a_fault_from_a_local_package_until_it_is_in_the_baseline(swift, package):
    assert not re.search(r"/Plugins/.*warning:", swift("build"))
    [stamp] = package.glob(".build/plugins/outputs/**/ClearLabelStamp.swift")
    write(package, {FACE: face('Image(systemName: "trash")')})
    for _ in range(2):
        assert re.search(r"/Sources/App/Bar.swift:4:1:? .*\[unnamed-control]", swift("build", status=1))

    write(package, {".clearlabel.json": '{"baseline": ".clearlabel-baseline.json"}'})
    swift("package", "--allow-writing-to-package-directory", "clearlabel", "baseline")
    swift("build")
    checked = stamp.stat().st_mtime_ns
    swift("build")
    assert stamp.stat().st_mtime_ns == checked, "nothing changed, so the check should not have run"

    made = [str(path) for path in package.glob(".build/**/*.build")]
    assert len({path.lower() for path in made}) == len(made), "a Mac's disk takes these names for one"


def test_commands_check_and_fix_the_package_or_one_target(swift, package):
    write(package, {"Sources/Model/Row.swift": view("Row", UNNAMED), FACE: face(NAMED)})
    assert "Sources/Model/Row.swift:4:1: error: " in swift("package", "clearlabel", status=1)
    assert "Checked 1 file" in swift("package", "clearlabel", "check", "--target", "App")
    assert "no target named 'Ap'" in swift("package", "clearlabel", "--target", "Ap", status=1)

    assert "It fixes labels" in swift("package", "clearlabel-fix", status=1)
    swift("package", "--allow-writing-to-package-directory", "clearlabel-fix", "--target", "Model", "--unsafe")
    assert '"Delete' in (package / "Sources/Model/Row.swift").read_text()


def test_files_reach_the_command_in_a_list(swift, package):
    write(package, {"Sources/App/Second Row.swift": view("Second", UNNAMED)})
    try:
        assert "Second Row.swift:4:1" in swift("build", status=1)
        [listed] = package.glob(".build/plugins/outputs/**/Sources.xcfilelist")
        assert sorted(line.rsplit("/", 1)[1] for line in listed.read_text().splitlines()) == [
            "Bar.swift",
            "Second Row.swift",
        ]
        assert "Second Row.swift" in swift("package", "clearlabel", "inspect", "--target", "App")
    finally:
        (package / "Sources/App/Second Row.swift").unlink()
