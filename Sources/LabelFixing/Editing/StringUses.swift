import LabelTemplate
internal import SwiftSyntax

/// The ways in which one file gets its wording.
struct StringUses {
    /// Literal keys, each with the code around it.
    private(set) var keys: [(key: String, lookUp: LookUp)] = []
    /// The literals in titles such as `manager.text("…")`, whose code could not be written elsewhere.
    private(set) var unwritableKeys: [String] = []
    /// Chains of names that may be accessors. One such as `.save` starts with an empty name.
    private(set) var accessors: [[String]] = []
    /// The tables that are named in wording such as `.trails(.title)`, in lower case.
    private(set) var calledTables: Set<String> = []

    private static let titled: Set<String> = Wordlist.set("Text Label Section navigationTitle accessibilityLabel help")

    init(in tree: SourceFileSyntax) {
        var pending: [Syntax] = [Syntax(tree)]
        while let node = pending.popLast() {
            if Self.isPreview(node) { continue }
            if let expression = node.as(ExprSyntax.self), read(expression) { continue }
            pending += node.children(viewMode: .sourceAccurate).filter { !$0.is(TokenSyntax.self) }
        }
    }

    /// Returns whether nothing more lies within it.
    private mutating func read(_ expression: ExprSyntax) -> Bool {
        if let key = expression.literalText {
            if let lookUp = Self.lookUp(around: expression) {
                if !key.isEmpty { keys.append((key, lookUp)) }
            } else if let call = Self.argument(expression)?.parent?.parent?.as(ExprSyntax.self),
                call.call?.receiver != nil, Self.isTitle(call)
            {
                unwritableKeys.append(key)
            }
            return true
        }
        var isWording: Bool { Self.isTitle(expression) || Self.argument(expression)?.label?.text == "localized" }
        if let callee = expression.as(FunctionCallExprSyntax.self)?.calledExpression.as(MemberAccessExprSyntax.self),
            callee.base == nil, isWording
        {
            calledTables.insert(callee.declName.baseName.text.lowercased())
        }
        guard expression.is(MemberAccessExprSyntax.self), let names = expression.names else { return false }
        if isWording || Self.isObjectsText(expression) || names[0].isNamedLikeAccessorType
            || names.starts(with: ["R", "string"])
        {
            accessors.append(names)
        }
        return true
    }

    private static func isPreview(_ node: Syntax) -> Bool {
        let macro: TokenSyntax? =
            node.as(MacroExpansionExprSyntax.self)?.macroName ?? node.as(MacroExpansionDeclSyntax.self)?.macroName
        let inherited: InheritedTypeListSyntax? = node.as(StructDeclSyntax.self)?.inheritanceClause?.inheritedTypes
        return macro?.text == "Preview"
            || inherited?.contains { $0.type.trimmedDescription == "PreviewProvider" } == true
    }

    private static func argument(_ value: ExprSyntax) -> LabeledExprSyntax? {
        value.parent?.as(LabeledExprSyntax.self).flatMap {
            $0.parent?.as(LabeledExprListSyntax.self)?.first == $0 ? $0 : nil
        }
    }

    private static func isTitle(_ value: ExprSyntax) -> Bool {
        guard let argument = argument(value), argument.label == nil,
            let callee = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calleeName
        else { return false }
        return titled.contains(callee) || KnownControl.named(callee) != nil
    }

    /// As in `label.text = …`, `setTitle(…)` or `title: …`.
    private static func isObjectsText(_ value: ExprSyntax) -> Bool {
        if let parts = value.parent?.as(ExprListSyntax.self), parts.count == 3, parts.last == value {
            return ["text", "title", "placeholder", "accessibilityLabel"].contains(parts.first?.lastName)
        }
        guard let argument = argument(value) else { return false }
        return argument.label?.text == "title"
            || argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calleeName == "setTitle"
    }

    private static func lookUp(around key: ExprSyntax) -> LookUp? {
        if let member = key.parent?.as(MemberAccessExprSyntax.self) {
            let name: String = member.declName.baseName.text
            guard name.isNamedLikeLookUp else { return nil }
            guard let call = member.parent?.as(FunctionCallExprSyntax.self) else {
                return LookUp(opening: "", closing: "." + name, form: .string, helper: name, bundle: .unknown)
            }
            let start = LookUp(opening: "", closing: ".\(name)(", form: .string, helper: name, bundle: .unknown)
            return start.taking(Array(call.arguments))
        }
        guard let first = argument(key), let list = first.parent?.as(LabeledExprListSyntax.self) else { return nil }
        let rest: [LabeledExprSyntax] = Array(list.dropFirst())
        let macro: String? = list.parent?.as(MacroExpansionExprSyntax.self)?.macroName.text
        let callee: ExprSyntax? = list.parent?.as(FunctionCallExprSyntax.self)?.calledExpression
        guard let name = macro ?? callee?.lastName else { return nil }
        switch (name, first.label?.text) {
        case ("Text", nil) where !rest.isEmpty:
            return LookUp(opening: "Text(", form: .text).taking(rest)
        case ("String", "localized"):
            return LookUp(opening: "String(localized: ", form: .string).taking(rest)
        case ("NSLocalizedString", nil):
            // Foundation's own needs a comment.
            let helper: String? = rest.contains { $0.label?.text == "comment" } ? nil : name
            return LookUp(opening: name + "(", form: .string, helper: helper).taking(rest)
        case (_, nil) where name.isNamedLikeLookUp && callee?.is(MemberAccessExprSyntax.self) != true:
            let opening: String = (macro == nil ? "" : "#") + name + "("
            return LookUp(opening: opening, form: .string, helper: name, bundle: .unknown).taking(rest)
        case (_, nil) where name.isNamedLikeLookUp && callee?.names == ["String", name]:
            return LookUp(opening: "String.\(name)(", form: .string, helper: name, bundle: .unknown).taking(rest)
        default:
            if isTitle(key) { return .bare }
            guard first.label == nil, callee?.is(DeclReferenceExprSyntax.self) == true, name.first?.isLowercase == true
            else { return nil }
            var call = LookUp(opening: name + "(", form: .string, helper: name, bundle: .unknown)
            call.needsProof = true
            return call.taking(rest)
        }
    }
}

extension LookUp {
    /// With the other arguments of its call. Nil where one of them could not be written elsewhere.
    fileprivate func taking(_ others: [LabeledExprSyntax]) -> LookUp? {
        var result: LookUp = self
        result.arguments = []
        for other in others {
            let (label, value) = (other.label?.text ?? "", other.expression)
            let code: String = value.trimmedDescription
            switch label {
            case "comment": result.arguments?.append(code == "\"\"" ? .fixed("comment: \"\"") : .comment)
            case "value", "defaultValue", "withDefaultValue": result.arguments?.append(.words(label: label))
            case "table" where value.literalText != nil, "tableName" where value.literalText != nil:
                result.table = value.literalText
                result.arguments?.append(.fixed("\(label): \(code)"))
            case "bundle" where code == "#bundle" || ["", "Bundle"].contains(value.names?.first):
                let isOwn: Bool = code == "#bundle" || value.lastName == "module"
                result.bundle = isOwn ? .own : value.lastName == "main" ? .main : .unknown
                result.arguments?.append(.fixed("bundle: \(code)"))
            default: return nil
            }
        }
        return result
    }
}
