import LabelTemplate
import LabelTree

/// The names in SwiftUI that the evaluator knows.
enum SwiftUINames {
    static let all: FrameworkNames = FrameworkNames(
        module: "SwiftUI", view: "View", erasedView: "AnyView", viewProtocols: NameSet(KnownControl.viewProtocols),
        viewTypes: views, labelParts: ["Text", "Image"],
        modifierProtocols: styles.union(["ViewModifier"]), styles: styles,
        configuration: "Configuration", key: "LocalizedStringKey", binding: "Binding",
        ambientWrappers: ["Environment", "EnvironmentObject", "AppStorage", "SceneStorage"],
        stateWrappers: ["State", "AppStorage", "SceneStorage", "GestureState"],
        modifiers: KnownModifier.names { ![.neutral, .look, .surface, .unread].contains($0) },
        neutralModifiers: KnownModifier.names { [.neutral, .look, .surface].contains($0) },
        controlMakers: controls.union(["modifier", "onTapGesture", "TapGesture", "SpatialTapGesture", "searchScopes"]),
        freeFunctions: ["withAnimation"],
        hostedView: "rootView", inherited: protocols(refinedBy:))

    static let controls: NameSet = NameSet(KnownControl.all.map(\.name))
    static let lookModifiers: NameSet = KnownModifier.names { $0 == .look || $0 == .surface }
    private static let styles: NameSet = ["LabelStyle", "ButtonStyle", "PrimitiveButtonStyle", "ToggleStyle"]
    private static let views: NameSet = controls.union(
        NameSet(words: "Text Image Label Section LabeledContent ToolbarItem AnyView"))

    static let representableMethods: [(make: String, update: String)] = [
        ("makeUIView", "updateUIView"), ("makeNSView", "updateNSView"),
    ]

    static let platformViewProtocols: NameSet = NameSet(
        words: """
            UIViewRepresentable UIViewControllerRepresentable NSViewRepresentable NSViewControllerRepresentable
            WKInterfaceObjectRepresentable
            """)

    /// Views and styles that draw colour and nothing else.
    static let paints: NameSet = NameSet(
        words: """
            Color UIColor NSColor LinearGradient RadialGradient AngularGradient EllipticalGradient MeshGradient Gradient
            Material ShapeStyle AnyShapeStyle Shape InsettableShape AnyShape
            """)

    static let pictures: NameSet = ["Image", "UIImage", "NSImage", "CGImage"]

    /// Whether a modifier, as it is written, is one of the neutral ones. A small frame is not, and nor is no opacity.
    static func isNeutral(_ name: String, _ arguments: [Argument]) -> Bool {
        func mayBe(atMost limit: Double, _ argument: Argument) -> Bool {
            if case .number(let number) = argument.value { number <= limit } else { true }
        }
        switch name {
        case "frame":
            let lengths: [Argument] = arguments.filter { $0.label == "width" || $0.label == "height" }
            return lengths.count { mayBe(atMost: Modifier.smallFrameLimit, $0) } < 2
        // With an object, and not a key, it sets nothing that a label depends on.
        case "environment": return arguments.count == 1
        case "opacity": return !arguments.contains { mayBe(atMost: 0, $0) }
        default: return all.neutralModifiers.contains(name)
        }
    }

    private static func protocols(refinedBy name: String) -> [String] {
        switch name {
        case "CustomizableToolbarContent", "ToolbarItem": ["ToolbarContent"]
        case "InsettableShape": ["Shape"]
        case "Shape", "Color", "DynamicViewContent": ["View"]
        default: views.contains(name) || platformViewProtocols.contains(name) ? ["View"] : []
        }
    }

    /// Whether a modifier from outside the project may give a view its name, or hide it.
    static func hintsAtNaming(_ name: String) -> Bool {
        let lowered = Array(name.lowercased().utf8)
        func has(_ part: String) -> Bool {
            lowered.indices.contains { lowered[$0] == part.utf8.first && lowered[$0...].starts(with: part.utf8) }
        }
        return ["accessib", "a11y", "voiceover", "label", "spoken", "speak"].contains(where: has)
            && !["identifier", "hint", "trait", "action", "focus", "announce", "color", "font"].contains(where: has)
            && !all.neutralModifiers.contains(name)
    }
}
