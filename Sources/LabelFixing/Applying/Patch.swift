extension FileChange {
    /// Of the stored bytes, for `git apply` or `patch -p1` in the project's root.
    package var patch: [UInt8] { Patch.of(path, from: old, to: new) }
}

package enum Patch {
    private typealias Line = ArraySlice<UInt8>

    private static let context: Int = 3

    /// A unified diff. It has no `diff --git` line, with which Git would look for the paths from the repository's top.
    package static func of(_ path: String, from old: [UInt8], to new: [UInt8]) -> [UInt8] {
        let rows: [(sign: Character, line: Line)] = Self.rows(from: Self.lines(old), to: Self.lines(new))
        var hunks: [Range<Int>] = []
        for index in rows.indices where rows[index].sign != " " {
            let reach = (index - Self.context..<index + Self.context + 1).clamped(to: rows.indices)
            let start: Int? = hunks.last?.upperBound ?? -1 >= reach.lowerBound ? hunks.popLast()?.lowerBound : nil
            hunks.append((start ?? reach.lowerBound)..<reach.upperBound)
        }
        var bytes = Array("--- \(Self.quoted("a/" + path))\n+++ \(Self.quoted("b/" + path))\n".utf8)
        for hunk in hunks {
            let sides: [String] = ["+", "-"].map { (other: Character) in
                "\(rows[..<hunk.lowerBound].count { $0.sign != other } + 1),\(rows[hunk].count { $0.sign != other })"
            }
            bytes += "@@ -\(sides[0]) +\(sides[1]) @@\n".utf8
            for (sign, line) in rows[hunk] {
                bytes += Array(sign.utf8) + line
                if line.last != 0x0A { bytes += "\n\\ No newline at end of file\n".utf8 }
            }
        }
        return bytes
    }

    /// Each with its line feed. A carriage return is part of the line, as it is to Git.
    private static func lines(_ bytes: [UInt8]) -> [Line] {
        let pieces: [Line] = bytes.split(separator: 0x0A, omittingEmptySubsequences: false)
        return pieces.map { bytes[$0.startIndex..<min($0.endIndex + 1, bytes.count)] }.filter { !$0.isEmpty }
    }

    private static func rows(from old: [Line], to new: [Line]) -> [(sign: Character, line: Line)] {
        var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        var rows: [(sign: Character, line: Line)] = []
        var (left, right) = (0, 0)
        while left < old.count || right < new.count {
            let sign: Character = removed.contains(left) ? "-" : inserted.contains(right) ? "+" : " "
            rows.append((sign, sign == "+" ? new[right] : old[left]))
            if sign != "+" { left += 1 }
            if sign != "-" { right += 1 }
        }
        return rows
    }

    /// In the manner of C where need be. A tab ends a name that holds spaces.
    private static func quoted(_ name: String) -> String {
        func isPlain(_ byte: UInt8) -> Bool { (0x20..<0x7F).contains(byte) && byte != 0x22 && byte != 0x5C }
        guard !name.utf8.allSatisfy(isPlain) else { return name.contains(" ") ? name + "\t" : name }
        let escaped: [String] = name.utf8.map { byte in
            isPlain(byte) ? String(Unicode.Scalar(byte)) : "\\" + ("00" + String(byte, radix: 8)).suffix(3)
        }
        return "\"\(escaped.joined())\""
    }
}
