import LabelResolver
import LabelTree

/// One state of a resolved view, with everything in the place where it is drawn. HTML and terminal text are written from this.
indirect enum Figure {
    case text([(words: Words, look: Look)], Look)
    case image(ImageContent, Look)
    case shape(ShapeKind, Look)
    /// Something that the resolver could not read.
    case unknown(reason: String)
    case label(icon: [Figure], title: [Figure])
    case control(ControlFigure)
    case stack(Axis, [Figure])
    case panel(Panel, [Figure])
    /// Tabs, and any pages that lack one.
    case tabs([ControlFigure], pages: [Figure])
    case page(ScreenFigure)
    case layered(Figure, layer: Figure, isBehind: Bool)
    case styled(Figure, Visual)
    case spoken(Figure, Voice)
    /// A piece that was written as HTML by itself.
    case drawn(Markup)

    enum Axis {
        case horizontal, vertical, depth
    }

    /// A container that the system draws.
    enum Panel {
        case list, menu, alert, sheet, swipeActions, controlGroup
    }

    enum Voice {
        /// One element, in which nothing speaks for itself.
        case element(Appearance)
        case group(name: Words?)
        case hidden
        case detail(AssistiveDetail)
    }

    static func single(_ figures: [Figure], along axis: Axis) -> Figure {
        figures.count == 1 ? figures[0] : .stack(axis, figures)
    }

    var children: [Figure] {
        switch self {
        case .text, .image, .shape, .unknown, .drawn: []
        case .label(let icon, let title): icon + title
        case .control(let control): control.label
        case .stack(_, let children), .panel(_, let children): children
        case .tabs(let tabs, let pages): tabs.map(Figure.control) + pages
        case .page(let page): page.content + page.items.map(\.figure)
        case .layered(let base, let layer, _): [base, layer]
        case .styled(let base, _), .spoken(let base, _): [base]
        }
    }

    /// The control that this figure is, apart from modifiers.
    var control: ControlFigure? {
        switch self {
        case .control(let control): return control
        case .styled(let base, _), .spoken(let base, _):
            var control = base.control
            control?.isSelected = isSelected
            return control
        default: return nil
        }
    }

    var isSelected: Bool {
        switch self {
        case .spoken(_, .detail(.adding(let traits))) where traits.contains(.selected): true
        case .styled(let base, _), .spoken(let base, _): base.isSelected
        default: false
        }
    }

    var isCaption: Bool {
        switch self {
        case .styled(_, .caption): true
        case .styled(let base, _), .spoken(let base, _): base.isCaption
        default: false
        }
    }

    /// The parts of the name of a picker's option.
    var optionName: [Words] {
        switch self {
        case .text(let spans, _): spans.map(\.words)
        case .spoken(_, .element(let appearance)): appearance.likelyName.map { [$0] } ?? []
        case .spoken(_, .hidden): []
        default: children.flatMap(\.optionName).filter { !$0.string.isEmpty }
        }
    }
}

struct ControlFigure {
    let facts: ControlFacts
    let appearance: Appearance
    let isDisabled: Bool
    let label: [Figure]
    /// A menu's items, a picker's options or a tab's page.
    var content: [Figure] = []

    var isSelected: Bool = false

    /// Of a toggle or a disclosure group.
    var isOn: Bool {
        if case .isOnWhen(let test)? = facts.state { test.holdsAtFirst == true } else { facts.state == .isOn(true) }
    }

    /// Which of a picker's options is selected.
    var selection: Int { content.firstIndex(where: \.isSelected) ?? 0 }
}

/// A screen's content, with what its views put in the bars.
struct ScreenFigure {
    var title: String?
    var items: [(place: BarPlace, figure: Figure)] = []
    var overflow: [Figure] = []
    var content: [Figure] = []

    var hasBars: Bool { title != nil || !items.isEmpty || !overflow.isEmpty }

    func items(at place: BarPlace) -> [Figure] { items.filter { $0.place == place }.map(\.figure) }
}

extension [ControlFigure] {
    var selectedIndex: Int { firstIndex(where: \.isSelected) ?? 0 }
}
