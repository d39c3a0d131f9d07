import LabelTemplate

extension TypeName {
    var isString: Bool {
        ["String", "Substring", "StringProtocol", "AttributedString", "NSString", "StaticString", "Character"]
            .contains(simpleName ?? "")
    }

    var isNumber: Bool { ["Int", "Double", "CGFloat", "Float", "UInt", "TimeInterval"].contains(simpleName ?? "") }
}

extension DeclaredType {
    /// A generic parameter as the protocol or type that it is bound to, and any other type as it is.
    var bound: TypeName {
        guard case .named(let path, _) = name.unwrapped, path.count == 1,
            place.generics.contains(where: { $0.parameter == path[0] })
        else { return name.unwrapped }
        return place.generics.lazy.filter { $0.parameter == path[0] }.compactMap(\.type).first ?? .other
    }
}
