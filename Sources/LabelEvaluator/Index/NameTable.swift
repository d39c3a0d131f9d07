import LabelTemplate
import LabelTree

/// A dictionary by name. The interpreter looks names up several times for each expression, and hashing a string anew
/// each time would be a good part of its work.
struct NameTable<Value> {
    private var entries: [Fingerprint: Value] = [:]

    var values: some Collection<Value> { entries.values }

    subscript(key: Fingerprint) -> Value? { entries[key] }

    subscript(name: String) -> Value? {
        get { entries[Fingerprint(name)] }
        set { entries[Fingerprint(name)] = newValue }
    }

    mutating func append<Element>(_ element: Element, to name: String) where Value == [Element] {
        entries[Fingerprint(name), default: []].append(element)
    }
}

extension NameSet {
    func contains(_ call: Call) -> Bool { contains(call.key) }
}
