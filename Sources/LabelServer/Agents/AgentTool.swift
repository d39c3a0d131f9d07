import LabelAnalysis
import LabelFixing
import LabelProject

/// The arguments of any tool.
struct ToolArguments: Decodable {
    var paths: [String]?
    var rules: [String]?
    var limit: Int?
    var language: String?
    var rule: String?
    var query: String?
    var names: [String: SuppliedName]?
    var preview: Bool?
    var cursor: String?
}

/// Something that an agent can call.
struct AgentTool: Sendable {
    private struct Call<Arguments: Decodable>: Decodable {
        let arguments: Arguments?
    }

    static let all: [AgentTool] = [
        AgentTool(
            name: "check",
            summary: "List the controls that VoiceOver cannot name, and other faults of labels, as JSON. "
                + "Each finding has an id for apply_names, its source lines, the code of its action, translated keys that may fit, and suggestions, which are guesses.",
            properties: [
                ("paths", paths), ("rules", list("Only the rules with these ids.")),
                ("limit", value("integer", "The most findings on a page. By default \(FindingPages.usualLimit).")),
            ]
        ) { project, arguments throws(ProjectError) in try project.check(arguments) },
        AgentTool(
            name: "inspect",
            summary: "List what each control in some files shows and says, as predicted from the source.",
            properties: [
                ("paths", paths), ("language", value("string", "One of the project's languages, such as de.")),
            ],
            required: ["paths"]
        ) { project, arguments throws(ProjectError) in try AnswerPage(project.inspect(arguments)) },
        AgentTool(
            name: "transcript", summary: "Read the screens that show anything from some files, as VoiceOver would.",
            properties: [
                ("paths", paths), ("language", value("string", "One of the project's languages, such as de.")),
            ]
        ) { project, arguments throws(ProjectError) in try AnswerPage(project.transcript(arguments)) },
        AgentTool(
            name: "search_strings",
            summary: "Find the app's keys by their words, with their translations and uses, one JSON object a line.",
            properties: [("query", value("string", "Words of the source language, or of a key."))], required: ["query"]
        ) { project, arguments throws(ProjectError) in try AnswerPage(project.searchStrings(arguments)) },
        AgentTool(
            name: "explain", summary: "Tell what a rule reports and why, with examples.",
            properties: [("rule", value("string", "The rule's id."))], required: ["rule"]
        ) { project, arguments throws(ProjectError) in try AnswerPage(project.explain(arguments)) },
        AgentTool(
            name: "apply_names",
            summary: "Name unnamed controls. The words are localised as the app does it, with a key that is reused or "
                + "added, and each edit is checked by a new analysis before it is written.",
            properties: [("names", names), ("preview", value("boolean", "Give a patch, and write nothing."))],
            required: ["names"], writes: true
        ) { project, arguments throws(ProjectError) in try AnswerPage(project.applyNames(arguments)) },
    ]

    private static let paths: JSONValue = list("Files or folders, from the project's root.")
    private static let names: JSONValue = [
        "type": .text("object"),
        "description": .text(#"From a finding's id to words in the source language, or to {"code": "L10n.save"}."#),
        "additionalProperties": [
            "anyOf": .list([
                ["type": .text("string")],
                [
                    "type": .text("object"), "properties": ["code": ["type": .text("string")]],
                    "required": .texts(["code"]),
                ],
            ])
        ],
    ]

    let name: String
    let summary: String
    let properties: [JSONValue.Field]
    var required: [String] = []
    var writes: Bool = false
    let run: @Sendable (AgentProject, ToolArguments) throws(ProjectError) -> AnswerPage

    private var allProperties: [JSONValue.Field] {
        properties + [
            ("cursor", Self.value("string", "From a page of an answer, to get the next. Nothing is run again."))
        ]
    }

    var json: JSONValue {
        [
            "name": .text(name), "description": .text(summary),
            "inputSchema": [
                "type": .text("object"), "properties": .object(allProperties), "required": .texts(required),
                "additionalProperties": .flag(false),
            ],
            "annotations": ["readOnlyHint": .flag(!writes), "openWorldHint": .flag(false)],
        ]
    }

    /// A mistyped argument is refused, since to pass over `preview` would write files.
    func arguments(in message: Message) throws(ProjectError) -> ToolArguments {
        let given = (try? message.parameters() as Call<[String: AnyJSON]>)?.arguments ?? [:]
        if let stray = given.keys.sorted().first(where: { !allProperties.map(\.key).contains($0) }) {
            throw ProjectError(Spelling.unknown("argument", stray, among: allProperties.map(\.key)))
        }
        if given["cursor"] == nil, let missing = required.first(where: { given[$0] == nil }) {
            throw ProjectError("\(name) needs '\(missing)'")
        }
        guard let call = try? message.parameters() as Call<ToolArguments> else {
            throw ProjectError(
                "the arguments do not fit the schema of \(name)"
                    + (writes ? "; a name must be \(SuppliedName.forms)" : ""))
        }
        return call.arguments ?? ToolArguments()
    }

    private static func value(_ type: String, _ description: String) -> JSONValue {
        ["type": .text(type), "description": .text(description)]
    }

    private static func list(_ description: String) -> JSONValue {
        ["type": .text("array"), "items": ["type": .text("string")], "description": .text(description)]
    }
}
