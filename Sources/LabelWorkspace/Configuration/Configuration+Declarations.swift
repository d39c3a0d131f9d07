import LabelEvaluator

// Reads the declarations of outside components and modifiers.
extension Configuration {
    enum ModifierKind: String, CaseIterable {
        case name, hidden, neutral
    }

    /// A name that could never match is refused, since it would fail silently.
    static func identifier(_ name: String, of setting: Setting) throws(WorkspaceError) -> String {
        guard !name.isEmpty, name.allSatisfy({ $0 == "_" || $0.isLetter || $0.isNumber || !$0.isASCII }) else {
            throw setting.fault("'\(name)' is not a bare name; leave out any module, dot, colon or parentheses")
        }
        return name
    }

    static func component(_ setting: Setting) throws(WorkspaceError) -> OutsideComponent {
        let kind: OutsideComponent.Kind = try kind(of: setting)
        let fields = try details(of: setting, among: kind.parts.map(\.rawValue))
        var arguments: [OutsideComponent.Part: [ArgumentReference]] = [:]
        for part in kind.parts { arguments[part] = try fields[part.rawValue].map(references) }
        return OutsideComponent(kind: kind, arguments: arguments)
    }

    static func modifier(_ setting: Setting) throws(WorkspaceError) -> OutsideModifier {
        let kind: ModifierKind = try kind(of: setting)
        let fields = try details(of: setting, among: kind == .name ? ["name"] : [])
        switch kind {
        case .name: return .naming(try fields["name"].map(references) ?? [])
        case .hidden: return .hiding
        case .neutral: return .neutral
        }
    }

    /// A declaration is an object with a kind, or the kind alone.
    private static func kind<Kind: RawRepresentable<String> & CaseIterable>(of setting: Setting) throws(WorkspaceError)
        -> Kind
    {
        guard setting.isObject else { return try setting.choice("kind") }
        guard let kind = try setting.entries().first(where: { $0.key == "kind" }) else {
            throw setting.fault("'kind' is missing")
        }
        return try kind.value.choice("kind")
    }

    private static func details(of setting: Setting, among keys: [String]) throws(WorkspaceError) -> [String: Setting] {
        setting.isObject ? try setting.fields(among: ["kind"] + keys) : [:]
    }

    private static func references(_ setting: Setting) throws(WorkspaceError) -> [ArgumentReference] {
        try setting.items.map { item throws(WorkspaceError) in
            if let position = item.integer, position >= 1 { return .position(position) }
            guard let label = try? item.text(), label != "_" else {
                throw item.fault("expected an argument's label, its position from 1, or \"{}\" for a trailing closure")
            }
            return label == "{}" ? .trailingClosure : .label(try identifier(label, of: item))
        }
    }
}
