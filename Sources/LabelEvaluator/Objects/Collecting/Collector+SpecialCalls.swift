import LabelTemplate
import LabelTree

// The calls of UIKit and AppKit that make a view, change its traits or place it, and are no initialiser or setter.
extension Collector {
    /// Returns whether that is all there is to the call.
    func noteToolkitCall(_ callee: Expr, _ use: MemberUse, expecting type: TypeName?) -> Bool {
        guard let name = callee.memberName else { return false }
        switch name {
        case "systemButton" where use["with"] != nil || use["primaryAction"] != nil:
            let button: ViewObject = make(KnownClass.named("UIButton"), use)
            write(use["with"], to: .image, of: button, use)
            if let action = use["primaryAction"] {
                give(action, as: .action, to: button, at: use.origin, in: use.surroundings)
            }
            graph.add(button, to: use.result)
        case "insert", "formUnion", "update", "remove", "subtract":
            guard use.base?.memberName == "accessibilityTraits", let term = use.arguments.first?.term else {
                return false
            }
            var holder: Cell? = use.surroundings.pass.receiver
            if case .member(let owner?, _, _, _)? = use.base { holder = objects(in: owner, use.surroundings) }
            let change = Write(
                content: .code(term), origin: use.origin, surroundings: use.surroundings,
                isRemoval: name == "remove" || name == "subtract")
            graph.forEach(in: holder) { $0.writes[.traits, default: []].append(change) }
        case "constraint": noteOrder(use)
        case "CellRegistration", "SupplementaryRegistration":
            let mentioned: [Mention] = use.surroundings.pass.declaration.member.mentions
            let row: TypeInfo? = mentioned.lazy.compactMap { self.rowClass(named: $0.name, use.surroundings) }.first
            invoke(use.arguments.last?.cell, with: [rows(of: row, "UICollectionViewListCell", use)], into: nil)
        case _ where name.hasPrefix("dequeue"):
            let named: [String?] = use.arguments.map { argument in
                if case .member(let type?, "self", _, _)? = argument.term?.expression { type.memberName } else { nil }
            }
            let row: TypeInfo? = (named + [type?.simpleName]).lazy.compactMap {
                self.rowClass(named: $0, use.surroundings)
            }.first
            // An app's own helper may say which class it gives.
            guard row != nil || code.byName[name] == nil || name.hasPrefix("dequeueReusable") else { return false }
            graph.join(rows(of: row, "UITableViewCell", use), into: use.result)
        default: return false
        }
        return true
    }

    /// The project's class of cell, header or footer of this name.
    func rowClass(named name: String?, _ surroundings: Surroundings) -> TypeInfo? {
        guard let name, name.isCapitalised, let found = code.objectClass(named: name, from: surroundings.place) else {
            return nil
        }
        return found.known?.isRow == true ? found.type : nil
    }

    private func rows(of type: TypeInfo?, _ plainClass: String, _ use: MemberUse) -> Cell {
        if let type { return likelyInstances(of: type, for: use.surroundings.pass.owner) }
        let plain: ViewObject = make(KnownClass.named(plainClass), use)
        plain.isGuessed = true
        return graph.cell(holding: plain)
    }

    /// `title.topAnchor.constraint(equalTo: icon.bottomAnchor)` puts the icon before the title.
    private func noteOrder(_ use: MemberUse) {
        guard case .member(let own?, let edge, _, _)? = use.base,
            case .member(let other?, let otherEdge, _, _)? = use.arguments.first?.term?.expression
        else { return }
        let starts: [String: String] = [
            "topAnchor": "bottomAnchor", "leadingAnchor": "trailingAnchor", "leftAnchor": "rightAnchor",
        ]
        guard starts[edge] == otherEdge || starts[otherEdge] == edge else { return }
        let (first, second): (Expr, Expr) = starts[edge] == otherEdge ? (other, own) : (own, other)
        guard let earlier = objects(in: first, use.surroundings) else { return }
        graph.forEach(in: objects(in: second, use.surroundings)) { $0.predecessors.append(earlier) }
    }
}
