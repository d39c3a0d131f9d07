import LabelTemplate
internal import SwiftSyntax

extension ControlSite {
    /// In bytes of code. A larger stack is a screen, whose texts are about many things.
    private static let neighbourhoodLimit: Int = 4_000
    /// More views than any row has.
    private static let rowLimit: Int = 16

    var clues: ControlClues {
        var clues = ControlClues()
        let action: ExprSyntax? = action
        clues.steps = action.map(ActionReader.steps(ofAction:)) ?? []
        clues.actionLength = action?.descendants(CodeBlockItemSyntax.self).count ?? 0
        clues.hasBranches = action?.descendants(IfExprSyntax.self).contains { $0.elseBody != nil } == true
        clues.actionWords = Set(Wordlist.words(in: action?.trimmedDescription ?? ""))
        clues.states = states
        clues.destination = destination
        let binding: ExprSyntax? = ["isOn", "selection", "value"].lazy.compactMap { call?[$0] }.first
        clues.binding = binding.flatMap(Self.boundName)
        clues.isBindingDirect = binding?.names?.first?.hasPrefix("$") == true
        clues.textsNearby = binding == nil ? [] : textsNearby
        clues.items = items.compactMap(\.authoredName)
        clues.menuWords = Set(Wordlist.words(in: menuContent?.trimmedDescription ?? ""))
        clues.holdsOnlyPicker =
            items.count == 1 && items[0].control?.kind == .picker
            && menuContent?.as(ClosureExprSyntax.self)?.statements.count == 1
        clues.caption = caption.flatMap { $0.reach == .scope || Wordlist.isWholeCaption($0.gist) ? $0 : nil }
        clues.sectionHeader = sectionHeader
        clues.hasTwin = hasTwin
        for node in chain.root.ancestors {
            if let item = node.as(FunctionCallExprSyntax.self), clues.placement == nil {
                clues.placement = item["placement"]?.lastName
            }
            let variable = node.as(VariableDeclSyntax.self)?.bindings.first?.pattern.trimmedDescription
            clues.owner = clues.owner ?? variable ?? node.as(FunctionDeclSyntax.self)?.name.text
        }
        return clues
    }

    var action: ExprSyntax? {
        guard let call, control?.content == nil else { return call?["primaryAction"] }
        let named = ["action", "perform", "onTap", "onPress", "onClick"].lazy.compactMap { call[$0] }.first
        let trailing = ExprSyntax(call.trailingClosure)
        return named ?? (trailing == label ? nil : trailing)
    }

    private var menuContent: ExprSyntax? {
        let content: ExprSyntax? = call?["content"] ?? ExprSyntax(call?.trailingClosure)
        return control?.content == .menu && content != label ? content : nil
    }

    /// The outermost controls in a menu.
    private var items: [ControlSite] {
        guard let content = menuContent else { return [] }
        func controls(in node: Syntax) -> [ControlSite] {
            guard let call = node.as(FunctionCallExprSyntax.self), call.calleeName.flatMap(KnownControl.named) != nil
            else {
                return node.children(viewMode: .sourceAccurate).flatMap(controls)
            }
            return [ControlSite(ExprSyntax(call), in: fragment)]
        }
        return controls(in: Syntax(content))
    }

    /// The control as a statement, the block that holds it, and the call that takes that block.
    private var position: (item: CodeBlockItemSyntax, row: CodeBlockItemListSyntax, container: FunctionCallExprSyntax?)?
    {
        guard let item = chain.whole.parent?.as(CodeBlockItemSyntax.self),
            let row = item.parent?.as(CodeBlockItemListSyntax.self)
        else { return nil }
        return (item, row, row.parent?.parent?.as(FunctionCallExprSyntax.self))
    }

