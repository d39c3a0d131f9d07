import LabelTree
internal import SwiftSyntax

/// The Swift expression that makes a control, or that gets one from a factory. Its name is set right after it.
struct CreationSite: ObjectSite {
    let site: ControlSite
    let kind: ObjectControl.Kind
    let toolkit: Toolkit
    /// Whether the expression is known to give no optional.
    let isNeverNil: Bool

    private var expression: ExprSyntax { site.chain.root }
    private var lines: LineLayout { site.fragment.lines }

    /// The `let` or `var` whose whole value it is.
    private var binding: PatternBindingSyntax? {
        expression.parent?.as(InitializerClauseSyntax.self)?.parent?.as(PatternBindingSyntax.self)
    }

    /// What it is assigned to, where that is all of a statement.
    private var target: ExprSyntax? {
        guard let list = expression.parent?.as(ExprListSyntax.self), case let parts = Array(list), parts.count == 3,
            parts[1].is(AssignmentExprSyntax.self), parts[2] == expression,
            list.parent?.parent?.is(CodeBlockItemSyntax.self) == true, !parts[0].is(DiscardAssignmentExprSyntax.self)
        else { return nil }
        return parts[0]
    }

    private var holder: String? { binding?.pattern.trimmedDescription ?? target?.trimmedDescription }

    var clues: ControlClues {
        var clues = ControlClues()
        let members = expression.ancestors.compactMap { $0.as(PatternBindingSyntax.self)?.pattern.trimmedDescription }
        let names: [String] = ([target?.lastName].compactMap { $0 } + members).map { name in
            let ending: String? = ["BarButtonItem", "ButtonItem", "BarItem", "Item", "BarButton"].first(
                where: name.hasSuffix)
            return ending.map { name.dropLast($0.count) + "Button" } ?? name
        }
        clues.owner = names.first { $0.hasSuffix("Button") && !["left", "right"].contains(where: $0.hasPrefix) }
        let added: FunctionCallExprSyntax? = site.fragment.addedTargets[holder]?.first {
            $0.position > expression.position
        }
        let selector = [expression.call, added].compactMap { $0?["action"]?.as(MacroExpansionExprSyntax.self) }.first
        if let name = selector?.arguments.first?.expression.lastName { clues.steps = [.call(name)] }
        clues.caption = holder.flatMap { site.fragment.value(assignedTo: $0 + ".toolTip") }.flatMap { NameCode($0) }
            .flatMap {
                $0.reach == .scope || Wordlist.isExplanation($0.gist) ? nil : $0
            }
        return clues
    }

