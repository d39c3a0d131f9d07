import LabelTemplate
import LabelTree

extension Evaluator {
    /// Modifiers that bring views of their own.
    func attachment(_ call: Call, on base: Value) -> Value? {
        func presenting(_ container: Container, _ values: Value?...) -> Value {
            let children = values.compactMap(\.self).map { content(of: $0, at: call) }
            return children.isEmpty
                ? base : applying(.presents(.container(container, children, call.suffixOrigin)), to: base, at: call)
        }
        let builder = call["content"] ?? call.trailing
        switch call.name {
        case "overlay", "background":
            guard let layer = builder ?? call.positional, builder != nil || call["in"] == nil else { return base }
            let drawn = builder == nil && isPaint(layer) ? .shape(.color) : content(of: layer, at: call)
            return applying(call.name == "overlay" ? .overlay(drawn) : .background(drawn), to: base, at: call)
        case "tabItem": return replacing(base, with: tab(for: base, call), at: call)
        case "toolbar": return presenting(.toolbar(.automatic), builder)
        case "navigationBarItems": return presenting(.toolbar(.navigationBar), call["leading"], call["trailing"])
        case "toolbarTitleMenu", "commands": return presenting(.menu, builder)
        case "contextMenu": return presenting(.contextMenu, call["menuItems"] ?? call["menu"] ?? call.trailing)
        case "swipeActions": return presenting(.swipeActions, builder)
        case "alert", "confirmationDialog":
            // The older form, without a title, builds an `Alert` and no views.
            return presenting(
                .alert, call["actions"] ?? (call.positional != nil || call["error"] != nil ? call.trailing : nil),
                call["message"])
        case "sheet", "fullScreenCover", "popover", "inspector", "navigationDestination":
            let isContentLast = call["onDismiss"] == nil || call["content"] != nil || call.trailing != nil
            return presenting(.screen, isContentLast ? call["destination"] ?? builder : nil)
        case "safeAreaInset", "safeAreaBar": return presenting(.group, builder)
        default: return nil
        }
    }

    /// Told without a look-up, since most backgrounds are colours.
    private func isPaint(_ value: Value) -> Bool {
        guard let unknown = value.unknown else { return value.memberName != nil }
        return SwiftUINames.paints.contains(unknown.written.rootName ?? "")
            || unknown.call.map { !$0.isCalled && $0.name.lowercased().hasSuffix("color") } == true
    }
}
