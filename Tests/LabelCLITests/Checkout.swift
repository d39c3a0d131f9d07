import Foundation
import LabelRules
import Testing

@testable import LabelAnalysis
@testable import LabelCommands

/// A folder in which a test runs several commands.
final class Checkout {
    let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)

    init(_ files: [String: String]) throws { try write(files) }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func write(_ files: [String: String]) throws {
        for (name, text) in files {
            let file = folder.appending(path: name)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data(text.utf8).write(to: file)
        }
    }

    func read(_ name: String) throws -> String { try String(contentsOf: folder.appending(path: name), encoding: .utf8) }

    func remove(_ name: String) throws { try FileManager.default.removeItem(at: folder.appending(path: name)) }

    func git(_ lines: String...) throws {
        let settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgSign=false"].flatMap { ["-c", $0] }
        for line in lines {
            _ = try Git(folder: folder.path).output(of: settings + line.split(separator: " ").map(String.init))
        }
    }

    @discardableResult func run(_ line: String, input: String = "", environment: [String: String] = [:]) -> Run {
        Run(line, in: folder, input: input, environment: environment)
    }

    /// The path and line of each finding.
    func places(_ options: String, input: String = "", environment: [String: String] = [:]) throws -> [String] {
        struct Output: Decodable {
            struct Finding: Decodable {
                let path: String
                let line: Int
            }

            let findings: [Finding]
        }
        let run = run("check --format json " + options, input: input, environment: environment)
        try #require(run.errors == "")
        return try JSONDecoder().decode(Output.self, from: Data(run.output.utf8)).findings.map {
            "\($0.path):\($0.line)"
        }
    }
}

/// A view whose rows start on the second line.
func view(_ name: String, _ rows: String...) -> String {
    "struct \(name): View { var body: some View { VStack {\n\(rows.joined(separator: "\n"))\n} } }\n"
}

func unnamed(_ symbol: String = "trash", action: String = "act()") -> String {
    "Button { \(action) } label: { Image(systemName: \"\(symbol)\") }"
}
