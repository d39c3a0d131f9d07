import Foundation

struct Failure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}

/// What one run of a program took.
struct Cost {
    var seconds: Double = 0
    var processorSeconds: Double = 0
    var peakMebibytes: Double = 0
}

extension Cost {
    /// Of runs that follow one another.
    init(of all: [Cost]) {
        self.init(
            seconds: all.map(\.seconds).reduce(0, +), processorSeconds: all.map(\.processorSeconds).reduce(0, +),
            peakMebibytes: all.map(\.peakMebibytes).max() ?? 0)
    }

    /// The ratio of elapsed times, and in brackets that of processor times.
    func against(_ other: Cost) -> String {
        "\(text(seconds / other.seconds)) (\(text(processorSeconds / other.processorSeconds)))"
    }
}

extension rusage {
    var processorSeconds: Double {
        [ru_utime, ru_stime].reduce(0) { $0 + Double($1.tv_sec) + Double($1.tv_usec) / 1e6 }
    }
}

/// A program of this build.
struct Program {
    static let benchmark: Program = Program(path: Bundle.main.executablePath ?? CommandLine.arguments[0])
    static let clearlabel: Program = Program(
        path: URL(filePath: benchmark.path).deletingLastPathComponent().appending(path: "clearlabel").path)

    let path: String

    /// `Process` cannot tell a child's peak memory, so this uses the system's own calls.
    /// - Parameter output: A file for what the program prints.
    func run(_ arguments: [String], output: URL) throws -> Cost {
        #if canImport(Darwin)
        var actions: posix_spawn_file_actions_t?
        let bytesPerUnit = 1.0
        #else
        var actions = posix_spawn_file_actions_t()
        let bytesPerUnit = 1024.0
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.path, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
        let words = ([path] + arguments).map { strdup($0) }
        let environment = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") }
        defer { for text in words + environment { free(text) } }

        var (child, status, usage): (pid_t, Int32, rusage) = (0, 0, rusage())
        let seconds = try elapsed {
            guard posix_spawn(&child, path, &actions, nil, words + [nil], environment + [nil]) == 0 else {
                throw Failure("cannot start \(path); build it first")
            }
            wait4(child, &status, 0, &usage)
        }
        guard status & 0x7F == 0, FileManager.default.contents(atPath: output.path)?.isEmpty == false else {
            throw Failure("\(([path] + arguments).joined(separator: " ")) gave no result")
        }
        return Cost(
            seconds: seconds, processorSeconds: usage.processorSeconds,
            peakMebibytes: Double(usage.ru_maxrss) * bytesPerUnit / Double(1 << 20))
    }
}

func elapsed(_ work: () throws -> Void) rethrows -> Double { try ContinuousClock().measure(work) / .seconds(1) }

func text(_ number: Double) -> String { String(format: number < 1 ? "%.3f" : "%.2f", number) }

func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

/// Unlike `print`, it shows progress in a pipe too.
func say(_ line: String) { FileHandle.standardOutput.write(Data((line + "\n").utf8)) }
