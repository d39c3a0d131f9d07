import Foundation
import LabelTree

/// Xcode build settings, applied level by level, and the platforms that they build for.
struct BuildSettings {
    private var values: [String: String] = [:]

    mutating func apply(_ level: [String: Any]) {
        for (name, value) in level {
            if let text = value as? String ?? (value as? [String])?.joined(separator: " ") { set(name, to: text) }
        }
    }

    /// Applies an `.xcconfig` file with those that it includes.
    mutating func apply(_ file: ProjectFile, among files: [ProjectFile]) {
        var included: Set<String> = []
        apply(file, among: files, included: &included)
    }

    /// The file of this name that shares most of its path with `origin`. Xcode's groups need not mirror folders.
    static func file(named path: String, near origin: String, among files: [ProjectFile]) -> ProjectFile? {
        func nearness(_ file: ProjectFile) -> Int {
            zip(FilePath.components(file.path), FilePath.components(origin)).prefix { $0 == $1 }.count
        }
        return files.filter { FilePath.name($0.path) == FilePath.name(path) }.max { nearness($0) < nearness($1) }
    }

    /// A deployment target alone makes no platform: Xcode leaves them behind for platforms that were never built.
    func addPlatforms(to platforms: inout ProjectPlatforms) {
        let supported = words("SUPPORTED_PLATFORMS")
        let families = words("TARGETED_DEVICE_FAMILY")
        func add(_ platform: Platform, _ prefix: String) {
            platforms.add(platform, from: words(prefix + "_DEPLOYMENT_TARGET").first.flatMap(SystemVersion.init))
        }
        for kit in supported.isEmpty ? words("SDKROOT") : supported {
            switch kit.prefix(while: \.isLetter) {
            case "iphoneos":
                if families.contains("1") || !families.contains("2") { add(.iphone, "IPHONEOS") }
                if families.contains("2") || !families.contains("1") { add(.ipad, "IPHONEOS") }
            case "macosx": add(.mac, "MACOSX")
            case "watchos": add(.watch, "WATCHOS")
            case "appletvos": add(.tv, "TVOS")
            case "xros": add(.vision, "XROS")
            default: break
            }
        }
    }

    private mutating func apply(_ file: ProjectFile, among files: [ProjectFile], included: inout Set<String>) {
        guard included.insert(file.path).inserted else { return }
        for line in file.text.split(whereSeparator: \.isNewline) {
            let code = line[..<(line.firstRange(of: "//")?.lowerBound ?? line.endIndex)].drop(while: \.isWhitespace)
            if code.hasPrefix("#include"), let path = code.split(separator: "\"").dropFirst().first {
                let other = Self.file(
                    named: String(path), near: file.path, among: files.filter { $0.path != file.path })
                if let other { apply(other, among: files, included: &included) }
            } else if let equals = code.firstIndex(of: "=") {
                set(code[..<equals].trimmingCharacters(in: .whitespaces), to: String(code[equals...].dropFirst()))
            }
        }
    }

    private mutating func set(_ name: String, to value: String) {
        // The settings of interest are short, and a cap keeps repeated inheritance from doubling without end.
        values[name] = String(value.replacingOccurrences(of: "$(inherited)", with: values[name] ?? "").prefix(256))
    }

    /// The words of a setting, with each `$(OTHER)` replaced by the words of that setting.
    private func words(_ name: String, depth: Int = 3) -> [String] {
        (values[name] ?? "").split { $0.isWhitespace || ",;\"".contains($0) }.flatMap { word -> [String] in
            guard word.hasPrefix("$") else { return [String(word)] }
            return depth > 0 ? words(String(word.dropFirst(2).dropLast()), depth: depth - 1) : []
        }
    }
}
