import LabelTree

/// The controls in a view, in order, leaving aside those in lists and in what the view presents.
package struct ControlSet {
    package struct Member: Sendable {
        package let control: ResolvedControl
        /// What must hold for the control to be drawn.
        package internal(set) var conditions: [Condition] = []
        /// The outermost call that leads to it.
        package internal(set) var call: Origin?
        /// In a stack of its own, so no neighbour of the controls outside that stack.
        var isNested: Bool = false
        /// In an accessibility element or container, which takes a label for itself.
        var isShielded: Bool = false
        var isRepeated: Bool = false

        package func canShow(with other: Member, when more: [Condition] = []) -> Bool {
            Assumptions.none.adding(contentsOf: conditions + other.conditions + more) != nil
        }
    }

    /// More than any row holds. Without a bound, views that double at each level would give billions.
    private static let memberLimit: Int = 64

    private(set) var members: [Member] = []
    var hasText: Bool = false

    init(hasText: Bool = false) { self.hasText = hasText }

    init(_ control: ResolvedControl) { members = [Member(control: control)] }

    /// The name that a label on the view gives, if several controls that take it can be on the screen at once.
    var sharedLabel: Words? {
        let renamed = members.filter { member in
            !member.isShielded && member.control.appearances.contains { $0.nameSource == .accessibilityLabel }
        }
        // A field and its stepper are two ways to set one value.
        if renamed.count == 2, Set(renamed.map(\.control.facts.kind)) == [.textField, .stepper] { return nil }
        let areSeveral = renamed.indices.contains { index in
            renamed[index].isRepeated || renamed[..<index].contains { $0.canShow(with: renamed[index]) }
        }
        return areSeveral ? renamed[0].control.appearances.first { $0.nameSource == .accessibilityLabel }?.name : nil
    }

    /// In place where it can be, since a set passes through every view around its controls.
    consuming func changing(_ change: (inout Member) -> Void) -> ControlSet {
        for index in members.indices { change(&members[index]) }
        return self
    }

    mutating func add(_ other: ControlSet) {
        hasText = hasText || other.hasText
        guard !other.members.isEmpty else { return }
        if members.isEmpty {
            members = other.members
            return
        }
        members += other.members.prefix(Self.memberLimit - members.count)
    }
}
