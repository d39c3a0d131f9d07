import Foundation
import LabelAnalysis
import LabelFixing
import LabelProject

// Hides the name of each control that its author named, and scores the first suggestion. See docs/accuracy.md.

struct Tally {
    let trials: [NamingTrial]

    /// Case and punctuation do not count.
    static func words(_ name: String?) -> [Substring] {
        (name ?? "").lowercased().split { !$0.isLetter && !$0.isNumber }
    }

    func share(where isHit: ([Substring], [Substring]) -> Bool) -> String {
        let hits: Int = trials.count { $0.suggested != nil && isHit(Self.words($0.authored), Self.words($0.suggested)) }
        return trials.isEmpty ? "–" : String(format: "%.1f%%", 100 * Double(hits) / Double(trials.count))
    }

    func row(_ title: String) -> String {
        "| \(title) | \(trials.count) | \(share(where: ==)) | \(share { $0.first == $1.first }) |"
    }
}

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
let folders: [String] = arguments.filter { $0 != "--trials" }
guard !folders.isEmpty, !folders.contains(where: { $0.hasPrefix("-") }) else {
    print(
        "Usage: naming-benchmark [--trials] APP_FOLDER...\n--trials also lists each control, with tabs between fields.")
    exit(2)
}

var (strict, shipped): ([NamingTrial], [NamingTrial]) = ([], [])
var rows: [String] = []
for folder in folders {
    do throws(ProjectError) {
        let (project, request) = try Project.open([folder], root: folder, workingDirectory: ".")
        let results: Results = Session().results(for: project, request)
        let trials: [NamingTrial] = results.namingTrials(usesConventions: false)
        let full: [NamingTrial] = results.namingTrials(usesConventions: true)
        let name: String = URL(fileURLWithPath: folder).lastPathComponent
        rows.append(Tally(trials: trials).row(name))
        strict += trials
        shipped += full
        for trial in full where arguments.contains("--trials") {
            let fields: [String?] = [
                name, trial.icon, trial.authored, trial.suggested, trial.source, String(trial.isConfident),
            ]
            print(fields.map { $0 ?? "" }.joined(separator: "\t"))
        }
    } catch {
        FileHandle.standardError.write(Data("naming-benchmark: \(error.message)\n".utf8))
        exit(2)
    }
}
for (title, trials) in [("All", strict), ("With the table of usual meanings: all", shipped)] {
    rows += [
        Tally(trials: trials).row(title), Tally(trials: trials.filter(\.isWordless)).row("… that show only an icon"),
        Tally(trials: trials.filter(\.isConfident)).row("… that `fix --unsafe` would name"),
    ]
}
print((["| Controls | Count | Exact | First word |", "|---|--:|--:|--:|"] + rows).joined(separator: "\n"))
