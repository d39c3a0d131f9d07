import LabelTree

protocol MemoKey: Equatable {
    /// Equal for equal keys, and seldom for others.
    var digest: Fingerprint { get }
}

/// Results by key. One holds for a whole family of platforms, unless it depended on the device.
struct Memo<Key: MemoKey, Value> {
    private final class Entry {
        let key: Key
        let platform: Platform?
        let value: Value

        init(key: Key, platform: Platform?, value: Value) {
            self.key = key
            self.platform = platform
            self.value = value
        }
    }

    private var entries: [Fingerprint: [Entry]] = [:]

    func value(for key: Key, on platform: Platform, where fits: (Value) -> Bool = { _ in true }) -> (
        value: Value, variesWithDevice: Bool
    )? {
        let entry = entries[key.digest]?.first {
            ($0.platform ?? platform) == platform && fits($0.value) && $0.key == key
        }
        return entry.map { ($0.value, $0.platform != nil) }
    }

    mutating func store(_ value: Value, for key: Key, onlyOn platform: Platform?) {
        entries[key.digest, default: []].append(Entry(key: key, platform: platform, value: value))
    }
}

/// All that the nodes of a body depend on, apart from the platform.
struct Expansion: MemoKey {
    let identity: Fingerprint
    let typeSize: TypeSize
    let values: FrontEndValues?

    var digest: Fingerprint { identity }
}
