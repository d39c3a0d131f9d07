"""What the integration tests share."""

import os
import shutil
import signal
import subprocess
from pathlib import Path
from typing import Any

PACKAGE: Path = Path(__file__).resolve().parents[2]
COMMAND: Path = Path(os.environ["CLEARLABEL"]).resolve()
UNNAMED: str = 'Button { deleteItem() } label: { Image(systemName: "trash") }'
NAMED: str = 'Button("Delete") {}'


def view(name: str, row: str) -> str:
    """A view whose row is on the fourth line. It compiles on Linux too."""
    return (
        f"#if canImport(SwiftUI)\nimport SwiftUI\nstruct {name}: View {{ var body: some View {{\n{row}\n}} }}\n#endif\n"
    )


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def run(*words: str | Path, status: int = 0, crashes: int = 0, **options: Any) -> str:
    """Runs a program, expects its exit status, and returns all that it wrote. It may first crash so many times."""
    result = subprocess.run(
        words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=2400, **options
    )
    if crashes and result.returncode == -signal.SIGSEGV:
        return run(*words, status=status, crashes=crashes - 1, **options)
    output: str = result.stdout.decode()
    assert result.returncode == status, output
    return output


VERSION: str = run(COMMAND, "--version").split()[-1]


def commit(folder: Path) -> None:
    """Commits all files, in a new repository if need be."""
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"]
    for step in (["init", "--quiet"], ["add", "--all"], ["commit", "--quiet", "--message=Test"]):
        run(*git, *step, cwd=folder)


def copy_package(folder: Path) -> Path:
    """Copies the working tree, so that changes which are not yet committed get tested."""
    left_out = shutil.ignore_patterns(".git", ".build", ".swiftpm", "__pycache__")
    shutil.copytree(PACKAGE, folder, symlinks=True, ignore=left_out)
    return folder


def workflow_environment(server: str, name: str) -> dict[str, str]:
    """The variables that tell a workflow's scripts in which repository they run. No name means no workflow."""
    return os.environ | {"GITHUB_SERVER_URL": server, "GITHUB_REPOSITORY": name}
