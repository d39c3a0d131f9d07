import LabelTemplate
import LabelTree

/// Which candidates use which, judged by the names that they mention.
struct MentionGraph: Sendable {
    struct Use: Sendable {
        let user: Int
        let buildCondition: BuildCondition?
    }

    /// For each candidate, those that name it.
    let uses: [[Use]]
    /// Every candidate, users before what they use, as far as cycles allow.
    let order: [Int]

    init(_ candidates: [Candidate], by workers: some Workers) {
        var byName: [String: [Int]] = [:]
        for (position, candidate) in candidates.enumerated() { byName[candidate.name, default: []].append(position) }
        // A member's name is followed out of its type only if one type has it, or false edges would spoil the order.
        let isUnambiguous = byName.mapValues { named in
            named.allSatisfy { candidates[$0].isBody || candidates[$0].type?.path == candidates[named[0]].type?.path }
        }
        let names = NameSet(Array(byName.keys))
        let mentions = workers.map(candidates) { $0.mentions(among: names) }
        var uses = [[Use]](repeating: [], count: candidates.count)
        var used = [[Int]](repeating: [], count: candidates.count)
        for (user, candidate) in candidates.enumerated() {
            for mention in mentions[user] {
                guard let named = byName[mention.name] else { continue }
                var meant = named.filter { !candidates[$0].isBody && candidates[$0].type?.path == candidate.type?.path }
                if meant.isEmpty {
                    meant =
                        isUnambiguous[mention.name] == true
                        ? named : named.filter { candidates[$0].type?.path == ["View"] }
                }
                for other in meant where other != user {
                    uses[other].append(Use(user: user, buildCondition: mention.buildCondition))
                    used[user].append(other)
                }
            }
        }
        self.uses = uses
        let starts =
            candidates.indices.filter { uses[$0].isEmpty } + candidates.indices.filter { candidates[$0].isBody }
        order = Self.reversePostorder(from: starts + candidates.indices, used: used.map { $0.sorted() })
    }

    func focus(on files: Set<FileID>, among candidates: [Candidate]) -> Focus {
        var focus = Focus(files: files)
        var pending = candidates.indices.filter { files.contains(candidates[$0].file) }
        while let next = pending.popLast() {
            guard focus.declarations.insert(candidates[next].origin).inserted else { continue }
            focus.names.insert(candidates[next].name)
            pending += uses[next].map(\.user)
        }
        return focus
    }

    private static func reversePostorder(from starts: [Int], used: [[Int]]) -> [Int] {
        var isVisited = [Bool](repeating: false, count: used.count)
        var finished: [Int] = []
        for start in starts where !isVisited[start] {
            isVisited[start] = true
            var stack = [(node: start, next: 0)]
            while let (node, next) = stack.popLast() {
                guard next < used[node].count else {
                    finished.append(node)
                    continue
                }
                stack.append((node, next + 1))
                let other = used[node][next]
                if !isVisited[other] {
                    isVisited[other] = true
                    stack.append((other, 0))
                }
            }
        }
        return finished.reversed()
    }
}
