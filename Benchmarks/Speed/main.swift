import Foundation

let usage = """
    Usage, after `swift build -c release`:
      speed-benchmark [--runs N] FOLDER...     measure the clearlabel that lies beside this program
      speed-benchmark --compare FOLDER...      check that skipping and the cache change no result
      speed-benchmark --edits N FOLDER...      check the same after each of N random edits
      speed-benchmark --against BIN FOLDER...  compare cold runs with those of another clearlabel
      speed-benchmark --generate FOLDER N      write a project of N features
    """

let arguments = Array(CommandLine.arguments.dropFirst())
let operands = Array(arguments.dropFirst())
// A server that dies must be reported, not take this program with it.
signal(SIGPIPE, SIG_IGN)
do {
    switch (arguments.first, Int(operands.first ?? ""), Int(operands.last ?? "")) {
    case (ParsingUnit.option?, _, _) where operands.count == 1: print(try ParsingUnit.measureHere(operands[0]))
    case ("--generate"?, _, let count?) where operands.count == 2 && count > 0:
        try GeneratedProject.write(featureCount: count, to: URL(filePath: operands[0]))
    case ("--compare"?, _, _) where !operands.isEmpty: exit(try Comparison.run(on: operands) ? 0 : 1)
    case ("--edits"?, let count?, _) where count > 0 && operands.count > 1:
        exit(try operands.dropFirst().map { try RandomEdits.agree(in: $0, count: count) }.contains(false) ? 1 : 0)
    case ("--against"?, _, _) where operands.count > 1:
        try Benchmark.race(Program(path: operands[0]), on: Array(operands.dropFirst()))
    case ("--runs"?, let runs?, _) where runs > 0 && operands.count > 1:
        try Benchmark(runs: runs).run(on: Array(operands.dropFirst()))
    case (let first?, _, _) where !first.hasPrefix("-"): try Benchmark(runs: 3).run(on: arguments)
    default: throw Failure(usage)
    }
} catch {
    FileHandle.standardError.write(Data("\(error)\n".utf8))
    exit(2)
}
