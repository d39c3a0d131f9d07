import LabelTree

/// What a piece of a label shows and says in one of its states.
package struct Reading: Equatable, Sendable {
    struct Piece: Equatable {
        let phrase: Phrase
        let source: NameSource
    }

    var assumptions = Assumptions()

    var texts: [Phrase] = []
    var icons: [ImageContent] = []
    var drawsShape = false
    /// Something that cannot be read may draw words.
    var mayShowWords = false
    /// Why the title of a label is not drawn.
    var titleHiddenBy: Presentation?
    var hasBlankTitle = false

    var pieces: [Piece] = []
    /// Images without a label, which speak only when nothing else does.
    var bareImages: [ImageContent] = []
    /// Why something may give a name.
    var doubt: String?
    /// A title that a custom style does not draw.
    var droppedTitle: Phrase?
    var includesStyledTitle = false

    /// What the views in it tell besides its name, the innermost first.
    var modifiers: [AssistiveDetail] = []
    var inputLabels: [Phrase] = []
    var suppliers: [Origin] = []

    /// The pieces in order, joined as VoiceOver joins them.
    var name: Phrase? { Phrase(joining: pieces.map(\.phrase), with: ", ") }

    var isBlank: Bool {
        texts.isEmpty && icons.isEmpty && !drawsShape && !mayShowWords && pieces.isEmpty && doubt == nil
            && droppedTitle == nil && bareImages.isEmpty
    }

    /// With its titles counted as from another source.
    func titled(by source: NameSource) -> Reading {
        var result = self
        result.pieces = pieces.map { Piece(phrase: $0.phrase, source: $0.source == .title ? source : $0.source) }
        return result
    }

    var undrawn: Reading {
        var result = self
        result.texts = []
        result.icons = []
        result.drawsShape = false
        result.mayShowWords = false
        return result
    }

    /// Keeps what is drawn, and takes all that assistive technologies learn from another reading.
    func replaced(by other: Reading) -> Reading {
        var result: Reading = speaking(as: other)
        result.modifiers = other.modifiers
        return result
    }

    /// Keeps what is drawn, and takes the name from another reading.
    func speaking(as other: Reading) -> Reading {
        var result = self
        result.pieces = other.pieces
        result.bareImages = other.bareImages
        result.doubt = other.doubt
        result.droppedTitle = other.droppedTitle
        return result
    }

    func followed(by other: Reading) -> Reading {
        var result = self
        result.texts.appendWithinLimit(other.texts)
        result.icons.appendWithinLimit(other.icons)
        result.pieces.appendWithinLimit(other.pieces)
        result.bareImages.appendWithinLimit(other.bareImages)
        result.modifiers.appendWithinLimit(other.modifiers)
        result.drawsShape = drawsShape || other.drawsShape
        result.mayShowWords = mayShowWords || other.mayShowWords
        result.titleHiddenBy = titleHiddenBy ?? other.titleHiddenBy
        result.hasBlankTitle = hasBlankTitle || other.hasBlankTitle
        result.doubt = doubt ?? other.doubt
        if inputLabels.isEmpty { result.inputLabels = other.inputLabels }
        result.droppedTitle = droppedTitle ?? other.droppedTitle
        result.includesStyledTitle = includesStyledTitle || other.includesStyledTitle
        return result
    }

    /// The states of one view followed by another.
    static func joining(_ firsts: [Reading], _ seconds: [Reading]) -> [Reading] {
        if seconds.count == 1, seconds[0].addsNothing, firsts.count <= ResolverLimits.statesPerKindWhenCrowded {
            return firsts
        }
        // A thing is missing from the whole only if both lack it.
        return combine(firsts, seconds, kind: { $0 & $1 | ($0 | $1) & farFetchedKind }, by: { $0.followed(by: $1) })
    }

    /// Pairs the states that can occur together.
    /// - Parameter kind: What two states make together follows from their kinds, so a few pairs of each will do.
    static func combine(
        _ firsts: [Reading], _ seconds: [Reading], kind: (Int, Int) -> Int = { $0 << 8 | $1 },
        by merge: (Reading, Reading) -> Reading
    ) -> [Reading] {
        var merged: [Reading] = []
        var counts = KindCounts(for: firsts, seconds)
        let secondKinds: [Int] = seconds.map(\.kind)
        for left in firsts.indices {
            let firstKind: Int = firsts[left].kind
            for right in seconds.indices {
                let pair = kind(firstKind, secondKinds[right])
                guard counts.hasRoom(for: pair),
                    let assumptions = firsts[left].assumptions.adding(seconds[right].assumptions)
                else { continue }
                counts.add(pair)
                var reading = merge(firsts[left], seconds[right])
                // More content cannot make a state with words faulty, so it need not remember all that led to it.
                let isSound = !reading.texts.isEmpty && !reading.pieces.isEmpty
                reading.assumptions = isSound ? assumptions.earliest : assumptions
                reading.suppliers = suppliers(of: firsts[left], seconds[right])
                merged.append(reading)
            }
        }
        // Thinning may have dropped the partners of every state that is left.
        if merged.isEmpty, let first = firsts.first, let second = seconds.first { return [merge(first, second)] }
        return thinned(merged)
    }

    /// A caller that only colours the shape behind an icon does not supply the icon.
    private static func suppliers(of first: Reading, _ second: Reading) -> [Origin] {
        if first.suppliers.isEmpty, second.suppliers.isEmpty { return [] }
        if first.isOnlyShape != second.isOnlyShape, !first.isBlank, !second.isBlank {
            return first.isOnlyShape ? second.suppliers : first.suppliers
        }
        return first.suppliers + second.suppliers.filter { !first.suppliers.contains($0) }
    }

    private var isOnlyShape: Bool {
        drawsShape && texts.isEmpty && icons.isEmpty && pieces.isEmpty && doubt == nil && !hasBlankTitle
    }

    private var addsNothing: Bool {
        isBlank && assumptions.conditions.isEmpty && suppliers.isEmpty && titleHiddenBy == nil && !hasBlankTitle
            && !includesStyledTitle && modifiers.isEmpty
    }

    private static let farFetchedKind: Int = 16

    /// Keeps a few states of each kind, so that a faulty state survives any number of sound ones.
    static func thinned(_ readings: [Reading]) -> [Reading] {
        guard readings.count > ResolverLimits.statesPerKindWhenCrowded else { return readings }
        var counts = KindCounts(for: readings)
        return readings.filter { reading in
            defer { counts.add(reading.kind) }
            return counts.hasRoom(for: reading.kind)
        }
    }

    private var kind: Int {
        let shown = (texts.isEmpty ? 1 : 0) | (icons.isEmpty ? 2 : 0)
        let spoken = (pieces.isEmpty ? 4 : 0) | (doubt == nil ? 8 : 0)
        return shown | spoken | (assumptions.isFarFetched ? Self.farFetchedKind : 0)
    }
}

