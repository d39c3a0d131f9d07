import Foundation
import Testing

@testable import LabelCommands

@Suite final class CacheOptionTests {
    private let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)

    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let view = #"struct A: View { var body: some View { Button {} label: { Image(systemName: "trash") } } }"#
        try Data(view.utf8).write(to: folder.appending(path: "A.swift"))
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func exists(_ name: String) -> Bool { FileManager.default.fileExists(atPath: folder.path + "/" + name) }

    @Test func optionsChooseTheFolder() {
        let environment = ["XDG_CACHE_HOME": folder.path + "/.user"]
        for line in ["check --no-cache", "check --no-skipping", "check --cache-dir .own"] {
            #expect(Run(line, in: folder, environment: environment).status == .findings)
        }
        #expect(exists(".own") && !exists(".user"))
        #expect(Run("check", in: folder, environment: environment).status == .findings)
        #expect(exists(".user/clearlabel"))
    }

    @Test func oneRequestIsNeverAnsweredWithAnothers() {
        let lines = [
            "check", "check --format json", "inspect", "check --platform mac", "check --notes",
            "baseline --output known.json", "check --baseline known.json",
        ]
        for line in lines + lines.reversed() {
            for isTerminal in [false, true] {
                let cached = Run(line + " --cache-dir .cache", in: folder, isTerminal: isTerminal)
                let fresh = Run(line + " --no-cache", in: folder, isTerminal: isTerminal)
                #expect(cached.status == fresh.status && cached.status != .trouble)
                #expect(cached.output == fresh.output || line.hasPrefix("baseline"))
            }
        }
    }

    @Test func aChangedBaselineIsSeen() throws {
        let check = "check --baseline known.json --cache-dir .cache"
        _ = Run("baseline --output known.json", in: folder)
        #expect(Run(check, in: folder).status == .success)
        try Data("broken".utf8).write(to: folder.appending(path: "known.json"))
        #expect(Run(check, in: folder).status == .trouble)
    }
}
