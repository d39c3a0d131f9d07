import LabelTree

/// Gathers the controls and texts of UIKit and AppKit, each of which is a root, by the view controller that shows them.
struct ObjectScreens {
    private let reader: PassageReader
    private var members: [(owner: ObjectHome.Owner, origin: Origin?, passage: Passage)] = []

    init(reader: PassageReader) { self.reader = reader }

    /// False for a root of SwiftUI's.
    mutating func takes(_ root: Resolved) -> Bool {
        guard case .annotated(let view, .mark(.object(let home))) = root else { return false }
        guard !home.isHidden else { return true }
        var passage: Passage = read(view)
        if let place = home.barPlace, let items = passage.parts.removeValue(forKey: .trailing) {
            passage.parts[ScreenPart(place)] = items
        }
        members += home.owners.map { ($0, view.firstOrigin, passage) }
        return true
    }

    /// The order on the screen is not known, so they stand as they are written.
    var passages: [(owner: ObjectHome.Owner, passage: Passage)] {
        members.grouped(by: \.owner.definition).map { group in
            let owner: ObjectHome.Owner = group[0].owner
            let ordered = group.sorted { $0.origin ?? owner.definition < $1.origin ?? owner.definition }
            var passage: Passage = ordered.reduce(into: Passage()) { $0.append($1.passage) }
            if let title = owner.title {
                let text: Resolved = reader.resolver.resolve(.text(title, nil))
                passage.append(reader.element(.heading, text, at: owner.definition).movingContent(to: .title))
            }
            return (owner, passage)
        }
    }

    /// The texts that a label is ever given are its states.
    private func read(_ view: Resolved) -> Passage {
        let passage: Passage = reader.read(view)
        let texts: [Stop] = passage.content.lines.stops
        guard texts.count > 1, texts.allSatisfy({ $0.control == nil }),
            let stop = Stop(.text, drawn: texts[0].view, states: texts.flatMap(\.states), at: texts[0].place)
        else { return passage }
        return Passage(Stretch(stop))
    }
}
