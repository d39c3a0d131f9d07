internal import SwiftSyntax

// Edits that give a control a `Label`.
extension SiteEditor {
    private static let showingBoth: String = ".labelStyle(.titleAndIcon)"

    /// Turns the control's picture into a `Label`.
    /// - Parameter forcesTitle: Whether to ask for the title where the container would hide it. The style goes on the
    ///   label, so that it does not reach a menu's items.
    func makingLabel(_ name: NewName, forcesTitle: Bool) -> [TextEdit]? {
        guard canLabel(forcesTitle: forcesTitle), mayChangeType else { return nil }
        if site.title?.isBlankLiteral == true {
            guard let title = replacingBlankTitle(with: code(name)) else { return nil }
            return forcesTitle ? forcingTitle().map { Self.merged(title + $0) } : title
        }
        guard site.title == nil, site.label?.is(ClosureExprSyntax.self) == true, let content = site.labelContent
        else { return nil }
        let images: [ControlSite.ImageLeaf] = site.leaves.compactMap { $0 }
        let parts: [[TextEdit]?] =
            images.isEmpty
            ? [wrapping(content, code(name), forcesTitle: forcesTitle)]
            : images.map { labelling($0.chain, code(name, in: $0.branch), forcesTitle: forcesTitle) }
        return parts.contains(nil) ? nil : Self.merged(parts.flatMap { $0 ?? [] })
    }

    /// Shows the name of a control that has one but draws only its icon.
    func showingTitle(forcesTitle: Bool) -> [TextEdit]? {
        guard canLabel(forcesTitle: forcesTitle), mayChangeType else { return nil }
        guard let title = site.title else {
            guard site.leaves.count == 1, site.leaves[0] != nil, let name = site.authoredName,
                let spoken = site.modifier("accessibilityLabel"), spoken.arguments.count == 1
            else { return nil }
            let label: [TextEdit]? = labelling(
                site.leaves[0]?.chain, name, forcesTitle: forcesTitle,
                dropping: site.chain["accessibilityLabel"] == nil ? spoken : nil)
            guard site.chain["accessibilityLabel"] != nil else { return label.map(Self.merged) }
            return removing(spoken).flatMap { removal in label.map { Self.merged($0 + [removal]) } }
        }
        guard !title.isBlankLiteral else { return nil }
        guard let style = site.modifier("labelStyle") ?? styleOfStack else { return forcesTitle ? forcingTitle() : nil }
        guard let argument = style.positional, argument.lastName == "iconOnly" else { return nil }
        return forcesTitle ? [TextEdit(range(of: argument), ".titleAndIcon")] : removing(style).map { [$0] }
    }

    /// A label style on the stack that holds the control.
    private var styleOfStack: FunctionCallExprSyntax? {
        let stack: FunctionCallExprSyntax? = site.chain.whole.ancestors.lazy.compactMap {
            $0.as(FunctionCallExprSyntax.self)
        }.first
        return stack.flatMap {
            $0.calleeName?.hasSuffix("Stack") == true ? ModifierChain(after: ExprSyntax($0))["labelStyle"] : nil
        }
    }

    /// Whether each image of the label is a plain symbol, for which a `Label` has a short form.
    var hasOnlyPlainSymbols: Bool {
        site.leaves.allSatisfy { $0?.chain.links.isEmpty == true && $0?.chain.rootCall?["systemName"] != nil }
    }

    /// Whether the control is cut to a fixed width or a circle, in which a title would not fit.
    var hasFixedShape: Bool {
        site.chain.links.contains { link in
            let argument: String = link.call?.positional?.trimmedDescription.lowercased() ?? ""
            return link.name == "frame" && link.call?["width"] != nil
                || ["clipShape", "buttonBorderShape"].contains(link.name) && argument.firstRange(of: "circle") != nil
        }
    }

    private func canLabel(forcesTitle: Bool) -> Bool { dialect.hasLabels && (dialect.hasTitleAndIcon || !forcesTitle) }

    private func forcingTitle() -> [TextEdit]? {
        guard site.modifier("labelStyle") == nil else { return nil }
        let point: ExprSyntax? = site.labelContent.map { ModifierChain(endingIn: $0).root } ?? site.chain.insertionPoint
        return point.map { [adding(Self.showingBoth, after: $0)] }
    }

    /// The short form where the image is a plain symbol, and else the image as it stands for the icon.
    private func labelling(
        _ image: ModifierChain?, _ name: NameCode, forcesTitle: Bool, dropping spoken: FunctionCallExprSyntax? = nil
    ) -> [TextEdit]? {
        guard let image, let call = image.rootCall, name.form != .unknown else { return nil }
        let isStyledOnly: Bool = image.links.allSatisfy {
            $0.position == .styling || $0.call != nil && $0.call == spoken
        }
        guard isStyledOnly, name.form != .text, call.arguments.count == 1, let argument = call.arguments.first?.label,
            argument.text == "systemName", !call.trimmed.hasComment
        else { return spoken == nil ? wrapping(image.whole, name, forcesTitle: forcesTitle) : nil }
        var edits: [TextEdit] = [
            TextEdit(range(of: call.calledExpression), dialect.type("Label")),
            TextEdit(range(of: argument), "\(name.code), systemImage"),
        ]
        if forcesTitle { edits.append(adding(Self.showingBoth, after: image.root)) }
        guard let spoken else { return edits }
        return removing(spoken).map { edits + [$0] }
    }

    private func wrapping(_ icon: ExprSyntax, _ name: NameCode, forcesTitle: Bool) -> [TextEdit]? {
        guard name.form != .unknown else { return nil }
        let span: Range<Int> = range(of: icon)
        let (label, text) = (dialect.type("Label"), name.asText(dialect.type("Text")))
        let inner: [Int] = lines.starts(in: span)
        guard lines.startsLine(span.lowerBound), lines.endsCode(span.upperBound) else {
            guard inner.isEmpty else { return nil }
            return [
                TextEdit(inserting: "\(label) { \(text) } icon: { ", at: span.lowerBound),
                TextEdit(inserting: " }" + (forcesTitle ? Self.showingBoth : ""), at: span.upperBound),
            ]
        }
        // Indenting would change a literal of several lines.
        guard !icon.tokens(viewMode: .sourceAccurate).contains(where: { $0.tokenKind == .multilineStringQuote })
        else { return nil }
        let line: String = lines.lineBreak(at: span.lowerBound) + lines.indent(at: span.lowerBound)
        let step: String = lines.step(at: span.lowerBound)
        let opening = "\(label) {\(line)\(step)\(text)\(line)} icon: {\(line)\(step)"
        let closing: String = line + "}" + (forcesTitle ? line + Self.showingBoth : "")
        return [TextEdit(inserting: opening, at: span.lowerBound)] + inner.map { TextEdit(inserting: step, at: $0) }
            + [TextEdit(inserting: closing, at: lines.end(ofLineAt: span.upperBound))]
    }
}
