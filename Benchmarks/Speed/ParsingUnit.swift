import Foundation
import LabelAnalysis
import LabelSource

/// The time to parse every Swift file of a project once, on one thread. Reading the files is not counted.
enum ParsingUnit {
    static let option: String = "--parse"

    /// In another process, because a child's peak memory starts from its parent's.
    static func measure(_ project: ScratchCopy) throws -> Cost {
        var cost = try Program.benchmark.run([option, project.root.path], output: project.output)
        let printed = try String(contentsOf: project.output, encoding: .utf8)
        cost.seconds = Double(printed.trimmingCharacters(in: .newlines)) ?? cost.seconds
        return cost
    }

    static func measureHere(_ folder: String) throws -> Double {
        let sources = try ScratchCopy.swiftFiles(in: URL(filePath: folder)).map { Array(try Data(contentsOf: $0)) }
        return WorkerPool.shared.run {
            elapsed { for source in sources where !source.isEmpty { _ = Lowering.parses(source) } }
        }
    }
}
