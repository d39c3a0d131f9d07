import LabelTemplate

extension TypeName {
    var unwrapped: TypeName {
        guard case .optional(let wrapped) = self else { return self }
        return wrapped.unwrapped
    }

    /// The last component of a named type or of a protocol, through optionals.
    var simpleName: String? {
        switch unwrapped {
        case .named(let path, _): path.last
        case .constrained(let name): name
        default: nil
        }
    }

    var isKey: Bool {
        ["LocalizedStringKey", "LocalizedStringResource", "LocalizationValue"].contains(simpleName ?? "")
    }

    var isString: Bool {
        ["String", "Substring", "StringProtocol", "AttributedString", "NSString", "StaticString", "Character"]
            .contains(simpleName ?? "")
    }

    var isNumber: Bool { ["Int", "Double", "CGFloat", "Float", "UInt", "TimeInterval"].contains(simpleName ?? "") }

    /// `some View` and its like, which hide what they are.
    var isOpaqueView: Bool {
        switch self {
        case .constrained(let name): SwiftUINames.bodyProtocols.contains(name)
        case .named(let path, _): path.last == "AnyView"
        default: false
        }
    }

    /// A generic parameter as the protocol or type that it is bound to, and any other type as it is.
    func bound(by generics: [GenericRequirement]) -> TypeName {
        guard case .named(let path, _) = unwrapped, path.count == 1,
            generics.contains(where: { $0.parameter == path[0] })
        else { return unwrapped }
        return generics.lazy.filter { $0.parameter == path[0] }.compactMap(\.type).first ?? .other
    }
}

extension DeclaredType {
    var bound: TypeName { name.bound(by: place.generics) }
}
