import Foundation
import LabelTree

/// Damages bytes at random, in the same way in every run.
package struct Mutator {
    /// Set `CLEARLABEL_MUTATIONS` for a longer run.
    package static let rounds: Int =
        ProcessInfo.processInfo.environment["CLEARLABEL_MUTATIONS"].flatMap(Int.init) ?? 300

    private var state: Fingerprint = Fingerprint("mutations")

    package init() {}

    package mutating func number(below limit: Int) -> Int {
        state = state.adding(1)
        return Int(state.bits % UInt64(limit))
    }

    package mutating func mutated(_ original: [UInt8], alphabet: [UInt8]) -> [UInt8] {
        var bytes = original
        for _ in 0...number(below: 4) where !bytes.isEmpty {
            let place = number(below: bytes.count)
            switch number(below: 7) {
            case 0: bytes.removeLast(bytes.count - place)
            case 1, 2: bytes.removeSubrange(place..<min(bytes.count, place + 1 + number(below: 8)))
            case 3, 4: bytes.insert(alphabet[number(below: alphabet.count)], at: place)
            default: bytes[place] = alphabet[number(below: alphabet.count)]
            }
        }
        return bytes
    }
}
