/// An HTML element. Text and attribute values are escaped when it is written, so no caller can forget to.
package struct Markup {
    private enum Content {
        case element(tag: String)
        case text(String)
        case trusted(String)
    }

    /// Escaping replaces this character, so it comes from nowhere else.
    private static let gap: String = "\u{7F}"
    private static let wordedAttributes: [String] = ["aria-label", "title", "href", "data-symbol", "data-image"]

    private let content: Content
    package var classes: [String] = []
    package var children: [Markup] = []
    private var attributes: [(name: String, value: String)] = []
    private var styles: [String] = []

    package init(_ tag: StaticString, _ classes: String..., children: [Markup] = []) {
        content = .element(tag: tag.description)
        self.classes = classes
        self.children = children
    }

    package init(text: String) { content = .text(text) }

    /// Markup that holds nothing from a user.
    package init(trusted markup: String) { content = .trusted(markup) }

    subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

    /// Sets an attribute. Nil leaves things as they are.
    package func with(_ name: StaticString, _ value: String?) -> Markup {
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
        write(to: &output, wording: Self.escaped)
        return output
    }

    /// The HTML with a gap in place of each text and each attribute that holds words, and the HTML for the gaps.
    package var template: (frame: String, gaps: [String]) {
        var (frame, gaps) = ("", [String]())
        write(to: &frame) { text in
            gaps.append(Self.escaped(text))
            return Self.gap
        }
        return (frame, gaps)
    }

    private func write(to output: inout String, wording: (String) -> String) {
        switch content {
        case .text(let text): output += wording(text)
        case .trusted(let markup): output += markup
        case .element(let tag):
            output += "<" + tag
            if !classes.isEmpty { output += " class=\"\(Self.escaped(classes.joined(separator: " ")))\"" }
            for (name, value) in attributes {
                output += " \(name)=\"\(Self.wordedAttributes.contains(name) ? wording(value) : Self.escaped(value))\""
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
