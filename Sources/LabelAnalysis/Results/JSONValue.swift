/// JSON whose keys keep their order, which `JSONEncoder` cannot promise.
package indirect enum JSONValue: Sendable {
    case text(String?)
    case number(Int?)
    case flag(Bool)
    case list([JSONValue])
    case object([Field])

    package typealias Field = (key: String, value: JSONValue)

    package static let null: JSONValue = .text(nil)

    package static func texts(_ texts: [String]) -> JSONValue { .list(texts.map { .text($0) }) }

    /// Indented, with a final line end.
    package var document: String {
        var output = ""
        write(to: &output, indent: "\n")
        return output + "\n"
    }

    /// On one line, without a line end.
    package var line: String {
        var output = ""
        write(to: &output, indent: "")
        return output
    }

    private func write(to output: inout String, indent: String) {
        switch self {
        case .text(nil), .number(nil): output += "null"
        case .text(let text?): Self.write(text, to: &output)
        case .number(let number?): output += String(number)
        case .flag(let flag): output += String(flag)
        case .list(let values): Self.write(values.map { (nil, $0) }, between: ("[", "]"), to: &output, indent: indent)
        case .object(let fields): Self.write(fields.map { ($0, $1) }, between: ("{", "}"), to: &output, indent: indent)
        }
    }

    private static func write(
        _ members: [(key: String?, value: JSONValue)], between brackets: (open: String, close: String),
        to output: inout String, indent: String
    ) {
        output += brackets.open
        let inner = indent.isEmpty ? "" : indent + "  "
        for (index, member) in members.enumerated() {
            output += index == 0 ? inner : "," + (inner.isEmpty ? " " : inner)
            if let key = member.key {
                write(key, to: &output)
                output += ": "
            }
            member.value.write(to: &output, indent: inner)
        }
        output += members.isEmpty ? brackets.close : indent + brackets.close
    }

    private static func write(_ text: String, to output: inout String) {
        output += "\""
        for scalar in text.unicodeScalars {
            if scalar.controlsTerminal {
                let digits = String(scalar.value, radix: 16)
                output += "\\u" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
            } else {
                if scalar == "\"" || scalar == "\\" { output += "\\" }
                output.unicodeScalars.append(scalar)
            }
        }
        output += "\""
    }
}

extension JSONValue: ExpressibleByDictionaryLiteral {
    package init(dictionaryLiteral fields: (String, JSONValue)...) { self = .object(fields.map { ($0, $1) }) }
}
