import LabelResolver
import LabelTree

/// An HTML element. Text and attribute values are escaped when it is written, so no caller can forget to.
package struct Markup {
    /// Text in an element or an attribute.
    package enum Gap {
        case text(String)
        /// The app's words, which a page that switches languages writes anew. Two gaps with the same `form` must have the same `write`.
        case words(Words, form: String, write: (Words) -> String)

        package var html: String {
            switch self {
            case .text(let text): Markup.escaped(text)
            case .words(let words, _, let write): write(words)
            }
        }

        fileprivate init(_ words: Words, in owner: String? = nil) {
            let owner: String? = words.phrase.expressions.isEmpty ? nil : owner
            self = .words(words, form: "plain" + (owner ?? "")) { Markup.escaped($0.readable(in: owner)) }
        }
    }

    private enum Content {
        case element(tag: String)
        case text(Gap)
        case trusted(String)
    }

    /// Escaping replaces this character, so it comes from nowhere else.
    private static let gap: String = "\u{7F}"
    private static let wordedAttributes: [String] = [
        "aria-label", "title", "placeholder", "href", "data-symbol", "data-image",
    ]

    private let content: Content
    package var classes: [String] = []
    package var children: [Markup] = []
    private var attributes: [(name: String, value: Gap)] = []
    private var styles: [String] = []

    package init(_ tag: StaticString, _ classes: String..., children: [Markup] = []) {
        content = .element(tag: tag.description)
        self.classes = classes
        self.children = children
    }

    package init(text: String) { content = .text(.text(text)) }

    package init(_ words: Words, in owner: String? = nil) { content = .text(Gap(words, in: owner)) }

    init(_ words: Words, form: String, write: @escaping (Words) -> [Markup]) {
        content = .text(.words(words, form: form) { write($0).map(\.html).joined() })
    }

    /// Markup that holds nothing from a user.
    package init(trusted markup: String) { content = .trusted(markup) }

    subscript(attribute: String) -> String? {
        if case .text(let text)? = attributes.first(where: { $0.name == attribute })?.value { text } else { nil }
    }

    /// Sets an attribute. Nil leaves things as they are.
    package func with(_ name: StaticString, _ value: String?) -> Markup { with(name, gap: value.map(Gap.text)) }

    func with(_ name: StaticString, words: Words?) -> Markup { with(name, gap: words.map { Gap($0) }) }

    private func with(_ name: StaticString, gap value: Gap?) -> Markup {
        guard let value else { return self }
        var result = self
        result.attributes.removeAll { $0.name == name.description }
        result.attributes.append((name.description, value))
        return result
    }

    package func with(class name: String, if condition: Bool = true) -> Markup {
        var result = self
        if condition, !classes.contains(name) { result.classes.append(name) }
        return result
    }

    /// The value must be valid CSS, and hold a user's text only through `CSS.string`.
    package func styled(_ property: StaticString, _ value: String?) -> Markup {
        guard let value else { return self }
        var result = self
        result.styles.append("\(property):\(value)")
        return result
    }

    package var html: String {
        var output = ""
        write(to: &output, wording: \.html)
        return output
    }

    /// The HTML with a gap in place of each text and each attribute that holds words.
    package var template: (frame: String, gaps: [Gap]) {
        var (frame, gaps) = ("", [Gap]())
        write(to: &frame) { gap in
            gaps.append(gap)
            return Self.gap
        }
        return (frame, gaps)
    }

    /// The HTML of a template's frame, given that of its gaps.
    package static func filling(_ frame: String, with gaps: some Sequence<String>) -> String {
        zip(frame.utf8.split(separator: 0x7F, omittingEmptySubsequences: false), Array(gaps) + [""])
            .map { String(decoding: $0, as: UTF8.self) + $1 }.joined()
    }

    private func write(to output: inout String, wording: (Gap) -> String) {
        switch content {
        case .text(let text): output += wording(text)
        case .trusted(let markup): output += markup
        case .element(let tag):
            output += "<" + tag
            if !classes.isEmpty { output += " class=\"\(Self.escaped(classes.joined(separator: " ")))\"" }
            for (name, value) in attributes {
                output += " \(name)=\"\(Self.wordedAttributes.contains(name) ? wording(value) : value.html)\""
            }
            if !styles.isEmpty { output += " style=\"\(Self.escaped(styles.joined(separator: ";")))\"" }
            output += ">"
            if ["img", "input", "meta"].contains(tag) { return }
            for child in children { child.write(to: &output, wording: wording) }
            output += "</\(tag)>"
        }
    }

    /// Goes scalar by scalar, since `<` followed by a combining mark is not the character `<`.
    package static func escaped(_ text: String) -> String {
        let isPlain = text.utf8.allSatisfy {
            $0 > 0x3E ? $0 != 0x7F && $0 != 0xC2 : $0 == 0x20 || (0x28...0x3B).contains($0)
        }
        if isPlain { return text }
        var result = ""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"": result += "&quot;"
            case "'": result += "&#39;"
            case "\n", "\t", "\r": result.unicodeScalars.append(scalar)
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}": result += "\u{FFFD}"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
