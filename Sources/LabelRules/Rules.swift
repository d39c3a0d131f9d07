import LabelResolver
import LabelTree

package enum Rules {
    /// In order of precedence.
    private static let controlRules: [any ControlRule] = [
        UnnamedControl(), IconOnlyTab(), IconOnlyPrimaryAction(), IconOnlyToolbarItem(), IconOnlyControl(),
    ]

    package static var all: [any Rule] { controlRules }

    /// The findings over all platforms, one for each place and cause.
    package static func findings(in inventories: [Inventory]) -> [Finding] {
        elementsByPlace(in: inventories).compactMap(firstFinding)
    }

    private static func elementsByPlace(in inventories: [Inventory]) -> [[Element]] {
        var groups: [[Element]] = []
        var indices: [Origin: Int] = [:]
        for element in inventories.flatMap(\.elements) where !element.uses.isEmpty {
            if let index = element.place.flatMap({ indices[$0] }) {
                groups[index].append(element)
            } else {
                if let place = element.place { indices[place] = groups.count }
                groups.append([element])
            }
        }
        return groups
    }

    private static func firstFinding(among elements: [Element]) -> Finding? {
        for rule in controlRules {
            let faults = elements.flatMap { element in
                element.uses.compactMap { use in rule.check(use, on: element.platform).map { (element, use, $0) } }
            }
            let severity = faults.map { $0.2.level ?? rule.level }.max()
            guard let severity,
                let (element, use, fault) = faults.first(where: { $0.2.level ?? rule.level == severity })
            else { continue }
            let definitions = Set(faults.compactMap(\.0.origin)).filter { $0 != element.place }.sorted()
            return Finding(
                rule: rule.id, severity: severity, place: element.place, message: fault.message, advice: fault.advice,
                appearance: use.appearance, role: element.role, platforms: Set(faults.map(\.0.platform)).sorted(),
                related: definitions.map { Finding.Related(place: $0, message: "the control is built here") })
        }
        return nil
    }
}