    private var hasTwin: Bool {
        func likeness(of view: ExprSyntax?) -> [String]? {
            guard let view, view.totalLength.utf8Length <= Self.neighbourhoodLimit, let root = view.rootCall,
                let image = ([root] + root.descendants(FunctionCallExprSyntax.self)).last(where: {
                    $0.calleeName == "Image"
                }),
                let icon = image.arguments.first?.expression.literalText
            else { return nil }
            return [root.calleeName ?? "", icon]
        }
        guard let (item, row, _) = position, let index = row.index(of: item), let own = likeness(of: chain.whole)
        else { return false }
        return [row[..<index].last, row[index...].dropFirst().first].contains {
            likeness(of: $0?.expression) == own
        }
    }

    private var textsNearby: [NameCode] {
        let around = chain.whole.ancestors.compactMap { $0.as(FunctionCallExprSyntax.self) }.filter {
            $0.receiver == nil && $0.trailingClosure != nil
        }
        let calls: [FunctionCallExprSyntax] =
            around.prefix(2).last { $0.totalLength.utf8Length <= Self.neighbourhoodLimit }.map {
                [$0] + $0.descendants(FunctionCallExprSyntax.self)
            } ?? []
        // A picker's own texts are its options.
        let own: Set<FunctionCallExprSyntax> = Set(chain.whole.descendants(FunctionCallExprSyntax.self))
        return calls.filter { ["Text", "Section", "Label"].contains($0.calleeName) && !own.contains($0) }
            .compactMap(Self.constantTitle)
    }

    /// `$settings.isMuted` gives `isMuted`, and so does a binding that gets or sets that.
    private static func boundName(_ binding: ExprSyntax) -> String? {
        guard let call = binding.call else { return binding.lastName }
        if let read = only(call["get"]?.as(ClosureExprSyntax.self)?.statements)?.lastName { return read }
        guard case .set(let written, _)? = call["set"].flatMap({ ActionReader.steps(ofAction: $0).first }) else {
            return nil
        }
        return written
    }

    private var destination: String? {
        guard control?.kind == .navigationLink || control?.kind == .tab || callee == "tabItem", let call else {
            return nil
        }
        if let route = call["value"].flatMap(ActionReader.caseName) { return route }
        let page: ExprSyntax? =
            callee == "tabItem"
            ? call.receiver : call["destination"] ?? (call["label"] == nil ? nil : ExprSyntax(call.trailingClosure))
        let view: ExprSyntax? = Self.only(page?.as(ClosureExprSyntax.self)?.statements) ?? page
        return view?.rootCall?.calleeName
    }

    /// Nothing is declared between the control and the condition, so it can be tested at the control too.
    private var states: ControlClues.States? {
        if let choice = labelContent?.as(IfExprSyntax.self) {
            let names: [String] = leaves.compactMap { Self.iconName($0?.chain.rootCall?.arguments.first?.expression) }
            guard leaves.count == 2, names.count == 2, choice.conditions.count == 1,
                let test = choice.conditions.first?.condition.as(ExprSyntax.self)
            else { return nil }
            return Self.states(test.ternary == nil ? test.trimmedDescription : "(\(test.trimmed))", names[0], names[1])
        }
        let image: FunctionCallExprSyntax? =
            labelContent?.rootCall ?? (isModifier ? chain.root.rootCall : call)
        let icon = image?.arguments.first { argument in
            let label: String = argument.label?.text.lowercased() ?? (image?.calleeName == "Image" ? "image" : "")
            return ["system", "icon", "image", "symbol"].contains(where: label.hasPrefix)
        }
        guard let (condition, first, second) = icon?.expression.ternary, let firstName = Self.iconName(first),
            let secondName = Self.iconName(second)
        else { return nil }
        return Self.states(condition, firstName, secondName)
    }

    private static func states(_ condition: String, _ first: String, _ second: String) -> ControlClues.States? {
        let isMovable: Bool = !condition.contains(where: \.isNewline) && !condition.contains("$")
        return isMovable ? ControlClues.States(condition: condition, icons: (first, second)) : nil
    }

