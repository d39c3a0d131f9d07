import LabelRules
import LabelTree
import TestSupport
import Testing

@testable import LabelAnalysis
@testable import LabelProject

/// Source with markers where a verdict is expected: ❌ an error, 🔶 a warning, ❓ an undetermined control.
/// Notes are checked only where a test asks for them, with 💬.
struct MarkedSource {
    private static let markers: Set<Character> = ["❌", "🔶", "💬", "❓"]

    var files: [String: String] = [:]
    /// Each is "path:line:column marker".
    var expected: [String] = []

    init(_ marked: [String: String]) {
        for (path, source) in marked {
            var (text, line, column) = ("", 1, 1)
            for character in source {
                if Self.markers.contains(character) {
                    expected.append("\(path):\(line):\(column) \(character)")
                    continue
                }
                text.append(character)
                (line, column) = character == "\n" ? (line + 1, 1) : (line, column + character.utf8.count)
            }
            files[path] = text
        }
    }
}

/// A view with this body and these other members.
func view(_ body: String, members: String = "", and declarations: String = "") -> String {
    "struct Sample: View {\n\(members)\nvar body: some View {\n\(body)\n}\n}\n\(declarations)"
}

func analyse(_ source: String, on platforms: [Platform] = [.iphone], typeSize: TypeSize = .large) -> Results {
    TestProject(files: ["Sample.swift": source]).analyse(platforms: platforms, typeSize: typeSize)
}

/// The engine's own result, which tells how much work it did.
func runEngine(_ source: String, on platforms: [Platform] = [.iphone]) -> EngineResult {
    withEngine(["Sample.swift": source], on: platforms) { $0.run() }
}

func withEngine<Result: Sendable>(
    _ files: [String: String], on platforms: [Platform] = [.iphone], _ work: @escaping @Sendable (Engine) -> Result
) -> Result {
    let test = TestProject(files: files).on(platforms)
    return WorkerPool.shared.run {
        let (files, app) = (test.project.files, ProjectLayout(of: test.project, naming: .all, after: nil).graph.apps[0])
        let sources = SourceStore(files, facts: files.map { .of($0, known: [:]) }, parsesEveryFile: false) { _ in }
        let choice = PlatformChoice(test.request, offered: [])
        return work(Engine(app, of: test.project, test.request, sources: sources, strings: .empty, choice: choice))
    }
}

/// Each element as "role|text|icon|name", with "-" for what is absent.
func transcript(_ source: String, on platform: Platform = .iphone, typeSize: TypeSize = .large) -> [String] {
    analyse(source, on: [platform], typeSize: typeSize).elements.namedStates.map { element in
        let state = element.appearance
        return [element.role.rawValue, state.text?.string, state.icon, state.name?.string].map { $0 ?? "-" }
            .joined(separator: "|")
    }
}

/// Expects exactly the marked verdicts. With a rule, only its findings count, and its notes too.
///
/// Source without a marker would also pass if its control were dropped. So it must have `elements`, or else one.
func expectMarks(
    _ files: [String: String], of rule: String? = nil, on platforms: [Platform] = [.iphone], elements: Int? = nil,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    let source = MarkedSource(files)
    let report = TestProject(files: source.files).analyse(platforms: platforms)
    let markers: [Severity: String] = [.error: "❌", .warning: "🔶", .note: "💬"]
    let findings = report.findings.filter { rule == nil ? $0.severity != .note : $0.rule == rule }
    let found =
        findings.map { ($0.location, markers[$0.severity] ?? "") } + report.undetermined.map { ($0.location, "❓") }
    let described = found.map { "\($0.path):\($0.start.line):\($0.start.column) \($1)" }
    #expect(
        described.sorted() == source.expected.sorted(), "\(findings.map(\.message))", sourceLocation: sourceLocation)
    if let count = elements ?? (source.expected.isEmpty ? 1 : nil) {
        #expect(Set(report.elements.map(\.location)).count == count, sourceLocation: sourceLocation)
    }
    #expect(report.problems.isEmpty, sourceLocation: sourceLocation)
    expectFixesSettle(source.files, on: platforms, sourceLocation: sourceLocation)
}

func expectMarks(
    _ source: String, of rule: String? = nil, on platforms: [Platform] = [.iphone], elements: Int? = nil,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    expectMarks(["Sample.swift": source], of: rule, on: platforms, elements: elements, sourceLocation: sourceLocation)
}
