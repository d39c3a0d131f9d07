import Foundation
import LabelTree

/// The lists of input files that Xcode gives to a script.
package enum FileList {
    private static let sizeLimit: Int = 64 << 20

    /// One path a line. Comments start with `#`, and `$(NAME)` stands for a build setting.
    package static func paths(in list: String, environment: [String: String]) throws(FileError) -> [String] {
        let bytes = try FileSystem.text(of: list, sizeLimit: sizeLimit).bytes
        let lines = bytes.split { $0 == 0x0A || $0 == 0x0D }.map {
            String(decoding: $0, as: UTF8.self).trimmingCharacters(in: .whitespaces)
        }
        return try lines.filter { !$0.isEmpty && !$0.hasPrefix("#") }.map { line throws(FileError) in
            try expanded(line, environment: environment)
        }
    }

    /// The values of `NAME_0`, `NAME_1` and so on.
    package static func numbered(_ name: String, in environment: [String: String]) -> [String] {
        let count = min(environment[name + "_COUNT"].flatMap { Int($0) } ?? 0, environment.count)
        return (0..<max(count, 0)).compactMap { environment["\(name)_\($0)"] }
    }

    private static func expanded(_ line: String, environment: [String: String]) throws(FileError) -> String {
        var (path, rest) = ("", line[...])
        while let match = rest.firstMatch(of: /\$[({](\w+)[)}]/) {
            guard let value = environment[String(match.1)] else { throw FileError("\(match.0) is not set") }
            path += rest[..<match.range.lowerBound] + value
            rest = rest[match.range.upperBound...]
        }
        return path + rest
    }
}
