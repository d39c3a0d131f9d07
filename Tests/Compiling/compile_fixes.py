"""Type-checks sources before and after their fixes against the library. A fix may bring no error of its own.

Usage: compile_fixes.py SAMPLES MODULES

Each file in SAMPLES is a JSON object with the files of a project "before" and "after" a fix. The tests' sources need
only parse, so an error that was there before is no fault. Preamble.txt declares what most of them leave out.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

DECLARED: re.Pattern[str] = re.compile(r"\b(?:struct|class|enum|protocol|typealias) (?!Label\b|Body\b)([A-Z]\w*)")
EXTENDING: re.Pattern[str] = re.compile(r"\bextension \w+[^{]*\{\s*(?:@\w+\s+|static )*(?:func|var) (\w+)")
GLOBAL_FUNCTION: re.Pattern[str] = re.compile(r"(?m)^func (\w+)")
# An initialiser cannot be renamed, so it would reach the other samples.
INITIALISING: re.Pattern[str] = re.compile(r"\bextension \w+[^{]*\{\s*init\(")
SUFFIX: re.Pattern[str] = re.compile(r"_s\d+")
ERROR: re.Pattern[str] = re.compile(r"^\S*/s(\d+)\.swift:\d+:\d+: error: (.*)$")
# Below this share of samples without any error, the comparison would prove little.
LEAST_CLEAN_SHARE: float = 0.6


def source(files: dict[str, str]) -> str:
    return "\n".join(
        text for path, text in sorted(files.items()) if path.endswith(".swift") and path != "Package.swift"
    )


def isolated(text: str, number: int) -> str:
    """Renames what a sample declares, so that all samples can be one module, and stands in for its bindings."""
    for name in {*DECLARED.findall(text), *EXTENDING.findall(text), *GLOBAL_FUNCTION.findall(text)}:
        text = re.sub(rf"\b{name}\b", f"{name}_s{number}", text)
    text = re.sub(r"\b(isOn|isPresented): \$[\w.]+", r"\1: .constant(true)", text)
    text = re.sub(r"\b(selection|value): \$[\w.]+", r"\1: .constant(0.5)", text)
    return "import ClearLabel\nimport Foundation\n" + re.sub(r"(?m)^import \w+$", "", text).replace(
        "SwiftUI.", "ClearLabel."
    )


def errors_of(texts: list[str], folder: Path, modules: str) -> dict[str, set[str]]:
    files = [folder / f"s{number}.swift" for number in range(len(texts))]
    for number, text in enumerate(texts):
        files[number].write_text(isolated(text, number), encoding="utf-8")
    preamble = folder / "Preamble.swift"
    preamble.write_bytes(Path(__file__).with_name("Preamble.txt").read_bytes())
    options = ["-frontend", "-typecheck", "-parse-as-library", "-diagnostic-style=llvm", "-suppress-warnings"]
    run = subprocess.run(["swiftc", *options, "-I", modules, preamble, *files], capture_output=True, text=True)
    errors: dict[str, set[str]] = defaultdict(set)
    for line in run.stderr.splitlines():
        if match := ERROR.match(line):
            errors[texts[int(match[1])]].add(SUFFIX.sub("", match[2]))
        elif "error:" in line or "Stack dump" in line:
            sys.exit(f"compile_fixes: the compiler failed: {line}")
    return errors


def main(folder: Path, modules: str) -> int:
    samples = [json.loads(path.read_text(encoding="utf-8")) for path in folder.glob("*.json")]
    pairs = {(source(sample["before"]), source(sample["after"])) for sample in samples}
    # An edit that is known not to build shows that the compiler looked.
    sound = 'struct A: View { var body: some View { part }; var part: Text { Text("A") } }'
    broken = sound.replace('"A")', '"A").padding()')
    texts = {sound, broken, *(text for pair in pairs for text in pair)}
    apart = {text for text in texts if INITIALISING.search(text)}
    errors = errors_of(sorted(texts - apart), folder, modules)
    for text in apart:
        errors |= errors_of([text], folder, modules)
    if errors[sound] or not errors[broken]:
        sys.exit("compile_fixes: the compiler does not tell a sound sample from a broken one")
    faulty = [(after, errors[after] - errors[before]) for before, after in pairs if errors[after] - errors[before]]
    for after, new in sorted(faulty):
        print(after, *(f"error: {message}" for message in sorted(new)), "", sep="\n")
    clean = sum(not errors[after] for _, after in pairs)
    print(f"{len(pairs)} fixes: {len(faulty)} bring an error, and {clean} compile without any.")
    return 1 if faulty or not pairs or clean < LEAST_CLEAN_SHARE * len(pairs) else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2]))
