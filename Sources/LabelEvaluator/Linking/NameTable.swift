import LabelTree

/// A dictionary by name. The evaluator looks names up several times for each expression, and hashing a string anew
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

/// A set of names, for the same reason.
struct NameSet: ExpressibleByArrayLiteral, Sendable {
    private var keys: Set<Fingerprint>

    init(_ names: some Sequence<String>) { keys = Set(names.lazy.map(Fingerprint.init)) }
    init(arrayLiteral names: String...) { self.init(names) }

    func contains(_ name: String) -> Bool { keys.contains(Fingerprint(name)) }
    func contains(_ call: Call) -> Bool { keys.contains(call.key) }

    mutating func insert(_ name: String) { keys.insert(Fingerprint(name)) }

    func union(_ other: NameSet) -> NameSet {
        var result = self
        result.keys.formUnion(other.keys)
        return result
    }
}
