import LabelTemplate
import LabelTree

extension SwiftUIFramework {
    func presenting(_ container: Container, _ values: Value?..., at call: Call) -> Modifier? {
        let children = values.compactMap(\.self).map { content(of: $0, at: call) }
        guard !children.isEmpty else { return nil }
        let presented = Node.container(container, children, call.suffixOrigin)
        return .presents(call.name == "navigationDestination" ? .modified(presented, .mark(.pushed), nil) : presented)
    }

    /// Modifiers that bring views of their own, in a way that their row does not tell.
    func attachment(_ call: Call) -> Modifier? {
        switch call.name {
        case "background" where call["in"] != nil && call.trailing == nil:
            return .background(color(givenTo: call) == nil ? .empty : paint(of: call))
        case "overlay", "background":
            guard let layer = call.builder ?? (call["in"] == nil ? call.positional : nil) else { return nil }
            let drawn =
                call.builder == nil && isPaint(layer) || call.builder == nil && color(givenTo: call) != nil
                ? paint(of: call) : content(of: layer, at: call)
            guard call.name == "overlay" else { return .background(drawn) }
            let isOnTop: Bool = call["alignment"]?.member?.name.hasPrefix("top") == true
            return .overlay(isOnTop ? .modified(drawn, .mark(.readFirst), nil) : drawn)
        case "navigationBarItems":
            let leading: Node = placed(content(of: call["leading"], at: call), at: "navigationBarLeading")
            let items: [Node] = [leading, content(of: call["trailing"], at: call)]
            return .presents(.container(.toolbar(.navigationBar), items, call.suffixOrigin))
        case "safeAreaInset", "safeAreaBar":
            guard let builder = call.builder else { return nil }
            let inset = Node.container(.group, [content(of: builder, at: call)], call.suffixOrigin)
            let isFirst: Bool = ["top", "leading"].contains(call["edge"].map(settled)?.member?.name)
            return .presents(isFirst ? .modified(inset, .mark(.readFirst), nil) : inset)
        case "searchScopes":
            let scopes: Node = content(of: call["scopes"] ?? call.trailing, at: call)
            return .presents(.container(.horizontalStack, [scopes.segments(callers: call.frame.callers)], nil))
        case "contextMenu":
            return presenting(.contextMenu, call["menuItems"] ?? call["menu"] ?? call.trailing, at: call)
        case "alert", "confirmationDialog":
            // The older form, without a title, builds an `Alert` and no views.
            let actions = call["actions"] ?? (call.positional != nil || call["error"] != nil ? call.trailing : nil)
            guard actions != nil || call["message"] != nil else { return nil }
            let title: Node? = call.positional.map {
                .modified(.empty, .systemText(.dialogTitle, text($0, at: call.suffixOrigin)), call.suffixOrigin)
            }
            let parts: [Node] = [title ?? .empty] + [call["message"], actions].map { content(of: $0, at: call) }
            return .presents(.container(.alert, parts, call.suffixOrigin))
        default: return nil
        }
    }

    private func paint(of call: Call) -> Node {
        color(givenTo: call).map { .modified(.shape(.color), .foreground($0), nil) } ?? .shape(.color)
    }

    /// Told without a look-up, since most backgrounds are colours.
    private func isPaint(_ value: Value) -> Bool {
        guard let unknown = value.unknown else { return value.member != nil }
        return SwiftUINames.paints.contains(unknown.written.rootName ?? "")
            || unknown.call.map { !$0.isCalled && $0.name.lowercased().hasSuffix("color") } == true
    }
}
