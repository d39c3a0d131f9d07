import Foundation
import LabelAnalysis
import LabelTree
import TestSupport
import Testing

@testable import LabelFixing

/// The files after `fix`.
func fixed(
    _ files: [String: String], _ choice: FixRun.Choice, on platforms: [Platform]? = nil, rules: Set<String>? = nil
) -> [String: String] {
    var test: TestProject = TestProject(files: files).on(platforms)
    test.request.rules = rules
    let edited = files.merging(test.plan(choice).changes.map { ($0.path, String(decoding: $0.new, as: UTF8.self)) }) {
        $1
    }
    keepForCompiling(files, edited)
    return edited
}

/// The files after `fix --names`, with one name for each finding in turn.
func fixed(_ files: [String: String], naming names: SuppliedName...) -> [String: String] {
    let results = TestProject(files: files).analyse()
    let ids: [String] = results.findings.compactMap { results.findingIDs[$0.identity] }
    return fixed(files, .names(Dictionary(uniqueKeysWithValues: zip(ids, names))))
}

/// Leaves the sources before and after a fix where `.ci/steps/30-compile-fixes` asks for them.
private func keepForCompiling(_ before: [String: String], _ after: [String: String]) {
    guard let folder = ProcessInfo.processInfo.environment["CLEARLABEL_FIX_SAMPLES"], before != after else { return }
    let file: URL = URL(filePath: folder).appending(path: UUID().uuidString + ".json")
    #expect(throws: Never.self) { try JSONEncoder().encode(["before": before, "after": after]).write(to: file) }
}

/// Makes each fix on its own, as an editor would, with no check by `FixRun`. The result must parse, lack the
/// finding and have no new error or warning. Then `fix` must leave nothing for a second run.
func expectFixesSettle(
    _ files: [String: String], on platforms: [Platform]? = nil, sourceLocation: SourceLocation = #_sourceLocation
) {
    let report = TestProject(files: files).analyse(platforms: platforms)
    let fixes = Fixes(for: report)
    guard report.findings.contains(where: { !fixes[$0].isEmpty }) else { return }
    for (index, finding) in report.findings.enumerated() {
        for fix in fixes[finding] {
            var edited: [String: String] = files
            for (path, edit)
                in (fix.edits.map { (finding.location.path, $0) } + fix.otherEdits.map { ($0.path, $0.edit) })
                .reversed()
            {
                var bytes = Array(edited[path, default: ""].utf8)
                bytes.replaceSubrange(edit.bytes, with: edit.text.utf8)
                edited[path] = String(decoding: bytes, as: UTF8.self)
            }
            keepForCompiling(files, edited)
            let text: String = edited[finding.location.path, default: ""]
            let after = TestProject(files: edited).analyse(platforms: platforms)
            let others = report.findings.enumerated().filter { $0.offset != index }.map(\.element)
            #expect(after.problems == report.problems, "\(text)", sourceLocation: sourceLocation)
            #expect(after.undetermined.count <= report.undetermined.count, "\(text)", sourceLocation: sourceLocation)
            // A name may bring out what was missing all along: a state, or a title that has no room.
            let new = after.findings.filter {
                $0.severity > .note
                    && !(finding.remedy == .name
                        && ($0.rule == "unspoken-state" || $0.remedy == .showTitle && fix.leavesIconAlone))
            }
            for rule in Set(new.map(\.rule) + [finding.rule]) {
                let counts = [after.findings, others].map {
                    $0.count { $0.rule == rule && ($0.severity > .note || rule == finding.rule) }
                }
                #expect(counts[0] <= counts[1], "\(rule) in \(text)", sourceLocation: sourceLocation)
            }
        }
    }
    for choice in [FixRun.Choice.safe, .unsafe] {
        let once = fixed(files, choice, on: platforms)
        #expect(fixed(once, choice, on: platforms) == once, sourceLocation: sourceLocation)
    }
}

/// Expects `fix` to turn one view body into another, or with no second body to leave it alone.
func expectFix(
    _ before: String, gives after: String? = nil, _ choice: FixRun.Choice = .unsafe, members: String = "",
    and declarations: String = "", files others: [String: String] = [:],
    sourceLocation: SourceLocation = #_sourceLocation
) {
    let files = others.merging(["Sample.swift": view(before, members: members, and: declarations)]) { $1 }
    let expected = others.merging(["Sample.swift": view(after ?? before, members: members, and: declarations)]) { $1 }
    #expect(!TestProject(files: files).analyse().findings.isEmpty, sourceLocation: sourceLocation)
    let result = fixed(files, choice)
    #expect(result == expected, "\(result["Sample.swift"] ?? "")", sourceLocation: sourceLocation)
    expectFixesSettle(files, sourceLocation: sourceLocation)
}

/// A button that shows only a symbol.
func button(_ symbol: String, _ action: String = "") -> String {
    "Button { \(action) } label: { Image(systemName: \"\(symbol)\") }"
}
