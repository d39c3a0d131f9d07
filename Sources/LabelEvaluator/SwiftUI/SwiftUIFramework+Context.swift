import LabelTemplate
import LabelTree

// The platform and the type size are known, so tests on them fold away.
extension SwiftUIFramework {
    /// The environment's keys, with their types.
    static let typeSizeKeys: [String: String] = [
        "dynamicTypeSize": "DynamicTypeSize", "sizeCategory": "ContentSizeCategory",
    ]

    /// The cases of `ContentSizeCategory`, in the order of `TypeSize`.
    private static let sizeCategories: [String] = [
        "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge",
        "accessibilityMedium", "accessibilityLarge", "accessibilityExtraLarge", "accessibilityExtraExtraLarge",
        "accessibilityExtraExtraExtraLarge",
    ]

    /// The key path of `@Environment(\.dynamicTypeSize)` and the like.
    private static func typeSizePath(of wrapper: Attribute) -> [String]? {
        guard wrapper.name == "Environment", case .keyPath(let names, _)? = wrapper.arguments.first?.value,
            typeSizeKeys[names.first ?? ""] != nil
        else { return nil }
        return names
    }

    func readsTypeSize(_ type: TypeInfo) -> Bool {
        if type.readsTypeSize == nil {
            type.readsTypeSize = type.stored.contains { $0.wrapper.flatMap(Self.typeSizePath) != nil }
        }
        return type.readsTypeSize == true
    }

    func wrappedValue(of wrapper: Attribute, at call: Call) -> Value? {
        guard let names = Self.typeSizePath(of: wrapper), let key = names.first,
            let type = Self.typeSizeKeys[key].map(index.outsideType)
        else { return nil }
        interpreter.inputs.readsTypeSize = true
        let size: TypeSize = call.frame.context.typeSize
        let position = TypeSize.allCases.firstIndex(of: size) ?? 0
        let name = key == "sizeCategory" ? Self.sizeCategories[position] : size.rawValue
        let member = ImplicitMember(call: call.reading(name), enumeration: type)
        return names.dropFirst().reduce(Value(.member(member), id: type.id.adding(name))) {
            interpreter.access(call.reading($1), on: $0)
        }
    }

    /// A view that reads the type size may style its labels in another way at another size. A style that does is
    /// run again by the resolver.
    func notingTypeSize(in view: Value, at call: Call) -> Value {
        guard let owner = call.frame.place.owner, !index.conforms(owner, to: "LabelStyle"), readsTypeSize(owner)
        else { return view }
        return applying(.variesWithTypeSize, to: view, at: call)
    }

    func typeSize(of value: Value) -> TypeSize? {
        guard case .member(let member) = value.kind, member.enumeration?.kind == nil else { return nil }
        return TypeSize(rawValue: member.name)
            ?? Self.sizeCategories.firstIndex(of: member.name).map { TypeSize.allCases[$0] }
    }

    func typeSizeMember(_ call: Call, of base: Value) -> Value? {
        guard call.name == "isAccessibilitySize" || call.name == "isAccessibilityCategory" else { return nil }
        return typeSize(of: base).map { Value(Truth($0.isAccessibilitySize)) }
    }

    /// What the call's last argument allows.
    func typeSizes(setBy call: Call) -> ClosedRange<TypeSize>? {
        guard let given = call.arguments.last?.value else { return nil }
        guard case .tuple(let bounds) = given.kind, bounds.count == 2 else {
            return typeSize(of: settled(given)).map { $0...$0 }
        }
        let lower = typeSize(of: settled(bounds[0].value)) ?? .xSmall
        let upper = typeSize(of: settled(bounds[1].value)) ?? .accessibility5
        return lower <= upper ? lower...upper : nil
    }

    /// Whether `userInterfaceIdiom` is a case. Nil for any other value.
    func truth(of value: Value, equals constant: String) -> Truth? {
        guard case .member(_, "userInterfaceIdiom", _, _)? = value.unknown?.written else { return nil }
        let idioms: [Platform: String] = [
            .iphone: ".phone", .ipad: ".pad", .mac: ".mac", .tv: ".tv", .vision: ".vision",
        ]
        // A Catalyst app says that it is on a Mac or on an iPad, as its author chooses.
        if constant == ".mac", interpreter.device != .mac { return index.build.isCatalyst }
        if index.build.devices.count > 1 { interpreter.inputs.readsDevice = true }
        return Truth(idioms[interpreter.device] == constant)
    }
}
