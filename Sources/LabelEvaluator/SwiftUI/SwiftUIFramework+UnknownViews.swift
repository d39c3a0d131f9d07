import LabelTemplate
import LabelTree

extension SwiftUIFramework {
    /// All that can be said of a view whose declaration was not found: what its type or its use shows.
    func node(ofUnknown unknown: Unknown, id: Fingerprint, written outer: Expr? = nil) -> Node {
        if let described = outsideComponent(ofUnknown: unknown) { return described }
        let written = outer ?? unknown.written
        let type = unknown.type?.bound
        let typeName = type?.simpleName ?? ""
        if SwiftUINames.pictures.contains(typeName) || unknown.call?.name == "swiftUIImage" { return picture(written) }
        if typeName == "Text" || type?.isString == true { return .text(Phrase(unknown: written.summary), nil) }
        if SwiftUINames.paints.contains(typeName) { return .shape(.color) }

        switch unknown.source {
        case .member(let base, let call)?:
            if let found = viewMember(call, ofUnknown: base) { return found }
        case .global(let call)? where call.isCalled && call.name.isCapitalised, .result(_, let call)?:
            let isDeclared = unknown.type.flatMap { index.resolve($0) }?.kind != nil
            var reason =
                isDeclared
                ? "no initialiser of \(call.name) fits the call" : "\(call.name) is not declared in this project"
            if call.name.isEmpty { reason = "\(written.summary) is not known" }
            return .group([.opaque(reason: reason)] + views(passedTo: call))
        case nil:
            if let declared = unknown.type.flatMap({ index.resolve($0) }), declared.kind == .structure,
                interpreter.isView(declared)
            {
                return node(of: Value(.unknown(unknown), id: id), ofType: declared, at: nil)
            }
        default: break
        }
        let root = unknown.written.rootName ?? ""
        if SwiftUINames.paints.contains(root) { return .shape(.color) }
        if root == "Image" { return picture(written) }
        // A style that is not followed is still given a label by each of its users.
        if unknown.written.summary == "configuration.label" { return .text(Phrase(unknown: written.summary), nil) }
        return .opaque(reason: "what \(written.summary) holds is not known")
    }

    func picture(_ written: Expr) -> Node {
        .image(ImageContent(.picture, name: nil, expression: written.summary), nil)
    }

    private func viewMember(_ call: Call, ofUnknown given: Value) -> Node? {
        // One style may draw itself by another's body.
        if call.name == "makeBody", case .configuration? = call["configuration"]?.kind {
            let isLabelStyle = call.frame.place.owner?.inherited.contains("LabelStyle") == true
            return isLabelStyle ? .label(title: .slot(.title), icon: .slot(.icon), nil) : .slot(.controlLabel)
        }
        let base = refined(given)
        if let unknown = base.unknown {
            if isOverloaded(call.name, on: .nothing, from: call.origin.file)
                || (call.isCalled && isOutsideView(unknown))
            {
                return node(of: modify(base, by: call))
            }
            // With one member of that name in all the project, the receiver's type is not in doubt.
            if let only = roots.onlyViewMember(named: call.name), let owner = only.owner, !only.member.isStatic {
                let typed = Value(unknown.typed(owner.declared(seenFrom: only.origin.file))).supplied(by: base.supplier)
                if unknown.type == nil, let found = interpreter.use([only], for: call, on: typed) {
                    return node(of: found)
                }
            }
        }
        guard call.arguments.contains(where: \.isTrailing) else { return nil }
        return .group([.opaque(reason: "what \(call.written.summary) holds is not known")] + views(passedTo: call))
    }

    /// Whether the value is `Type(…)` of an outside type, perhaps with modifiers.
    private func isOutsideView(_ unknown: Unknown) -> Bool {
        switch unknown.source {
        case .global(let call)?: call.isCalled && call.name.isCapitalised
        case .member(let base, let call)?:
            call.isCalled && (refined(base).unknown.map(isOutsideView) ?? isView(refined(base)))
        default: false
        }
    }
}
