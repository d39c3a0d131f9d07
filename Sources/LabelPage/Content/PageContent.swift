import LabelAnalysis
import LabelFixing
import LabelResolver
import LabelTree

/// Where an expression starts. A fix moves its end, so that does not count.
struct Spot: Hashable, Comparable {
    let file: FileID
    var offset: Int

    init(_ origin: Origin) { (file, offset) = (origin.file, Int(origin.span.start)) }

    static func < (left: Spot, right: Spot) -> Bool { (left.file, left.offset) < (right.file, right.offset) }
}

/// All that a page says about one place: a control, a label, or other code with a finding.
struct PageEntry {
    var place: Origin
    var role: Role?
    /// The control's own expression, where that lies in a component.
    var definition: Origin?
    /// Its worst over all platforms, at the size that the page opens with. Nil for a label.
    var clarity: Clarity?
    var states: [ViewContext: [Variants.Fragment]] = [:]
    var findings: [LocatedFinding] = []
    /// The finding whose fix was tried, and the first state that it led to.
    var fixed: (finding: Int, states: [Platform: Variants.Fragment])?
}

/// Gathers entries and icons from resolved views, and keeps none of those.
struct PageContent {
    /// One icon under one name.
    struct Meaning: Hashable {
        let icon: ImageContent
        /// Nil where nobody gave a name.
        let name: Words?
    }

    let scenes: Scenes
    let painter: Painter
    private let isSelected: (FileID) -> Bool
    private(set) var entries: [Spot: PageEntry] = [:]
    private(set) var meanings: [Meaning: Set<Spot>] = [:]
    /// The names that authors gave to controls, each with the first place that has it.
    private(set) var names: [Phrase: Spot] = [:]

    init(scenes: Scenes, painter: Painter, isSelected: @escaping (FileID) -> Bool) {
        self.scenes = scenes
        self.painter = painter
        self.isSelected = isSelected
    }

    mutating func add(_ findings: [LocatedFinding]) {
        for finding in findings {
            entries[Spot(finding.place), default: PageEntry(place: finding.place)].findings.append(finding)
        }
    }

    /// - Parameter sizes: Those at which the views are the same, apart from their scale.
    mutating func add(_ inventories: [Inventory], at size: TypeSize, standingFor sizes: [TypeSize]) {
        for inventory in inventories {
            for (spot, elements) in Self.elements(in: inventory) {
                guard let place = elements.first?.place,
                    isSelected(spot.file) || elements.contains(where: { $0.origin.map { isSelected($0.file) } == true })
                else { continue }
                var entry = entries[spot] ?? PageEntry(place: place)
                if entry.role == nil { (entry.place, entry.role) = (place, elements.first?.role) }
                entry.definition = entry.definition ?? elements.compactMap(\.origin).first { Spot($0) != spot }
                if size == scenes.firstSize {
                    let states = elements.flatMap(\.uses).map { Clarity($0.appearance) }
                    entry.clarity = (states + [entry.clarity].compactMap { $0 }).min()
                }
                let states = painter.states(of: elements, on: inventory.platform)
                for size in sizes { entry.states[ViewContext(platform: inventory.platform, typeSize: size)] = states }
                entries[spot] = entry
                for appearance in elements.flatMap(\.appearances) { addIcons(of: appearance, at: spot) }
                for use in elements.flatMap(\.uses) { addName(of: use, at: spot) }
            }
        }
    }

    mutating func add(_ trial: TrialFixes) {
        for inventory in trial.views {
            let elements = Dictionary(uniqueKeysWithValues: Self.elements(in: inventory))
            for fix in trial.applied {
                guard let state = painter.states(of: elements[fix.movedTo] ?? [], on: inventory.platform).first else {
                    continue
                }
                var states = entries[fix.spot]?.fixed?.states ?? [:]
                states[inventory.platform] = state
                entries[fix.spot]?.fixed = (fix.finding, states)
            }
        }
    }

    private mutating func addName(of use: Element.Use, at spot: Spot) {
        // Interface Builder's text is translated by the id of its object, in a table of its own.
        guard [.title, .accessibilityLabel, .placeholder].contains(use.appearance.nameSource),
            use.control.facts.origin?.isInInterfaceFile != true, let name = use.appearance.name?.phrase
        else { return }
        names[name] = min(names[name] ?? spot, spot)
    }

    private mutating func addIcons(of appearance: Appearance, at spot: Spot) {
        guard appearance.undeterminedReason == nil else { return }
        for icon in appearance.icons where icon.name != nil {
            let name = appearance.isNamed ? appearance.likelyName : nil
            meanings[Meaning(icon: ImageContent(icon.kind, name: icon.name), name: name), default: []].insert(spot)
        }
    }

    private static func elements(in inventory: Inventory) -> [(Spot, [Element])] {
        let exposed = inventory.elements.filter { !$0.isHidden }
        return Dictionary(grouping: exposed) { $0.place.map(Spot.init) }
            .compactMap { spot, elements in spot.map { ($0, elements) } }.sorted { $0.0 < $1.0 }
    }
}
