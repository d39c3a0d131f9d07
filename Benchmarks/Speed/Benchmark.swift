import Foundation

/// Measures each row of the table in `docs/performance.md`.
struct Benchmark {
    private struct Row {
        let folder: String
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
        say("Seconds for the unit. Then units of elapsed time, with units of processor time in brackets.")
        var rows: [Row] = []
        for folder in folders {
            let row = try measure(folder)
            rows.append(row)
            let parts = [("cold", \Row.cold), ("unchanged", \.unchanged), ("edited", \.edited)].map {
                "\($0) \(units(of: $1, in: [row]))"
            }
            let line = "\(row.name): unit \(text(row.unit.seconds)) s, \(parts.joined(separator: ", "))"
            say("\(line), \(Int(row.cold.peakMebibytes)) MiB")
        }
        guard let largest = rows.max(by: { $0.unit.seconds < $1.unit.seconds }),
            let slowest = rows.max(by: { $0.cold.seconds / $0.unit.seconds < $1.cold.seconds / $1.unit.seconds })
        else { return }
        say("\nCold, together: \(units(of: \.cold, in: rows)); goal 0.45")
        say("Cold, slowest (\(slowest.name)): \(units(of: \.cold, in: [slowest])); goal 0.7")
        say("Nothing changed, together: \(units(of: \.unchanged, in: rows)); goal 0.05")
        say("One view file edited, together: \(units(of: \.edited, in: rows)); goal 0.1")
        say("Peak memory (\(largest.name)): \(Int(largest.cold.peakMebibytes)) MiB; goal 200")
        let (small, large) = (try generated(Self.featureCount), try generated(10 * Self.featureCount))
        say("Ten times the code: \(text(large.seconds / small.seconds)) times the time; goal 12")
        say("Ten times the code: \(text(large.peakMebibytes / small.peakMebibytes)) times the memory; goal 10")
        let latency = try EditorSession.latency(in: ScratchCopy(copying: largest.folder), editCount: Self.editCount)
        say("Edit to diagnostics (\(largest.name)): \(text(latency / largest.unit.seconds)); goal 0.02")
    }

    private func measure(_ folder: String) throws -> Row {
        let project = try ScratchCopy(copying: folder)
        let view = try project.typicalView()
        return Row(
            folder: folder, unit: try ParsingUnit.measure(project), cold: try check(project, after: project.clearCache),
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

    private func units(of run: KeyPath<Row, Cost>, in rows: [Row]) -> String {
        func ratio(_ time: KeyPath<Cost, Double>) -> String {
            text(
                rows.reduce(0) { $0 + $1[keyPath: run][keyPath: time] } / rows.reduce(0) { $0 + $1.unit[keyPath: time] }
            )
        }
        return "\(ratio(\.seconds)) (\(ratio(\.processorSeconds)))"
    }

    private func text(_ number: Double) -> String { String(format: number < 1 ? "%.3f" : "%.1f", number) }
}
