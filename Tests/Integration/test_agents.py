"""The server for coding agents, under the protocol's official client."""

import json
import re
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters
from mcp.types import TextContent
from support import COMMAND, PACKAGE, UNNAMED, view, write

TABLE: str = "en.lproj/Localizable.strings"
FILES: dict[str, str] = {
    "Row.swift": view("Row", UNNAMED),
    TABLE: '"row.title" = "Row";\n',
    "de.lproj/Localizable.strings": '"row.title" = "Zeile";\n',
}


def client(root: Path) -> Client:
    return Client(StdioServerParameters(command=str(COMMAND), args=["mcp", "--no-cache"], cwd=root))


async def call(agent: Client, tool: str, fails: bool = False, **arguments: Any) -> str:
    result = await agent.call_tool(tool, arguments)
    [content] = result.content
    assert isinstance(content, TextContent)
    assert result.is_error == fails, content.text
    return content.text


async def ids(agent: Client) -> list[str]:
    return [finding["id"] for finding in json.loads(await call(agent, "check", rules=["unnamed-control"]))["findings"]]


async def test_the_loop_of_the_skill_names_a_control(tmp_path: Path) -> None:
    write(tmp_path, FILES)
    async with client(tmp_path) as agent:
        tools = [tool.name for tool in (await agent.list_tools()).tools]
        skill = (PACKAGE / "skills/clearlabel/SKILL.md").read_text()
        assert tools == ["check", "inspect", "transcript", "search_strings", "explain", "apply_names"]
        assert all(f"`{tool}`" in skill for tool in tools)

        [finding] = json.loads(await call(agent, "check", rules=["unnamed-control"]))["findings"]
        assert finding["seen"] == "symbol trash, no words"
        assert "VoiceOver" in await call(agent, "explain", rule=finding["rule"])
        assert any("trash" in line for line in finding["source"])
        assert json.loads(await call(agent, "search_strings", query="row"))["words"] == {"en": "Row", "de": "Zeile"}
        names = {finding["id"]: "Discard Row"}
        assert "+++ b/Row.swift" in await call(agent, "apply_names", names=names, preview=True)
        assert (tmp_path / "Row.swift").read_text() == FILES["Row.swift"]

        assert "1 new" in await call(agent, "apply_names", names=names)
        assert '= "Discard Row";' in (tmp_path / TABLE).read_text()
        assert "“Discard Row”, button" in await call(agent, "inspect", paths=["Row.swift"])
        assert "Discard Row" in await call(agent, "transcript", paths=["Row.swift"])
        assert await ids(agent) == []

        write(tmp_path, {"Other.swift": view("Other", 'Button("row.title") {}')})
        assert "“Zeile”" in await call(agent, "inspect", paths=["Other.swift"], language="de")


async def test_a_bad_call_is_explained_and_writes_nothing(tmp_path: Path) -> None:
    write(tmp_path, FILES)
    async with client(tmp_path) as agent:
        [known] = await ids(agent)
        assert "'stale'" in await call(agent, "apply_names", fails=True, names={known: "Erase", "stale": "Erase"})
        assert "not blank" in await call(agent, "apply_names", fails=True, names={known: ""})
        assert "'preview'?" in await call(agent, "apply_names", fails=True, names={known: "Erase"}, previw=True)
        assert "'long-label'?" in await call(agent, "explain", fails=True, rule="long-lable")
    assert all((tmp_path / path).read_text() == text for path, text in FILES.items())


async def test_nothing_outside_the_root_is_written(tmp_path: Path) -> None:
    outside = {"Linked.swift": view("Linked", UNNAMED), "Localizable.strings": FILES[TABLE]}
    write(tmp_path, {**outside, "App/Row.swift": FILES["Row.swift"]})
    for name in outside:
        (tmp_path / "App" / name).symlink_to(tmp_path / name)
    async with client(tmp_path / "App") as agent:
        assert "outside the root" in await call(agent, "check", fails=True, paths=[".."])
        found = await ids(agent)
        assert found
        await call(agent, "apply_names", names=dict.fromkeys(found, "Erase"))
    assert all((tmp_path / path).read_text() == text for path, text in outside.items())


async def pages(agent: Client, tool: str, **arguments: Any) -> list[str]:
    texts = [await call(agent, tool, **arguments)]
    while cursor := re.search(r'"cursor": "(\w+)"', texts[-1]):
        texts.append(await call(agent, tool, **arguments, cursor=cursor[1]))
    assert len(texts) > 1
    assert all(len(text) < 21_000 for text in texts)
    return texts


async def test_every_long_answer_comes_whole_in_pages(tmp_path: Path) -> None:
    rows = [f"AViewWhoseNameIsRatherLong{number}" for number in range(300)]
    write(tmp_path, {f"{row}.swift": view(row, UNNAMED) for row in rows})
    async with client(tmp_path) as agent:
        answers = await pages(agent, "check", rules=["unnamed-control"], limit=1000)
        found = [finding["id"] for answer in answers for finding in json.loads(answer)["findings"]]
        assert len(found) == len(set(found)) == len(rows)
        assert "".join(await pages(agent, "inspect", paths=["."])).count("“trash”") == len(rows)
        summary = "".join(await pages(agent, "apply_names", names=dict.fromkeys(found, "Erase")))
        assert summary.count('Name it "Erase"') == len(rows)
        assert "without one" in await call(agent, "check", fails=True, cursor="unknown")