    private static func iconName(_ value: ExprSyntax?) -> String? {
        value?.literalText ?? value.flatMap(ActionReader.caseName)
    }

    /// The first text of the control's row, or the title of a `LabeledContent` or other view that holds nothing else.
    private var caption: NameCode? {
        guard case (_, let row, let container?)? = position,
            row.count <= Self.rowLimit, row.allSatisfy({ $0.expression != nil })
        else { return nil }
        let views: [ExprSyntax] = row.compactMap(\.expression)
        let rivals: Int = views.compactMap(\.rootCall?.calleeName).count {
            $0 == callee || $0 == "TextField" || KnownControl.named($0)?.kind.drawsItself == true
        }
        guard rivals == 1 else { return nil }
        if container.calleeName == "LabeledContent" { return Self.constantTitle(of: container) }
        guard container.calleeName == "HStack" || container.calleeName == "GridRow" else {
            let title: ExprSyntax? =
                container.positional
                ?? ["title", "caption", "label", "text", "name"].lazy.compactMap { container[$0] }.first
            return views.count == 1 && container.receiver == nil && title?.literalText?.isEmpty == false
                ? title.flatMap { NameCode($0) } : nil
        }
        let before = views.prefix { $0 != chain.whole }
        // Beside a slider or stepper, computed text is its value, and text after it is its unit.
        guard control?.kind != .slider, control?.kind != .stepper else {
            // "Less" before it and "More" after it are the ends of its range.
            let after: NameCode? = views.dropFirst(before.count + 1).first.flatMap(Self.firstText)
            if let after, after.reach != .scope, after.gist.first?.isUppercase == true,
                after.gist.count(where: \.isLowercase) > 2
            {
                return nil
            }
            return before.lazy.compactMap(Self.firstText).first.flatMap { text in
                let isTitle: Bool = ["title", "label"].contains { text.gist.lowercased().hasSuffix($0) }
                return isTitle || text.reach != .scope && text.gist.count(where: \.isLetter) > 3 ? text : nil
            }
        }
        // Text after a field is its unit too.
        return (before.isEmpty && control?.kind != .textField ? views[...] : before).lazy.compactMap(Self.firstText)
            .first
    }

    /// A picker that opens a section is read under that section's header, and so is a field that fills one.
    private var sectionHeader: NameCode? {
        guard case (let item, let rows, let section?)? = position, rows.first == item,
            control?.kind == .picker || control?.kind == .textField && rows.count == 1,
            section.calleeName == "Section",
            let header = section["header"].map(\.rootCall) ?? section, ["Section", "Text"].contains(header.calleeName)
        else { return nil }
        let title: NameCode? = Self.constantTitle(of: header)
        // The words behind an accessor may be unknown.
        if case .accessor? = title?.reach { return nil }
        return title
    }

    private static func constantTitle(of call: FunctionCallExprSyntax) -> NameCode? {
        call.positional.flatMap { NameCode($0) }.flatMap { $0.reach == .scope ? nil : $0 }
    }

    private static func firstText(in view: ExprSyntax) -> NameCode? {
        guard let call = view.rootCall else { return nil }
        switch call.calleeName {
        case "Text":
            // Formatted text shows the control's value, not its purpose.
            let isValue: Bool =
                call.positional?.is(StringLiteralExprSyntax.self) == true && call.positional?.literalText == nil
            // A screen's heading may share its row with a control that it does not name.
            if view.trimmedDescription.contains(/\.font\(\.(title|largeTitle)[.)]/) { return nil }
            return isValue || call["format"] != nil || call["style"] != nil ? nil : NameCode(ExprSyntax(call))
        case "Label": return constantTitle(of: call)
        case "VStack", "HStack":
            let inner = call.trailingClosure?.statements.prefix { $0.expression != nil }.compactMap(\.expression) ?? []
            return inner.lazy.compactMap { firstText(in: $0) }.first
        default: return nil
        }
    }
}
