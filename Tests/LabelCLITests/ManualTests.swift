import Foundation
import Testing

@testable import LabelCommands

struct ManualTests {
    static func block(_ language: String, in page: String) throws -> String {
        let parts = try Repository.text(of: page).components(separatedBy: "```\(language)\n")
        return try #require(parts.dropFirst().first?.components(separatedBy: "```").first)
    }

    /// The arguments of each line that runs the command, without its comment or redirection.
    static func commands(in page: String) throws -> [String] {
        try Repository.text(of: page).split(separator: "\n").compactMap { line in
            let words = line.split(separator: " ").drop { ["swift", "run", "-"].contains($0) }
            guard words.first == "clearlabel" || words.first?.hasSuffix("/clearlabel\"") == true else { return nil }
            return words.dropFirst().prefix { $0 != "#" && $0 != ">" && $0 != "|" }.joined(separator: " ")
                .replacing("\"$SRCROOT\"", with: "App").replacing("\"$SCRIPT_OUTPUT_FILE_0\"", with: "stamp")
        }
    }

    @Test func everyCommandInTheManualRuns() throws {
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: folder) }
        for copy in ["Examples/Trailhead", "App/Editor"] {
            let target = folder.appending(path: copy)
            try FileManager.default.createDirectory(
                at: target.deletingLastPathComponent(), withIntermediateDirectories: true)
            try FileManager.default.copyItem(
                at: Repository.root.appending(path: "Examples/Trailhead/Trailhead"), to: target)
        }
        let git = Process()
        git.executableURL = URL(filePath: "/bin/sh")
        git.currentDirectoryURL = folder
        git.arguments = [
            "-c",
            "git init -q && git -c user.name=Test -c user.email=test@example.invalid commit -q --no-gpg-sign "
                + "--allow-empty -m Start && git update-ref refs/remotes/origin/main HEAD",
        ]
        try git.run()
        git.waitUntilExit()

        let pages = try ["README.md"] + Repository.files(in: "docs", endingIn: ".md")
        let commands = try pages.flatMap(Self.commands)
        #expect(commands.count > 10)
        for command in commands {
            let environment = [
                "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "SCRIPT_INPUT_FILE_COUNT": "1",
                "SCRIPT_INPUT_FILE_0": "App",
            ]
            let run = Run(command, in: folder, input: "q\n", environment: environment)
            #expect(run.status != .trouble, "clearlabel \(command): \(run.errors)")
        }
    }

    @Test func theLibrarySampleIsATest() throws {
        #expect(
            try Self.block("swift", in: "docs/library.md")
                == Repository.text(of: "Tests/ClearLabelTests/ManualSample.swift"))
    }

    @Test func theConfigurationSamplesWork() throws {
        let body = try Self.block("swift", in: "docs/configuration.md")
        let files = try [
            ".clearlabel.json": Self.block("jsonc", in: "docs/configuration.md"),
            "Row.swift": "struct Row: View { var body: some View {\n\(body)} }",
        ]
        let run = try Run("check", files: files)
        #expect(run.status == .success && run.output.contains("1 control"), "\(run.output)\(run.errors)")
    }
}
