extension Array {
    /// In the order of their first members. A member without a key stands alone.
    package func grouped<Key: Hashable>(by key: (Element) -> Key?) -> [[Element]] {
        var groups: [[Element]] = []
        var indices: [Key: Int] = [:]
        for member in self {
            let key: Key? = key(member)
            if let index = key.flatMap({ indices[$0] }) {
                groups[index].append(member)
            } else {
                if let key { indices[key] = groups.count }
                groups.append([member])
            }
        }
        return groups
    }
}
