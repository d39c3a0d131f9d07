import os
import pty
import select
import subprocess

import pytest
from support import COMMAND, run

BASH = """
source "$0"; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_clearlabel; echo "${COMPREPLY[@]}"
"""
# Completes the line, then prints what has become of it.
ZSH = """
fpath=($PWD $fpath); autoload -U compinit; compinit -u -D
report() { print -r -- "<${(U)BUFFER}>"; exit }; zle -N report; bindkey '^T' report; PS1=ready
"""
CASES = [
    ("clearlabel insp", "inspect"),
    ("clearlabel --stric", "--strict"),
    ("clearlabel check --format sar", "sarif"),
    ("clearlabel baseline --pru", "--prune"),
    ("clearlabel completions fi", "fish"),
    ("clearlabel check --baseline kno", "known.json"),
]


def bash(line, script):
    return run("bash", "-c", BASH, script, line, cwd=script.parent).strip()


def fish(line, script):
    program = "source $argv[1]; complete --do-complete $argv[2]"
    return run("fish", "--no-config", "-c", program, script, line, cwd=script.parent).split()[0]


def zsh(line, script):
    (script.parent / ".zshrc").write_text(ZSH)
    ours, theirs = pty.openpty()
    environment = os.environ | {"ZDOTDIR": str(script.parent), "TERM": "xterm"}
    shell = subprocess.Popen(
        ["zsh", "-d", "-i"],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        cwd=script.parent,
        env=environment,
        start_new_session=True,
    )

    def read_until(mark):
        screen = b""
        while mark not in screen:
            assert select.select([ours], [], [], 120)[0], screen
            screen += os.read(ours, 4096)
        return screen.decode()

    try:
        # The line editor turns on bracketed paste once it is ready for keys.
        read_until(b"\x1b[?2004h")
        os.write(ours, f"{line}\t\x14".encode())
        return read_until(b">").rpartition("<")[2].partition(">")[0].split()[-1].lower()
    finally:
        shell.kill()
        shell.wait()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("shell", [bash, fish, zsh])
def test_shell_completes(shell, tmp_path):
    script = tmp_path / "_clearlabel"
    script.write_text(run(COMMAND, "completions", shell.__name__))
    (tmp_path / "known.json").touch()
    assert [shell(line, script) for line, _ in CASES] == [word for _, word in CASES]
