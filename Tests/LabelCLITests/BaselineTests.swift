import Foundation
import Testing

@testable import LabelCommands

@Suite struct BaselineTests {
    private let original = view("A", unnamed(action: #"open("https://a.example", [1, 2])"#))

    private func recorded(_ files: [String: String]) throws -> Checkout {
        let checkout = try Checkout(files.merging([".clearlabel.json": "{}"]) { own, _ in own })
        try #require(checkout.run("baseline --output known.json").status == .success)
        return checkout
    }

    @Test func isVersionedSortedAndRelative() throws {
        let checkout = try recorded(["Z/B.swift": view("B", unnamed("trash"), unnamed("bell")), "A.swift": original])
        let lines = try checkout.read("known.json").split(separator: "\n").map {
            $0.replacing(/"[0-9a-f]{16}"/, with: "#")
        }
        #expect(
            lines == [
                "{", #"  "baselineVersion": 1,"#, #"  "findings": ["#,
                #"    {"path": "A.swift", "scope": "A.body", "rule": "unnamed-control", "subject": "button trash", "code": #},"#,
                #"    {"path": "Z/B.swift", "scope": "B.body", "rule": "unnamed-control", "subject": "button bell", "code": #},"#,
                #"    {"path": "Z/B.swift", "scope": "B.body", "rule": "unnamed-control", "subject": "button trash", "code": #}"#,
                "  ]", "}",
            ])
    }

    @Test(arguments: ["A.swift", "--platform iphone", "--platform iphone --prune"])
    func aPartialRunKeepsWhatItCannotJudge(arguments: String) throws {
        let checkout = try recorded([
            "A.swift": original, "B.swift": "#if os(macOS)\n\(view("B", unnamed()))\n#endif",
            ".clearlabel.json": #"{"platforms": ["iphone", "mac"]}"#,
        ])
        let known = try checkout.read("known.json")
        #expect(known.contains("B.swift"))
        #expect(checkout.run("baseline --output known.json \(arguments)").status == .success)
        #expect(try checkout.read("known.json") == known)
    }

    @Test(arguments: ["baseline --output", "check --stamp"])
    func anotherKindOfFileIsNotWrittenOver(command: String) throws {
        let checkout = try Checkout(["A.swift": view("A"), ".clearlabel.json": "{}"])
        let run = checkout.run("\(command) .clearlabel.json")
        #expect(run.status == .trouble && run.errors.contains("will not write over"))
        #expect(try checkout.read(".clearlabel.json") == "{}")
    }

    @Test func fixEndsAsCheckDoes() throws {
        let checkout = try recorded(["A.swift": original, ".clearlabel.json": #"{"baseline": "known.json"}"#])
        #expect([checkout.run("check").status, checkout.run("fix").status] == [.success, .success])
    }

    @Test func survivesReformattingInAnotherFolder() throws {
        let known = try recorded(["A.swift": original]).read("known.json")
        let reformatted = """
            // Moved.

            struct A: View {
            \tvar body: some View {
            \t\tVStack {
            \t\t\tButton { /* a /* nested */ "remark */
            \t\t\t\tself.open("https://a.example", [1, 2,]); // it's "new
            \t\t\t} label: {
            \t\t\t\tImage(systemName:"trash")
            \t\t\t}
            \t\t}
            \t}
            }
            """.replacing("\n", with: "\r\n")
        let other = try recorded(["A.swift": reformatted])
        #expect(try other.read("known.json") == known)
        let run = other.run("check --baseline known.json")
        #expect(run.status == .success && run.output.contains("The baseline hides 1 finding."))
    }

    @Test(arguments: [
        ["A.swift": view("A", unnamed(action: "other()"))], ["A.swift": view("Renamed", unnamed())],
        ["A.swift": "", "Moved.swift": view("A", unnamed())],
    ])
    func followsOneEdit(_ edit: [String: String]) throws {
        let checkout = try recorded(["A.swift": view("A", unnamed())])
        try checkout.write(edit)
        #expect(try checkout.places("--baseline known.json") == [])
        #expect(!checkout.run("check --baseline known.json").output.contains("stale"))
    }

    @Test func neverHidesASecondFault() throws {
        let checkout = try recorded(["A.swift": view("A", unnamed())])
        try checkout.write(["A.swift": view("A", unnamed(action: "new()"), unnamed(), unnamed())])
        try checkout.write(["B.swift": view("B", unnamed())])
        #expect(try checkout.places("--baseline known.json") == ["A.swift:2", "A.swift:4", "B.swift:2"])
        #expect(try checkout.places("B.swift --baseline known.json") == ["B.swift:2"])
        #expect(checkout.run("check --baseline known.json").status == .findings)
    }

    @Test func aMendedFaultDoesNotPayForANewOne() throws {
        let checkout = try recorded(["A.swift": view("A", unnamed())])
        try checkout.write(["A.swift": view("A", unnamed("bell"))])
        #expect(try checkout.places("--baseline known.json") == ["A.swift:2"])
    }

    @Test func staleEntriesAreCountedAndPruned() throws {
        let checkout = try recorded([
            "A.swift": original, "B.swift": view("B", unnamed()), "C.swift": view("C", unnamed()),
        ])
        try checkout.remove("C.swift")
        try checkout.write(["A.swift": view("A", unnamed("bell"))])
        #expect(checkout.run("check --baseline known.json").output.contains("2 stale entries"))
        #expect(checkout.run("check --baseline known.json --format json").output.contains(#""stale": 2"#))
        #expect(checkout.run("check --baseline known.json --format xcode").errors.contains("2 stale entries"))
        #expect(checkout.run("baseline A.swift --prune --output known.json").output.hasPrefix("Removed 2 of 3"))
        #expect(try checkout.places("--baseline known.json") == ["A.swift:2"])
    }

    @Test func pruningKeepsTheEntriesOfAnUnreadableFile() throws {
        let checkout = try recorded(["A.swift": original])
        let known = try checkout.read("known.json")
        try checkout.write(["A.swift": String(repeating: "\u{1}\u{2}", count: 50)])
        #expect(checkout.run("baseline --prune --output known.json").status == .trouble)
        #expect(try checkout.read("known.json") == known)
    }

    @Test func theConfigurationCanNameIt() throws {
        let checkout = try Checkout(["App/A.swift": original, ".clearlabel.json": #"{"baseline": "known.json"}"#])
        #expect(checkout.run("check").status == .trouble)
        #expect(checkout.run("baseline").status == .success)
        #expect(try checkout.places("App") == [])
        #expect(try checkout.places("--no-baseline") == ["App/A.swift:2"])
    }

    @Test func isReadAsEditorsSaveIt() throws {
        let checkout = try recorded(["A.swift": original])
        let text = try checkout.read("known.json").replacing("}\n  ]", with: "},\n  ]").replacing("\n", with: "\r\n")
        for (encoding, mark) in [(String.Encoding.utf8, "\u{FEFF}"), (.utf16, "")] {
            try (mark + text).data(using: encoding)?.write(to: checkout.folder.appending(path: "known.json"))
            #expect(try checkout.places("--baseline known.json") == [])
        }
    }

    @Test(arguments: [
        ("", "not valid JSON"), ("[]", "not in the form"), ("{}", "has no \"baselineVersion\""),
        (#"{"baselineVersion": 2}"#, "has version 2"), ("{\n<<<<<<< HEAD\n", "merge conflict"),
        (#"{"baselineVersion": 1, "findings": [{}]}"#, "entry 1 has no"),
    ])
    func aBadFileIsNamed(_ text: String, _ cause: String) throws {
        let run = try Run("check --baseline known.json", files: ["A.swift": original, "known.json": text])
        #expect(run.status == .trouble && run.errors.contains("known.json") && run.errors.contains(cause))
    }
}
