import LabelTemplate
import LabelTree

/// Which candidates use which, judged by the names that they mention.
struct MentionGraph {
    struct Use {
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
        var targets = [[Int]](repeating: [], count: candidates.count)
        for (user, candidate) in candidates.enumerated() {
            for mention in mentions[user] {
                guard let named = byName[mention.name] else { continue }
                var meant = named.filter { !candidates[$0].isBody && candidates[$0].type?.path == candidate.type?.path }
                if meant.isEmpty {
                    meant =
                        isUnambiguous[mention.name] == true
                        ? named : named.filter { candidates[$0].type?.path == ["View"] }
                }
                for target in meant where target != user {
                    uses[target].append(Use(user: user, buildCondition: mention.buildCondition))
                    targets[user].append(target)
                }
            }
        }
        self.uses = uses
        let starts =
            candidates.indices.filter { uses[$0].isEmpty } + candidates.indices.filter { candidates[$0].isBody }
        order = Self.reversePostorder(from: starts + candidates.indices, targets: targets.map { $0.sorted() })
    }

    private static func reversePostorder(from starts: [Int], targets: [[Int]]) -> [Int] {
        var isVisited = [Bool](repeating: false, count: targets.count)
        var finished: [Int] = []
        for start in starts where !isVisited[start] {
            isVisited[start] = true
            var stack = [(node: start, next: 0)]
            while let (node, next) = stack.popLast() {
                guard next < targets[node].count else {
                    finished.append(node)
                    continue
                }
                stack.append((node, next + 1))
                let target = targets[node][next]
                if !isVisited[target] {
                    isVisited[target] = true
                    stack.append((target, 0))
                }
            }
        }
        return finished.reversed()
    }
}
