"""SARIF, the action and the workflows."""

import csv
import json
import os

import pytest
import yaml  # type: ignore[import-untyped]
from support import COMMAND, PACKAGE, UNNAMED, VERSION, commit, run, view, write


def test_an_outside_reader_finds_the_same_in_sarif(example):
    run(COMMAND, "check", "--format", "sarif", "--output", "out.sarif", status=1, cwd=example)
    run("sarif", "csv", "out.sarif", "--output", "out.csv", cwd=example)
    rows = csv.DictReader((example / "out.csv").read_text().splitlines())
    findings = json.loads(run(COMMAND, "check", "--format", "json", status=1, cwd=example))["findings"]
    assert sorted((row["Code"], row["Severity"], row["Location"], int(row["Line"])) for row in rows) == sorted(
        (finding["rule"], finding["severity"], finding["path"], finding["line"]) for finding in findings
    )


def test_workflows_pass_actionlint(repository):
    # It reads action.yml too, since a workflow uses it.
    assert "Found 0 errors in 2 files" in run("actionlint", "-verbose", cwd=repository)


def action(folder, status, **inputs):
    """Runs the action's last step as a runner would."""
    metadata = yaml.safe_load((PACKAGE / "action.yml").read_text())
    values = {name: field["default"] for name, field in metadata["inputs"].items()} | {"command": str(COMMAND)}
    values |= {name.replace("_", "-"): value for name, value in inputs.items()}
    step = metadata["runs"]["steps"][-1]
    environment = {name: values[value.split()[1].removeprefix("inputs.")] for name, value in step["env"].items()}
    environment |= {"GITHUB_ACTION_PATH": str(PACKAGE)}
    return run("bash", "-eo", "pipefail", "-c", step["run"], status=status, cwd=folder, env=os.environ | environment)


def test_action_annotates_and_writes_sarif(example, tmp_path):
    commit(tmp_path)
    output = action(tmp_path, 1, paths="Trail head\n", sarif="$(out).sarif")
    assert "::error file=Trail head/Trailhead/Hike/HikeView.swift,line=" in output
    assert "Trail%20head/Trailhead/Hike/HikeView.swift" in (tmp_path / "$(out).sarif").read_text()


def test_action_fails_only_on_what_is_new(example):
    run(COMMAND, "baseline", "--output", "known.json", cwd=example)
    commit(example)
    assert action(example, 0, baseline="known.json", strict="true") == ""
    write(example, {"New.swift": view("New", UNNAMED)})
    assert action(example, 1, changed_since="HEAD").count("::error ") == 1
    assert "cannot compare" in action(example, 2, changed_since="nowhere")


def test_action_summarises_findings_and_what_is_heard_differently(tmp_path, monkeypatch):
    summary = tmp_path / "summary.md"
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    write(tmp_path, {"Row.swift": view("Row", 'Button("Pack") {}')})
    run(COMMAND, "transcript", "--output", "Heard", cwd=tmp_path)
    action(tmp_path, 0, transcripts="Heard")
    write(tmp_path, {"Row.swift": view("Row", 'Button("Unpack") {}')})
    assert "heard differently" in action(tmp_path, 1, transcripts="Heard")
    assert any(line.startswith("    +") and "Unpack" in line for line in summary.read_text().splitlines())
    write(tmp_path, {"Row.swift": view("Row", UNNAMED)})
    action(tmp_path, 1)
    assert "unnamed-control" in summary.read_text()


@pytest.mark.parametrize("reference", [VERSION, "main", "99.0.0"])
def test_action_downloads_only_a_release(reference, repository, downloads, example, tmp_path):
    step = yaml.safe_load((PACKAGE / "action.yml").read_text())["runs"]["steps"][0]
    outputs = tmp_path / "outputs"
    environment = {
        "GITHUB_ACTION_PATH": str(PACKAGE),
        "GITHUB_OUTPUT": str(outputs),
        "GITHUB_SERVER_URL": repository.parent.as_uri(),
        "RUNNER_TEMP": str(tmp_path),
    } | dict(zip(step["env"], [repository.name, reference], strict=True))
    run("bash", "-eo", "pipefail", "-c", step["run"], env=os.environ | environment)
    if reference == VERSION:
        assert not outputs.exists()
        assert "::error " in action(example, 1, command=str(tmp_path / "clearlabel/bin/clearlabel"))
    else:
        assert outputs.read_text() == "build=true\n"
