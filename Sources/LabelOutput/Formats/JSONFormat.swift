import LabelAnalysis
import LabelFixing
import LabelProject
import LabelRender
import LabelResolver

extension OutputFormat {
    package static let json: OutputFormat = OutputFormat(
        name: "json",
        findings: { results, options in
            let ids: [LocatedFinding.Identity: String] = results.findingIDs
            let findings: [JSONValue] = results.findings.map {
                JSONFormat.finding($0, id: ids[$0.identity], options.fixes)
            }
            return JSONFormat.document(
                results,
                [
                    ("findings", .list(findings)),
                    ("undetermined", .list(results.undetermined.map { JSONFormat.remark($0, key: "reason") })),
                ])
        },
        elements: { results, _ in
            JSONFormat.document(
                results,
                [
                    ("elements", .list(results.elements.map(JSONFormat.element))),
                    ("omitted", .list(results.omissions.map { JSONFormat.remark($0, key: "reason") })),
                ])
        },
        listsProblems: true, hasSummary: true, listsFixes: true)
}

enum JSONFormat {
    static func document(_ results: Results, _ content: [JSONValue.Field]) -> String {
        var summary: [JSONValue.Field] = [
            ("files", .number(results.fileCount)),
            ("controls", .number(results.controlCount)),
            ("excludedFiles", .number(results.excludedFileCount)),
            ("platforms", .texts(results.platforms.map(\.rawValue))),
        ]
        let unchecked: [JSONValue] = results.unchecked.map {
            ["kind": .text($0.kind.rawValue), "count": .number($0.count), "reason": .text("files " + $0.reason)]
        }
        summary.append(("unchecked", .list(unchecked)))
        if let path = results.configurationAbove { summary.append(("configuration", .text(path))) }
        if let count = results.changedFileCount { summary.append(("changedFiles", .number(count))) }
        if let baseline = results.baseline {
            summary.append(
                ("baseline", ["hidden": .number(baseline.known.count), "stale": .number(baseline.staleCount)]))
        }
        let ending: [JSONValue.Field] = [
            ("problems", .list(results.problems.map(problem))), ("summary", .object(summary)),
        ]
        return JSONValue.object([("schemaVersion", .number(1))] + content + ending).document
    }

    static func finding(_ finding: LocatedFinding, id: String?, _ fixes: Fixes) -> JSONValue {
        var fields: [JSONValue.Field] = [
            ("id", .text(id)), ("rule", .text(finding.rule)), ("severity", .text(finding.severity.rawValue)),
        ]
        fields += place(finding.location.path, finding.location.start)
        fields += [
            ("toolkit", .text(finding.toolkit.rawValue)),
            ("message", .text(finding.message)),
            ("advice", .text(finding.advice)),
            ("seen", .text(finding.appearance.map(Narration.seen))),
            ("spoken", .text(finding.spoken)),
            ("platforms", .texts(finding.platforms.map(\.rawValue))),
            ("related", .list(finding.related.map { remark($0, key: "message") })),
            ("fixes", .list(fixes[finding].map(fix))),
            ("noFixReason", .text(fixes.reasonForLeaving(finding))),
        ]
        return .object(fields)
    }

    private static func fix(_ fix: Fix) -> JSONValue {
        let keys: [JSONValue] = fix.keys.map {
            ["key": .text($0.name), "isNew": .flag($0.addedTo != nil), "isTranslated": .flag($0.isTranslated)]
        }
        return .object([
            ("title", .text(fix.title)), ("safety", .text(fix.safety.rawValue)), ("source", .text(fix.source)),
            ("recommended", .flag(fix.isRecommended)), ("keys", .list(keys)),
            ("edits", .list(fix.edits.map { .object(edit($0)) })),
            ("otherEdits", .list(fix.otherEdits.map { .object([("path", .text($0.path))] + edit($0.edit)) })),
        ])
    }

    private static func edit(_ edit: Fix.Edit) -> [JSONValue.Field] {
        [
            ("offset", .number(edit.bytes.lowerBound)), ("length", .number(edit.bytes.count)),
            ("line", .number(edit.start.line)), ("column", .number(edit.start.column)),
            ("endLine", .number(edit.end.line)), ("endColumn", .number(edit.end.column)), ("text", .text(edit.text)),
        ]
    }

    static func element(_ element: LocatedElement) -> JSONValue {
        let appearance = element.appearance
        let fields: [JSONValue.Field] = [
            ("platform", .text(element.platform.rawValue)),
            ("role", .text(element.role.rawValue)),
            ("text", .text(appearance.text?.string)),
            ("icon", .text(appearance.icon)),
            ("name", .text(appearance.name?.string)),
            ("nameSource", .text(appearance.nameSource.rawValue)),
            ("toolkit", .text(element.toolkit.rawValue)),
            ("inputLabels", .texts(appearance.inputLabels.map(\.string))),
            ("view", .text(element.viewName)),
            ("conditions", .texts(appearance.conditions.map(\.description))),
            ("undeterminedReason", .text(appearance.undeterminedReason)),
        ]
        return .object(
            place(element.location.path, element.location.start) + fields + Self.fields(of: appearance.details))
    }

    static func fields(of details: ElementDetails) -> [JSONValue.Field] {
        [
            ("value", .text(details.value?.string)), ("hint", .text(details.hint?.string)),
            ("traits", .texts(details.traits.names)), ("actions", .texts(details.actions.map(\.string))),
        ]
    }

    static func remark(_ remark: Remark, key: String) -> JSONValue {
        .object(place(remark.location.path, remark.location.start) + [(key, .text(remark.message))])
    }

    private static func problem(_ problem: Problem) -> JSONValue {
        let fields: [JSONValue.Field] = [("kind", .text(problem.kind.rawValue)), ("message", .text(problem.message))]
        return .object(place(problem.path, problem.position) + fields)
    }

    private static func place(_ path: String, _ position: Position?) -> [JSONValue.Field] {
        [("path", .text(path)), ("line", .number(position?.line)), ("column", .number(position?.column))]
    }
}
