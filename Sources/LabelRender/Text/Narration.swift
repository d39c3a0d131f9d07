import LabelResolver
import LabelTree

/// Puts what the resolver found into words for people.
package enum Narration {
    package static func seen(_ appearance: Appearance) -> String {
        let parts = appearance.icons.map(icon) + [appearance.text].compactMap { $0.map { "“\($0.string)”" } }
        if parts.isEmpty { return appearance.undeterminedReason == nil ? "no words or icon" : "cannot tell" }
        let isBare = appearance.text == nil && appearance.undeterminedReason == nil
        return parts.joined(separator: " and ") + (isBare ? ", no words" : "")
    }

    package static func spoken(_ appearance: Appearance, role: Role?, on platform: Platform) -> String {
        Utterance(appearance, as: role, on: platform, namesGap: true).text(\.string)
    }

    /// Nil where Voice Control listens for the name.
    package static func inputLabels(_ appearance: Appearance) -> String? {
        appearance.inputLabels.isEmpty ? nil : appearance.inputLabels.map { "“\($0.string)”" }.joined(separator: " or ")
    }

    package static func conditions(_ appearance: Appearance) -> String? {
        appearance.conditions.isEmpty ? nil : appearance.conditions.map(\.description).joined(separator: " && ")
    }

    package static func platforms(_ platforms: [Platform]) -> String {
        platforms.map(\.displayName).joined(separator: ", ")
    }

    package static func count(_ number: Int, _ noun: String) -> String { "\(number) \(noun)\(number == 1 ? "" : "s")" }

    /// A warning for the end of a run that could not read some files.
    package static func shortfall(_ fileCount: Int) -> String? {
        fileCount == 0 ? nil : "Incomplete: \(count(fileCount, "file")) could not be read or followed in full."
    }

    private static func icon(_ image: ImageContent) -> String {
        if image.name == nil && image.expression.isEmpty { return "an image" }
        return (image.kind == .symbol ? "symbol " : "image ") + image.displayName
    }
}