    func naming(_ name: LocalisedName) throws(Obstacle) -> [TextEdit] {
        guard staysTrue(name.code) else {
            throw Obstacle("it would be named once, when it is made; set this name wherever its state changes")
        }
        let range: Range<Int> = site.fragment.range(of: expression)
        guard let statement = expression.ancestors.compactMap({ $0.as(CodeBlockItemSyntax.self) }).first else {
            throw Obstacle("its code has no place where a name is sure to build")
        }
        let whole: Range<Int> = site.fragment.range(of: statement)
        let (indent, lineBreak) = (lines.indent(at: whole.lowerBound), lines.lineBreak(at: whole.lowerBound))
        // The fragment is one member, so a declaration at its top is a property.
        let isProperty: Bool = binding != nil && statement.parent?.parent?.is(SourceFileSyntax.self) == true
        let end: Int = site.fragment.range(of: statement.item).upperBound
        if let holder, !isProperty, end == range.upperBound, let receiver = receiver(holder) {
            let isAlone: Bool = lines.startsLine(whole.lowerBound) && lines.endsCode(whole.upperBound)
            let added = try kind.statements(giving: name, to: receiver, in: toolkit).map {
                (isAlone ? lineBreak + indent : "; ") + $0
            }
            return [
                TextEdit(
                    inserting: added.joined(), at: isAlone ? lines.end(ofLineAt: whole.upperBound) : end)
            ]
        }
        let isReturned: Bool = expression.parent?.is(ReturnStmtSyntax.self) == true
        let isImplicit: Bool = expression.call?.calledExpression.names?.first == ""
        guard isNeverNil, !isImplicit || binding?.typeAnnotation != nil, !expression.description.contains("\"\"\""),
            let local = [kind.control == .button ? "button" : "control", "made"].first(where: { word in
                !expression.root.tokens(viewMode: .sourceAccurate).contains { $0.text == word }
            })
        else { throw Obstacle("it has no variable through which a name could be set") }
        let isLastStatement: Bool = isReturned && lines.startsLine(whole.lowerBound)
        let margin: String = lineBreak + lines.indent(at: range.lowerBound)
        let inner: String = margin + (isLastStatement ? "" : lines.step(at: whole.lowerBound))
        let rest: String = try (kind.statements(giving: name, to: local, in: toolkit) + ["return \(local)"]).map {
            inner + $0
        }.joined()
        guard !isLastStatement else {
            return [
                TextEdit(whole.lowerBound..<range.lowerBound, "let \(local) = "),
                TextEdit(inserting: rest, at: range.upperBound),
            ]
        }
        // Outside a lazy property, `self` in a closure would not build.
        let isLazy: Bool = statement.tokens(viewMode: .sourceAccurate).contains { $0.text == "lazy" }
        // At the start of a statement, a closure would trail the line before.
        guard
            !isProperty || isLazy
                || !expression.tokens(viewMode: .sourceAccurate).contains(where: { $0.text == "self" }),
            whole.lowerBound < range.lowerBound || statement.parent?.as(CodeBlockItemListSyntax.self)?.count == 1
        else {
            throw Obstacle("it has no variable through which a name could be set")
        }
        return [
            TextEdit(
                inserting:
                    "{\(inner)let \(local)\(isImplicit ? binding?.typeAnnotation?.trimmedDescription ?? "" : "") = ",
                at: range.lowerBound)
        ]
            + lines.starts(in: range).map { TextEdit(inserting: lines.step(at: whole.lowerBound), at: $0) }
            + [TextEdit(inserting: rest + margin + "}()", at: range.upperBound)]
    }

    /// UIKit and AppKit do not run this code again. A name may read only the state from which the control is made.
    private func staysTrue(_ name: NameCode) -> Bool {
        guard name.reach == .scope, let reads = StateReads(of: name) else { return true }
        let made = Set(expression.tokens(viewMode: .sourceAccurate).map(\.text))
        guard reads.hasChoice else {
            let parameters = expression.root.descendants(FunctionParameterSyntax.self).map {
                ($0.secondName ?? $0.firstName).text
            }
            return reads.names.isSubset(of: made.union(parameters))
        }
        let own: String? = holder?.split { $0 == "." || $0 == "?" }.last.map(String.init)
        let changes: [String] = ["", "?"].flatMap { mark in
            [".image", ".setImage", ".isSelected", ".state", ".configuration"].map { (own ?? "") + mark + $0 }
        }
        return !reads.names.isEmpty && reads.names.isSubset(of: made)
            && (own == nil || !changes.contains(where: site.fragment.fileMentions))
    }

    /// The holder, with a question mark if it is optional. Nil where that cannot be told.
    private func receiver(_ holder: String) -> String? {
        guard holder.allSatisfy({ $0.isLetter || $0.isNumber || "_.?".contains($0) }) else { return nil }
        if let type = binding?.typeAnnotation?.type { return type.is(OptionalTypeSyntax.self) ? holder + "?" : holder }
        if binding != nil, isNeverNil { return holder }
        if holder.hasSuffix("BarButtonItem"), holder.contains("navigationItem") { return holder + "?" }
        return [holder + "?", holder].first(where: site.fragment.receivers.contains)
    }
}
