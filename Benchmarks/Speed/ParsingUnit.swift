import Foundation
import LabelAnalysis
import LabelSource

/// The time to parse every Swift file of a project once, on one thread. Reading the files is not counted.
enum ParsingUnit {
    static let option: String = "--parse"

    /// In another process, because a child's peak memory starts from its parent's.
    static func measure(_ project: ScratchCopy) throws -> Cost {
        _ = try Program.benchmark.run([option, project.root.path], output: project.output)
        let times: [Double] = try String(contentsOf: project.output, encoding: .utf8)
            .split(whereSeparator: \.isWhitespace).compactMap { Double($0) }
        guard times.count == 2 else { throw Failure("the parser was not timed") }
        return Cost(seconds: times[0], processorSeconds: times[1])
    }

    /// Seconds of elapsed time and of processor time.
    static func measureHere(_ folder: String) throws -> String {
        let sources = try ScratchCopy.swiftFiles(in: URL(filePath: folder)).map { Array(try Data(contentsOf: $0)) }
        let start: clock_t = clock()
        let seconds: Double = WorkerPool.shared.run {
            elapsed { for source in sources where !source.isEmpty { _ = Lowering.parses(source) } }
        }
        return "\(seconds) \(Double(clock() - start) / Double(CLOCKS_PER_SEC))"
    }
}
