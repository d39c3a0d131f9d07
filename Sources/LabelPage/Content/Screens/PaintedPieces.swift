import LabelAnalysis
import LabelRender
import LabelResolver
import LabelTree

/// What the screens of one transcript share, so that it is painted once.
final class PaintedPieces {
    /// All that a stop's item in a transcript is made from.
    struct Speech: Hashable {
        let kind: Stop.Kind
        let place: Origin?
        let phrases: [Phrase?]
        let nameSources: [NameSource]
        let flags: [Bool]
        let findings: [LocatedFinding.Identity]

        init(_ stop: Stop, findings: [LocatedFinding]) {
            (kind, place, self.findings) = (stop.kind, stop.place, findings.map(\.identity))
            phrases = stop.states.map(\.likelyName?.phrase) + [stop.value, stop.hint]
            nameSources = stop.states.map(\.nameSource)
            flags = [stop.isSelected, stop.isDisabled, stop.hasMoreStates] + stop.states.map(\.isNamed)
        }
    }

    var items: [Speech: Variants.Fragment] = [:]
    /// By control, which belongs to one platform.
    var drawings: [ObjectIdentifier: Markup] = [:]
}
