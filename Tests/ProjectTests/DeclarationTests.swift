import Testing

@testable import LabelAnalysis

@Suite struct DeclarationTests {
    private let configuration = """
        {"platforms": "iphone",
         "components": {
           "Remote": "icon", "Wrapped": "icon", "Glyph": {"kind": "icon", "symbol": 1, "name": "spoken"},
           "Marquee": {"kind": "text", "title": "text"}, "Card": "container", "Wave": "decoration",
           "Chip": {"kind": "label", "title": 1, "symbol": "icon"},
           "Round": {"kind": "button", "symbol": "icon", "title": "title", "label": "label", "name": "spoken"},
           "Drop": {"kind": "menu", "title": 1, "content": ["items", "{}"]}},
         "modifiers": {
           "speak": {"kind": "name", "name": 1}, "a11yClose": "name", "ornament": "hidden",
           "accessibilityTestID": "neutral"}}
        """
    private let wrapper = "struct Wrapped: UIViewRepresentable { let url: URL }"

    @Test(arguments: [
        ("Button {} label: { Remote(url).placeholder { Color.red } }", "unnamed"),
        ("Button {} label: { Kit.Remote(url) }", "unnamed"),
        ("Button {} label: { Remote.trash }", "unnamed"),
        ("Button {} label: { Wrapped(url: url) }", "unnamed"),
        (#"Button {} label: { Glyph("trash", spoken: "Delete") }"#, "Delete"),
        (#"Button {} label: { Glyph("trash", spoken: nil) }"#, "unnamed"),
        (#"Button {} label: { Marquee(text: "News") }"#, "News"),
        (#"Button {} label: { Card { Image(systemName: "trash") } }"#, "unnamed"),
        (#"Button {} label: { Wave(); Chip("Tag", icon: "tag") }"#, "Tag"),
        (#"Round(icon: "trash") { remove() }"#, "unnamed"),
        (#"Round(icon: "trash", title: "Delete") {}.padding()"#, "Delete"),
        (#"Round(icon: "trash", spoken: "Remove") {}"#, "Remove"),
        (#"Round(action: {}, label: { Text("Go") })"#, "Go"),
        ("Round(model: model)", "undetermined"),
        (#"Drop("More") { Button("Copy") {} }"#, "More, Copy"),
        (unnamedButton + #".speak("Delete")"#, "Delete"),
        (unnamedButton + ".a11yClose()", #"\(.a11yClose)"#),
        (unnamedButton + ".ornament()", ""),
        (unnamedButton + #".accessibilityTestID("x")"#, "unnamed"),
    ]) func declarationsGiveVerdicts(body: String, expected: String) throws {
        let report = try check(["A.swift": view("A", body) + wrapper], configuration: configuration)
        let verdicts = report.elements.map(\.appearance).map {
            $0.isUnnamed ? "unnamed" : $0.isNamed ? $0.name?.string ?? "" : "undetermined"
        }
        #expect(verdicts.joined(separator: ", ") == expected)
        #expect(report.findings.contains { $0.rule == "unnamed-control" } == (expected == "unnamed"))
    }
}
