import LabelEvaluator
import LabelProject

// Reads the declarations of outside components and modifiers.
extension Configuration {
    enum ModifierKind: String, CaseIterable {
        case name, hidden, neutral
    }

    /// A name that could never match is refused, since it would fail silently.
    static func identifier(_ name: String, of value: ConfigurationValue) throws(ProjectError) -> String {
        guard !name.isEmpty, name.allSatisfy({ $0 == "_" || $0.isLetter || $0.isNumber || !$0.isASCII }) else {
            throw value.fault("'\(name)' is not a bare name; leave out any module, dot, colon or parentheses")
        }
        return name
    }

    static func component(_ value: ConfigurationValue) throws(ProjectError) -> OutsideComponent {
        let kind: OutsideComponent.Kind = try kind(of: value)
        let fields = try details(of: value, among: kind.parts.map(\.rawValue))
        var arguments: [OutsideComponent.Part: [ArgumentReference]] = [:]
        for part in kind.parts { arguments[part] = try fields[part.rawValue].map(references) }
        return OutsideComponent(kind: kind, arguments: arguments)
    }

    static func modifier(_ value: ConfigurationValue) throws(ProjectError) -> OutsideModifier {
        let kind: ModifierKind = try kind(of: value)
        let fields = try details(of: value, among: kind == .name ? ["name"] : [])
        switch kind {
        case .name: return .naming(try fields["name"].map(references) ?? [])
        case .hidden: return .hiding
        case .neutral: return .neutral
        }
    }

    /// A declaration is an object with a kind, or the kind alone.
    private static func kind<Kind: RawRepresentable<String> & CaseIterable>(of value: ConfigurationValue)
        throws(ProjectError)
        -> Kind
    {
        guard value.isObject else { return try value.choice("kind") }
        guard let kind = try value.entries().first(where: { $0.key == "kind" }) else {
            throw value.fault("'kind' is missing")
        }
        return try kind.value.choice("kind")
    }

    private static func details(of value: ConfigurationValue, among keys: [String]) throws(ProjectError) -> [String:
        ConfigurationValue]
    {
        value.isObject ? try value.fields(among: ["kind"] + keys) : [:]
    }

    private static func references(_ value: ConfigurationValue) throws(ProjectError) -> [ArgumentReference] {
        try value.items.map { item throws(ProjectError) in
            if let position = item.integer, position >= 1 { return .position(position) }
            guard let label = try? item.text(), label != "_" else {
                throw item.fault("expected an argument's label, its position from 1, or \"{}\" for a trailing closure")
            }
            return label == "{}" ? .trailingClosure : .label(try identifier(label, of: item))
        }
    }
}
