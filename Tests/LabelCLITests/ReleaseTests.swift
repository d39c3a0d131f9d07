import Foundation
import Testing

@testable import LabelCommands

/// Each folder of `Tests/Released` is named for a released commit. It holds a project with every kind of stored file,
/// and what that commit's binary wrote for it.
struct ReleaseTests {
    static let releases = try? FileManager.default.contentsOfDirectory(atPath: Repository.root.path + "/Tests/Released")

    private func stored(_ name: String, by release: String) throws -> String {
        try Repository.text(of: "Tests/Released/\(release)/\(name)")
    }

    private func checkout(of release: String) throws -> Checkout {
        let folder = "Tests/Released/\(release)/project"
        let paths = try [".swift", ".json", ".strings", ".xib", ".txt"].flatMap {
            try Repository.files(in: folder, endingIn: $0)
        }
        return try Checkout(
            Dictionary(
                uniqueKeysWithValues: paths.map {
                    (String($0.dropFirst(folder.count + 1)), try Repository.text(of: $0))
                }))
    }

    /// The values of each object as "path=value", but for the wording, which may improve. An element may have gained
    /// states and a screen stops, so neither their positions nor their conditions count.
    private func facts(in json: String) throws -> [Set<String>] {
        var objects: [Set<String>] = []
        func facts(in value: Any, at path: String) -> [String] {
            if let items = value as? [Any] { return items.flatMap { facts(in: $0, at: path + "[]") } }
            guard var fields = value as? [String: Any] else {
                let isFree = [
                    ".message", ".advice", ".description", ".reason", ".spoken", "stops[].number", ".isAlternative",
                ].contains(where: path.hasSuffix)
                return [isFree || path.hasSuffix(".value") && value is NSNull ? path : "\(path)=\(value)", path]
            }
            // More of the system's words for symbols become known.
            if fields["nameSource"] as? String == "symbol" { fields["name"] = nil }
            objects.append(Set(fields.flatMap { facts(in: $1, at: "\(path).\($0)") }))
            return []
        }
        _ = facts(in: try JSONSerialization.jsonObject(with: Data(json.utf8)), at: "")
        return objects
    }

    private func missing(_ stored: String, from output: String) throws -> [Set<String>] {
        let given = try facts(in: output)
        return try facts(in: stored).filter { promised in !given.contains { $0.isSuperset(of: promised) } }
    }

    /// A rule that came later may well find more.
    private func rules(of release: String) throws -> String {
        try " --rule " + stored("rules.txt", by: release).split(separator: "\n").joined(separator: ",")
    }

    private func places(in json: String) throws -> Set<Set<String>> {
        Set(try facts(in: json).map { $0.filter { $0.contains(".line=") || $0.contains(".path=") } })
    }

    @Test(arguments: try #require(releases)) func theBaselineStillHidesAllItsFindings(release: String) throws {
        let checkout = try checkout(of: release)
        let baseline = try checkout.read(".clearlabel-baseline.json")
        let run = checkout.run("check --strict" + (try rules(of: release)))
        #expect(run.status == .success && run.errors == "")
        #expect(run.output.hasPrefix("The baseline hides \(baseline.ranges(of: #""rule""#).count) findings.\nChecked"))
        #expect(checkout.run("baseline --prune").status == .success)
        #expect(try checkout.read(".clearlabel-baseline.json") == baseline)
    }

    @Test(
        arguments: try #require(releases),
        [
            ("check.json", "check --no-baseline --format json"), ("inspect.json", "inspect --format json"),
            ("gitlab.json", "check --no-baseline --format gitlab"),
        ]) func theConfigurationAndCommentsGiveWhatTheyGave(release: String, output: (file: String, command: String))
        throws
    {
        let run = try checkout(of: release).run(
            output.command + (output.command.hasPrefix("check") ? rules(of: release) : ""))
        #expect(try missing(stored(output.file, by: release), from: run.output) == [])
        #expect(try places(in: run.output) == places(in: stored(output.file, by: release)))
    }

    /// The first release had no transcripts.
    @Test(arguments: try #require(releases).filter { $0 != "8cff783" })
    func theSnapshotsAreKnownAndBroughtUpToDate(release: String) throws {
        let checkout = try checkout(of: release)
        let names = try Repository.files(in: "Tests/Released/\(release)/project/Transcripts", endingIn: ".txt")
        let run = checkout.run("transcript --output Transcripts --verify")
        #expect(run.status == .findings && run.output.contains("\n+# Format 2\n"))
        #expect(
            run.output.contains("An earlier release wrote \(names.count) of them, and the wording has been corrected"))
        #expect(checkout.run("transcript --output Transcripts").output.contains("\(names.count) written, 0 removed"))
        #expect(checkout.run("transcript --output Transcripts --verify").status == .success)
        let json = checkout.run("transcript --format json").output
        // 42b0dae listed suppression comments that are in use as problems, which was wrong.
        // It also knew no order in UIKit, where this screen's frames tell it.
        let earlier = try stored("transcript.json", by: release)
            .replacingOccurrences(of: #""isOrdered": false"#, with: #""isOrdered": true"#)
        let lost = try missing(earlier, from: json)
        #expect(lost.filter { $0.first?.hasPrefix(".problems") != true } == [])
    }

    @Test(arguments: try #require(releases)) func commandsOptionsAndRulesAreStillThere(release: String) throws {
        for words in try stored("options.txt", by: release).split(separator: "\n").map({
            $0.split(separator: " ").map(String.init)
        }) {
            let command = try #require(Command.all.first { $0.name == words[0] })
            #expect(Set(words.dropFirst()).subtracting(command.allOptions.map(\.name)) == [])
        }
        for rule in try stored("rules.txt", by: release).split(separator: "\n") {
            #expect(try Run("explain \(rule)").status == .success)
        }
    }
}
