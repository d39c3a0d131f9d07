import LabelTemplate
import LabelTree

// The platform and the type size are known, so tests on them fold away.
extension Evaluator {
    /// The cases of `ContentSizeCategory`, in the order of `TypeSize`.
    private static let sizeCategories: [String] = [
        "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge",
        "accessibilityMedium", "accessibilityLarge", "accessibilityExtraLarge", "accessibilityExtraExtraLarge",
        "accessibilityExtraExtraExtraLarge",
    ]

    func environmentValue(of wrapper: Attribute, in context: ViewContext, at call: Call?) -> Value? {
        guard wrapper.name == "Environment", let call, case .keyPath(let names, _)? = wrapper.arguments.first?.value,
            let key = names.first, key == "dynamicTypeSize" || key == "sizeCategory"
        else { return nil }
        hasReadTypeSize = true
        let position = TypeSize.allCases.firstIndex(of: context.typeSize) ?? 0
        let name = key == "sizeCategory" ? Self.sizeCategories[position] : context.typeSize.rawValue
        let type = index.outsideType(key == "sizeCategory" ? "ContentSizeCategory" : "DynamicTypeSize")
        let member = ImplicitMember(call: Call(name, arguments: nil, like: call), enumeration: type)
        return names.dropFirst().reduce(Value(.member(member), id: type.id.adding(name))) {
            access(Call($1, arguments: nil, like: call), on: $0)
        }
    }

    /// A view that reads the type size may style its labels in another way at another size. A style that does is
    /// run again by the resolver.
    func notingTypeSize(in view: Value, at call: Call) -> Value {
        guard let owner = call.frame.place.owner, !index.conforms(owner, to: "LabelStyle"),
            owner.stored.compactMap(\.wrapper).contains(where: {
                environmentValue(of: $0, in: context, at: call) != nil
            })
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

    /// What `.dynamicTypeSize(…)` or `.environment(\.dynamicTypeSize, …)` allows.
    func typeSizes(setBy call: Call) -> ClosedRange<TypeSize>? {
        if call.name == "environment" {
            guard case .keyPath(let names)? = call.positional?.kind,
                names == ["dynamicTypeSize"] || names == ["sizeCategory"]
            else { return nil }
        }
        guard let given = call.arguments.last?.value else { return nil }
        guard case .tuple(let bounds) = given.kind, bounds.count == 2 else {
            return typeSize(of: settled(given)).map { $0...$0 }
        }
        let lower = typeSize(of: settled(bounds[0].value)) ?? .xSmall
        let upper = typeSize(of: settled(bounds[1].value)) ?? .accessibility5
        return lower <= upper ? lower...upper : nil
    }

    /// Whether `userInterfaceIdiom` is a case. Nil for any other value.
    func platformTest(of value: Value, equals constant: String) -> Truth? {
        guard case .member(_, "userInterfaceIdiom", _, _)? = value.unknown?.written else { return nil }
        let idioms: [Platform: String] = [
            .iphone: ".phone", .ipad: ".pad", .mac: ".mac", .tv: ".tv", .vision: ".vision",
        ]
        // A Catalyst app says that it is on a Mac or on an iPad, as its author chooses.
        if constant == ".mac", device != .mac { return index.build.isCatalyst }
        if index.build.devices.count > 1 { deviceReadCount += 1 }
        return Truth(idioms[device] == constant)
    }
}
