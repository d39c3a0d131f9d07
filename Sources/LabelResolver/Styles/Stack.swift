import LabelTree

/// A stack that is cheap to copy, since every view gets a copy.
struct Stack<Entry>: Sequence {
    private final class Link {
        let entry: Entry
        let rest: Link?
        let identity: Fingerprint?
        let count: Int

        init(entry: Entry, rest: Link?, identity: Fingerprint?) {
            self.entry = entry
            self.rest = rest
            self.identity = identity
            count = (rest?.count ?? 0) + 1
        }
    }

    private var link: Link?

    var top: Entry? { link?.entry }
    var count: Int { link?.count ?? 0 }

    /// Nil when an entry has no identity, which rules out memoising.
    var identity: Fingerprint? {
        guard let link else { return Fingerprint() }
        return link.identity
    }

    mutating func push(_ entry: Entry, identity entryIdentity: Fingerprint? = nil) {
        link = Link(entry: entry, rest: link, identity: entryIdentity.flatMap { identity?.adding($0) })
    }

    mutating func pop() -> Entry? {
        defer { link = link?.rest }
        return link?.entry
    }

    /// From the top down.
    func makeIterator() -> some IteratorProtocol<Entry> { sequence(state: self) { $0.pop() } }
}
