import Foundation
import Testing

@testable import LabelCommands

@Suite struct UsageTests {
    @Test(arguments: [
        ("--stirct", "unknown option '--stirct'; did you mean '--strict'?"),
        ("--zzz", "unknown option '--zzz'; see 'clearlabel --help'"),
        ("inpsect", "unknown command or path 'inpsect'; did you mean 'inspect'?"),
        ("inspect --strict", "'inspect' does not take --strict; see 'clearlabel inspect --help'"),
        ("--format jsno", "unknown format 'jsno'; did you mean 'json'?"),
        ("--platform iphone,macOS", "unknown platform 'macOS'; did you mean 'mac'?"),
        ("--platform ,", "--platform needs at least one platform"),
        ("--type-size=lagre", "unknown type size 'lagre'; did you mean 'large'?"),
        ("--root --strict", "--root needs a value: --root DIR"),
        ("--root A.swift", "A.swift: the root must be a folder"),
        ("--strict=yes", "--strict takes no value"),
        ("Gone\u{1B}", "Gone\\u{1B}: no such file or directory"),
        ("-- --help", "--help: no such file or directory"),
    ])
    func wrongUsageGetsOneLine(line: String, message: String) throws {
        let run = try Run(line)
        #expect((run.status, run.output, run.errors) == (.trouble, "", "clearlabel: error: \(message)\n"))
    }

    @Test(arguments: ["--platform=mac", "A.swift --platform mac --no-cache", "--cache-dir x --platform mac check -- ."])
    func checkIsTheDefaultAndOptionsStandAnywhere(line: String) throws {
        let run = try Run(line)
        #expect(run.status == .success)
        #expect(run.output.hasPrefix("Checked 1 file and 0 controls for Mac:"))
    }

    @Test func helpCoversEachCommandAndItsExamplesParse() throws {
        #expect(try Run("--version").output == "clearlabel 0.1.0\n")
        for command in Command.all {
            let help = try Run("\(command.name) -h").output
            #expect(try Run("--help").output.contains(command.summary))
            #expect(command.options.allSatisfy { help.contains($0.name) })
            for example in command.examples {
                let arguments = try Arguments(example.arguments.components(separatedBy: " ")) { _ in true }
                #expect(arguments.command.name == command.name)
            }
        }
    }

    @Test func anUndeterminedControlFailsTheRunOnRequest() throws {
        let files = ["A.swift": "struct A: View { var body: some View { Button {} label: { KitGlyph() } } }"]
        #expect(try Run("check", files: files).status.rawValue == 0)
        #expect(try Run("check --fail-on-undetermined", files: files).status.rawValue == 1)
    }

    @Test(arguments: ["text", "xcode", "github", "sarif"]) func whatWasNotCheckedIsSaid(format: String) throws {
        let run = try Run("check --format \(format)", files: ["A.swift": "", "B.m": "UIButton *button;"])
        #expect((run.output + run.errors).contains("1 file in Objective-C"))
    }

    @Test func folderWithoutSourcesIsTrouble() throws {
        let run = try Run("check", files: ["Read.md": ""])
        #expect((run.status, run.errors) == (.trouble, "clearlabel: error: .: holds no Swift file\n"))
    }

    @Test(arguments: ["check", "inspect", "check --format json"]) func unreadFileIsNeverSuccess(line: String) throws {
        let run = try Run(line, files: ["A.swift": "", "B.swift": "\u{1}\u{2}\u{3}\u{4}"])
        #expect(run.status == .trouble)
        #expect(run.errors == "B.swift: problem: cannot read this file: it holds binary data, not text\n")
        #expect(run.output.lowercased().contains("incomplete"))
    }

    @Test func colourNeedsATerminalAndConsent() throws {
        #expect(try Run("--zzz", isTerminal: true).errors.contains("\u{1B}["))
        #expect(try !Run("--zzz", isTerminal: true, environment: ["NO_COLOR": "1"]).errors.contains("\u{1B}"))
    }

    @Test func closedPipeIsFineAndFullDiskIsNot() throws {
        #expect(try Run("check", writeFailure: EPIPE).status == .success)
        #expect(try Run("check", writeFailure: ENOSPC).status == .trouble)
    }
}
