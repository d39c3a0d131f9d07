// Postponed code is parsed by the one thread that needs it, while others wait or idle. These let a thread with time
// to spare do that beforehand. They change no result.
extension FileTemplate {
    private var allMembers: some Sequence<Member> { (types.map(\.members) + [globals]).joined() }

    /// The names that bodies and helper views mention, apart from their handlers.
    package var viewMentions: [String] {
        allMembers.flatMap { member -> [String] in
            guard !member.isPostponed, case .constrained? = member.type else { return [] }
            return member.code.mentions.map(\.name)
        }
    }

    /// Lowers the postponed members with these names, and those that they lead to in this file.
    package func lowerMembers(named names: NameSet, until shouldStop: () -> Bool = { false }) {
        var wanted: NameSet = names
        var waiting: [Member] = allMembers.filter { $0.isPostponed && $0.storage.postponed?.lowered == nil }
        // Few members are further from a view than this.
        for _ in 0..<3 {
            let boundary: Int = waiting.partition { wanted.contains($0.name) }
            for member in waiting[boundary...] where !shouldStop() {
                for mention in member.code.mentions { wanted.insert(mention.name) }
            }
            waiting.removeSubrange(boundary...)
        }
    }

    /// How many members and closures have yet to be lowered.
    package var postponedCount: Int {
        allMembers.reduce(0) { count, member in
            guard let postponed = member.storage.postponed else {
                return count + member.code.handlers.count { $0.lowered == nil }
            }
            return count + (postponed.lowered == nil ? 1 : 0)
        }
    }
}
