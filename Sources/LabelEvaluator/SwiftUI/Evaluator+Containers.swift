import LabelTemplate
import LabelTree

extension Evaluator {
    private static let containers: [String: Container] = {
        let table: [(Container, String)] = [
            (.horizontalStack, "HStack LazyHStack LazyHGrid GridRow"),
            (.verticalStack, "VStack LazyVStack LazyVGrid Grid GeometryReader GlassEffectContainer"),
            (.depthStack, "ZStack"),
            (
                .group,
                "Group AnyView TimelineView ScrollViewReader PhaseAnimator KeyframeAnimator TabSection TableColumn TableRow EquatableView"
            ),
            (.list, "List Form Table"),
            (.tabView, "TabView"),
            (.controlGroup, "ControlGroup"),
            (.menu, "CommandMenu CommandGroup ToolbarTitleMenu"),
            (
                .screen,
                "WindowGroup Window Settings DocumentGroup UtilityWindow ImmersiveSpace StaticConfiguration IntentConfiguration AppIntentConfiguration ActivityConfiguration"
            ),
        ]
        return Dictionary(table.flatMap { kind, names in names.split(separator: " ").map { (String($0), kind) } }) {
            first, _ in first
        }
    }()

    /// Each is an element of its own: a label on it names it and leaves its children alone.
    private static let regions: NameSet = [
        "ScrollView", "NavigationStack", "NavigationView", "NavigationSplitView", "HSplitView", "VSplitView",
        "GroupBox",
        "Section", "DisclosureGroup", "ContentUnavailableView", "DatePicker", "ColorPicker",
    ]

    private static let layouts: NameSet = [
        "HStackLayout", "VStackLayout", "ZStackLayout", "GridLayout", "AnyLayout",
    ]

    static let containerNames: NameSet = NameSet(Array(containers.keys)).union(regions).union(layouts).union([
        "ForEach", "OutlineGroup", "ViewThatFits", "LabeledContent", "ToolbarItem", "ToolbarItemGroup",
    ])

    func container(_ call: Call) -> Value? {
        let made: Node
        switch call.name {
        case "ForEach", "OutlineGroup": made = rows(call)
        case "List" where call.positional != nil: made = .container(.list, [rows(call)], call.origin)
        case "ViewThatFits": made = alternatives(call)
        case "LabeledContent":
            // The label is documented to name the content that it stands beside.
            made = .modified(
                .container(.horizontalStack, titled(call), call.origin), .accessibility(.element(.combine)), nil)
        case "ToolbarItem", "ToolbarItemGroup":
            let children = [content(of: call["content"] ?? call.trailing, at: call)]
            let placed = settled(call["placement"] ?? .nothing).mappingAlternatives { placement in
                let kind = Self.placement(named: settled(placement).memberName)
                return Value(.container(.toolbar(kind), children, call.origin), id: Fingerprint(kind.rawValue))
            }
            return Value(placed.map(node(of:)) ?? .group(children), id: call.id, typeName: "ToolbarItem")
        case _ where Self.layouts.contains(call): return layout(call)
        case _ where Self.regions.contains(call):
            made = .modified(
                .container(.verticalStack, titled(call), call.origin), .accessibility(.element(.contain)), nil)
        default:
            guard let kind = Self.containers[call.name] else { return nil }
            if call.name == "AnyView", let view = call.arguments.first?.value {
                return Value(node(of: view), id: call.id)
            }
            made = .container(kind, views(passedTo: call), call.origin)
        }
        return Value(made, id: call.id, typeName: Self.containers[call.name] == .screen ? "Scene" : nil)
    }

    /// A layout is a stack once it is given content.
    func layout(_ call: Call) -> Value {
        guard let children = call.trailing else { return Value(.empty, id: call.id, typeName: "Layout") }
        return Value(.container(.verticalStack, [content(of: children, at: call)], call.origin), id: call.id)
    }

    /// The content among a call's arguments: its views, and its closures other than those that handle events.
    func views(passedTo call: Call) -> [Node] {
        call.arguments.compactMap { argument in
            let label = argument.label ?? ""
            let isContent = ["content", "header", "footer", "label", "description", "root", "sidebar", "detail"]
                .contains(label)
            guard isContent || argument.value.isClosure || isView(argument.value) else { return nil }
            let isHandler = ["action", "perform", "completion", "handler", "provider", "animation", "keyframes"]
                .contains(label)
            guard !isHandler, !(label.hasPrefix("on") && label.dropFirst(2).first?.isUppercase == true) else {
                return nil
            }
            if case .view(let view) = argument.value.kind, view.typeName == "Color" { return nil }
            return content(of: argument.value, at: call)
        }
    }

    private func titled(_ call: Call) -> [Node] {
        guard let title = call.positional, call.name != "ScrollView", !isView(title) else {
            return views(passedTo: call)
        }
        let value = call["value"].map { [leavingSelectionToSystem(text($0, at: call.origin, isVerbatim: true))] } ?? []
        return [text(title, at: call.origin)] + value + views(passedTo: call)
    }

    private func rows(_ call: Call) -> Node {
        let builder = call["content"] ?? call["rowContent"] ?? call.trailing
        guard let data = call.arguments.first?.value else { return .empty }
        if case .array(let elements) = settled(data).kind,
            (1...EvaluatorLimits.unrolledElements).contains(elements.count)
        {
            return .group(elements.map { content(of: builder, at: call, passing: [$0.supplied(by: data.supplier)]) })
        }
        var name = "$0"
        if case .closure(let closure, _)? = builder?.kind { name = closure.parameters.first ?? name }
        let element = Unknown(
            Fingerprint("element").adding(call.origin), written: .name(name, .none), source: .element(of: data))
        return .repetition(content(of: builder, at: call, passing: [Value(element)]))
    }

    private func alternatives(_ call: Call) -> Node {
        let children = built(call["content"] ?? call.trailing ?? .nothing, at: call)
        guard case .group(let options) = children.kind, let last = options.last else { return node(of: children) }
        let chosen = options.dropLast().enumerated().reversed().reduce(last) { rest, option in
            .choice(
                Truth(
                    unknown: Fingerprint().adding(call.origin), "the layout that fits", equals: "#\(option.offset + 1)"),
                option.element, rest)
        }
        return node(of: chosen.supplied(by: children.supplier))
    }

    private static func placement(named name: String?) -> ToolbarPlacement {
        switch name {
        case "topBarLeading", "topBarTrailing", "navigationBarLeading", "navigationBarTrailing": .navigationBar
        case "secondaryAction": .overflow
        default: .automatic
        }
    }
}
