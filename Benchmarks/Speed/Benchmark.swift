import Foundation

/// Measures each row of the table in `docs/performance.md`.
struct Benchmark {
    private struct Row {
        let folder: String
        let byteCount: Int
        let unit: Cost
        let cold: Cost
        let unchanged: Cost
        let edited: Cost

        var name: String { URL(filePath: folder).lastPathComponent }
    }

    private static let featureCount: Int = 100
    private static let editCount: Int = 9

    let runs: Int

    func run(on folders: [String]) throws {
        say("Ratios of elapsed time, with those of processor time in brackets.")
        let rows: [Row] = try folders.map { folder in
            let row = try measure(folder)
            let times =
                "unit \(text(row.unit.processorSeconds)) s, cold \(text(row.cold.processorSeconds)) s of processor"
            let ratios = "\(row.cold.against(row.unit)) units, edited \(row.edited.against(row.cold)) of cold"
            say("\(row.name): \(times), \(ratios), \(Int(row.cold.peakMebibytes)) MiB")
            return row
        }
        guard let largest = rows.max(by: { $0.byteCount < $1.byteCount }),
            let slowest = rows.max(by: { $0.cold.seconds / $0.unit.seconds < $1.cold.seconds / $1.unit.seconds })
        else { return }
        let (unit, cold) = (Cost(of: rows.map(\.unit)), Cost(of: rows.map(\.cold)))
        say("\nCold, together: \(cold.against(unit)) units")
        say("Cold, slowest (\(slowest.name)): \(slowest.cold.against(slowest.unit)) units")
        say("Nothing changed, together: \(Cost(of: rows.map(\.unchanged)).against(unit)) units")
        say("One view file edited, together: \(Cost(of: rows.map(\.edited)).against(cold)) of cold")
        let edit = try EditorSession.costOfEdit(in: ScratchCopy(copying: largest.folder), editCount: Self.editCount)
        say("Edit to diagnostics (\(largest.name)): \(edit.against(largest.cold)) of cold")
        say("Peak memory, highest: \(Int(cold.peakMebibytes)) MiB")
        say(
            "Peak memory, all in one folder: \(Int(try ScratchCopy(joining: folders).run(["check"]).peakMebibytes)) MiB"
        )
        let (small, large) = (try generated(Self.featureCount), try generated(10 * Self.featureCount))
        say("Ten times the code: \(large.against(small)) times the time")
        say("Ten times the code: \(text(large.peakMebibytes / small.peakMebibytes)) times the memory")
    }

    /// The two programs take turns, so that other load on the machine falls on both.
    static func race(_ other: Program, on folders: [String]) throws {
        let costs: [(own: Cost, other: Cost)] = try folders.map { folder in
            let project = try ScratchCopy(copying: folder)
            let (own, theirs) = (try project.run(["check"]), try project.run(["check"], with: other))
            say("\(URL(filePath: folder).lastPathComponent): \(own.against(theirs))")
            return (own, theirs)
        }
        say("\nCold, together: \(Cost(of: costs.map(\.own)).against(Cost(of: costs.map(\.other)))) of the other's time")
    }

    private func measure(_ folder: String) throws -> Row {
        let project = try ScratchCopy(copying: folder)
        let view = try project.typicalView()
        let sizes: [Int] = try ScratchCopy.swiftFiles(in: project.root).map { try Data(contentsOf: $0).count }
        return Row(
            folder: folder, byteCount: sizes.reduce(0, +), unit: try ParsingUnit.measure(project),
            cold: try check(project, after: project.clearCache),
            unchanged: try check(project) {}, edited: try check(project) { try project.edit(view) })
    }

    private func generated(_ featureCount: Int) throws -> Cost {
        let project = try ScratchCopy { try GeneratedProject.write(featureCount: featureCount, to: $0) }
        return try check(project, after: project.clearCache)
    }

    private func check(_ project: ScratchCopy, after prepare: () throws -> Void) throws -> Cost {
        let costs: [Cost] = try (0..<runs).map { _ in
            try prepare()
            return try project.run(["check"])
        }
        return Cost(
            seconds: median(costs.map(\.seconds)), processorSeconds: median(costs.map(\.processorSeconds)),
            peakMebibytes: costs.map(\.peakMebibytes).max() ?? 0)
    }
}
