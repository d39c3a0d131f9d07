"""The language server, under a client that checks each message against the protocol."""

import asyncio
import subprocess

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities
from support import COMMAND, NAMED, UNNAMED, run, view, write


class Editor:
    def __init__(self, client, folder):
        self.client, self.folder, self.version = client, folder, 0

    def uri(self, name):
        return (self.folder / name).as_uri()

    def open(self, name, text):
        item = types.TextDocumentItem(self.uri(name), "swift", self.version, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def edit(self, name, place, text):
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(version=self.version, uri=self.uri(name))
        change = types.TextDocumentContentChangePartial(range=place, text=text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def note_change_on_disk(self, name):
        event = types.FileEvent(self.uri(name), types.FileChangeType.Changed)
        self.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    async def hover(self, name, line, character):
        parameters = types.HoverParams(types.TextDocumentIdentifier(self.uri(name)), types.Position(line, character))
        return await asyncio.wait_for(self.client.text_document_hover_async(parameters), 120)

    async def diagnostics(self, name):
        # The server publishes before it answers.
        await self.hover(name, 0, 0)
        return list(self.client.diagnostics[self.uri(name)])

    async def fixes(self, name, diagnostic):
        document, context = types.TextDocumentIdentifier(self.uri(name)), types.CodeActionContext([diagnostic])
        parameters = types.CodeActionParams(document, diagnostic.range, context)
        return await asyncio.wait_for(self.client.text_document_code_action_async(parameters), 120)


def row(start, end):
    return types.Range(types.Position(3, start), types.Position(3, end))


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[str(COMMAND), "lsp"]))
async def client(lsp_client: LanguageClient):
    lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda parameters: None)
    yield
    await lsp_client.shutdown_session()


@pytest.fixture(params=["neovim", "visual_studio_code"])
async def editor(request, client, tmp_path):
    capabilities = client_capabilities(request.param)
    await client.initialize_session(types.InitializeParams(capabilities, root_uri=tmp_path.as_uri()))
    return Editor(client, tmp_path)


async def test_diagnostics_follow_unsaved_text(editor):
    editor.open("é new/Bar.swift", view("Bar", "/*😀*/" + UNNAMED).replace("\n", "\r\n"))
    [diagnostic] = await editor.diagnostics("é new/Bar.swift")
    assert (diagnostic.code, diagnostic.severity) == ("unnamed-control", types.DiagnosticSeverity.Error)
    assert diagnostic.range == row(6, 6 + len(UNNAMED))
    editor.edit("é new/Bar.swift", diagnostic.range, NAMED)
    assert await editor.diagnostics("é new/Bar.swift") == []


async def test_an_edit_reaches_other_open_files_until_it_is_discarded(editor):
    files = {"App/Bar.swift": view("Bar", "Button {} label: { Face() }"), "Kit/Face.swift": view("Face", 'Text("Go")')}
    write(editor.folder, files)
    for name, text in files.items():
        editor.open(name, text)
    assert await editor.diagnostics("App/Bar.swift") == []
    editor.edit("Kit/Face.swift", row(0, 10), 'Image(systemName: "trash")')
    assert [diagnostic.code for diagnostic in await editor.diagnostics("App/Bar.swift")] == ["unnamed-control"]
    closed = types.TextDocumentIdentifier(editor.uri("Kit/Face.swift"))
    editor.client.text_document_did_close(types.DidCloseTextDocumentParams(closed))
    assert await editor.diagnostics("App/Bar.swift") == []


async def test_hover_tells_what_is_shown_and_spoken(editor):
    editor.open("Bar.swift", view("Bar", f'Menu("More") {{ {UNNAMED}.accessibilityLabel("Remove") }}'))
    assert "spoken: “More”, pop up button" in (await editor.hover("Bar.swift", 3, 1)).contents.value
    inner = (await editor.hover("Bar.swift", 3, 17)).contents.value
    assert inner.splitlines() == ["spoken: “Remove”, button", "seen: symbol trash, no words"]
    assert await editor.hover("Bar.swift", 1, 0) is None


async def test_a_quick_fix_names_the_control(editor):
    editor.open("Bar.swift", view("Bar", "/*😀*/" + UNNAMED))
    [diagnostic] = await editor.diagnostics("Bar.swift")
    best = (await editor.fixes("Bar.swift", diagnostic))[0]
    assert "Delete" in best.title
    change = best.edit
    edits = change.document_changes[0].edits if change.document_changes else change.changes[editor.uri("Bar.swift")]
    for edit in reversed(edits):
        editor.edit("Bar.swift", edit.range, edit.new_text)
    assert "unnamed-control" not in [diagnostic.code for diagnostic in await editor.diagnostics("Bar.swift")]
    assert "spoken: “Delete" in (await editor.hover("Bar.swift", 3, 8)).contents.value


async def test_configuration_and_baseline_are_followed(editor):
    write(editor.folder, {".clearlabel.json": "{", "Bar.swift": view("Bar", UNNAMED)})
    editor.open("Bar.swift", view("Bar", UNNAMED))
    assert await editor.diagnostics("Bar.swift") == []
    assert ".clearlabel.json" in editor.client.messages[0].message
    write(editor.folder, {".clearlabel.json": '{"baseline": "known.json"}'})
    run(COMMAND, "baseline", cwd=editor.folder)
    editor.note_change_on_disk(".clearlabel.json")
    assert [item.severity for item in await editor.diagnostics("Bar.swift")] == [types.DiagnosticSeverity.Hint]


def test_malformed_messages_do_not_end_a_session():
    bodies = [b'{"id": 1, "method": "initialize", "params": {}}', b"\xff{", b'{"id": 2, "method": "shutdown"}']
    stream = b"".join(b"noise Content-Length: 999\r\n\r\nContent-Length: %d\r\n\r\n%b" % (len(b), b) for b in bodies)
    result = subprocess.run([COMMAND, "lsp"], input=stream, capture_output=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.endswith(b'"id": 2, "result": null}')
