import LabelTree

// What only the tables can tell of a phrase: the keys behind its accessors, and whether the device matters.
extension StringTables {
    /// The phrase with a key for each accessor, and with the device on each key whose wording depends on it.
    /// An accessor of no key, or of several, becomes text of unknown wording.
    package func binding(_ phrase: Phrase, to device: Platform) -> (phrase: Phrase, variesByDevice: Bool) {
        var variesByDevice: Bool = false
        func bound(_ phrase: Phrase) -> Phrase {
            changedByBinding(phrase) ? Phrase(phrase.parts.flatMap(parts)) : phrase
        }
        func parts(for part: Phrase.Part) -> [Phrase.Part] {
            guard case .localized(var key) = part else { return [part] }
            (key.arguments, key.fallback) = (key.arguments.map(bound), bound(key.fallback))
            if let accessor = key.accessor {
                guard let match = match(of: accessor, in: key) else { return key.fallback.parts }
                key = match.applied(to: key)
            }
            if dependsOnDevice(key) { (key.scope.device, variesByDevice) = (device, true) }
            return [.localized(key)]
        }
        let result: Phrase = bound(phrase)
        return (result, variesByDevice)
    }

    private func changedByBinding(_ phrase: Phrase) -> Bool {
        phrase.parts.contains { part in
            guard case .localized(let key) = part else { return false }
            return key.accessor != nil || dependsOnDevice(key) || key.arguments.contains(where: changedByBinding)
                || key.arguments.isEmpty && changedByBinding(key.fallback)
        }
    }

    private func dependsOnDevice(_ key: LocalizedKey) -> Bool {
        for table in candidates(in: key.scope) {
            if let varies = table.overviewIgnoringFaults.keys[key.key] { return varies }
        }
        return false
    }
}