private struct KindCounts {
    private var counts: [(kind: Int, count: Int)] = []

    private let room: Int

    /// A label with very many conditions is a whole row or card, whose variants nobody reads one by one.
    init(for readings: [Reading], _ others: [Reading] = []) {
        let isCrowded =
            readings.contains(where: \.assumptions.isCrowded) || others.contains(where: \.assumptions.isCrowded)
        room = isCrowded ? ResolverLimits.statesPerKindWhenCrowded : ResolverLimits.statesPerKind
    }

    func hasRoom(for kind: Int) -> Bool { counts.first { $0.kind == kind }?.count ?? 0 < room }

    mutating func add(_ kind: Int) {
        guard let position = counts.firstIndex(where: { $0.kind == kind }) else { return counts.append((kind, 1)) }
        counts[position].count += 1
    }
}

extension Array {
    /// Nobody listens to a name of hundreds of pieces, and a label that doubles at each level would have billions.
    fileprivate mutating func appendWithinLimit(_ others: [Element]) {
        if others.isEmpty { return }
        if isEmpty {
            self = others
            return
        }
        append(contentsOf: others.prefix(Swift.max(0, ResolverLimits.piecesPerName - count)))
    }
}

extension Phrase {
    init?(joining phrases: [Phrase], with separator: String) {
        guard let first = phrases.first else { return nil }
        self.init(
            phrases.count == 1 ? first.parts : Array(phrases.map(\.parts).joined(separator: [.literal(separator)])))
    }

    var isBlank: Bool {
        parts.allSatisfy { part in
            switch part {
            case .literal(let text):
                text.utf8.first.map { $0 <= 0x20 || $0 >= 0x80 } != false && text.allSatisfy(\.isWhitespace)
            case .localized(let key): key.fallback.isBlank
            case .unknown, .time: false
            }
        }
    }
}
