/// Those who do a list of jobs side by side. The compiler sees to it that the jobs share nothing unguarded.
package protocol Workers: Sendable {
    /// The results are in the items' order.
    func map<Item: Sendable, Result: Sendable>(_ items: [Item], _ work: @escaping @Sendable (Item) -> Result)
        -> [Result]
}

/// The caller's own thread.
package struct OneWorker: Workers {
    package init() {}

    package func map<Item, Result>(_ items: [Item], _ work: @Sendable (Item) -> Result) -> [Result] { items.map(work) }
}
