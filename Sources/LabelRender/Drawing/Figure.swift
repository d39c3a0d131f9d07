import LabelResolver
import LabelTree

/// One state of a resolved view, with everything in the place where it is drawn. Every output is written from this.
indirect enum Figure {
    case text([TextRun], Look)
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

    enum Axis {
        case horizontal, vertical, depth
    }

    /// A container that the system draws.
    enum Panel: String {
        case list, menu, alert, sheet
        case swipeActions = "swipe actions"
        case controlGroup = "control group"
    }

    enum Voice {
        /// One element, in which nothing speaks for itself.
        case element(role: String, Appearance)
        case group(name: String?)
        case hidden
        case detail(Detail)
    }

    enum Detail {
        case hint(String)
        case value(String)
        case identifier(String)
        case heading, selected
        case sortPriority(Double)
    }

    static func single(_ figures: [Figure], along axis: Axis) -> Figure {
        figures.count == 1 ? figures[0] : .stack(axis, figures)
    }

    var children: [Figure] {
        switch self {
        case .text, .image, .shape, .unknown: []
        case .label(let icon, let title): icon + title
        case .control(let control): control.label
        case .stack(_, let children), .panel(_, let children): children
        case .tabs(let tabs, let pages): tabs.map(Figure.control) + pages
        case .page(let page): page.content + page.items.map(\.figure)
        case .layered(let base, let layer, _): [base, layer]
        case .styled(let base, _), .spoken(let base, _): [base]
        }
    }

    var holdsControl: Bool {
        if case .control = self { return true }
        return children.contains(where: \.holdsControl)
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
        case .spoken(_, .detail(.selected)): true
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

    /// The name of a picker's option.
    var optionName: String {
        switch self {
        case .text(let runs, _): runs.map(\.string).joined()
        case .spoken(_, .element(_, let appearance)): appearance.likelyName?.string ?? ""
        case .spoken(_, .hidden): ""
        default: children.map(\.optionName).filter { !$0.isEmpty }.joined(separator: ", ")
        }
    }
}

struct TextRun {
    enum Kind {
        case plain
        /// A placeholder for wording that is not known.
        case unknown
        case time(TimeText)
    }

    let string: String
    let kind: Kind
    let look: Look
}

struct ControlFigure {
    let facts: ControlFacts
    let appearance: Appearance
    let label: [Figure]
    /// A menu's items, a picker's options or a tab's page.
    var content: [Figure] = []

    var isSelected: Bool = false

    var isOn: Bool { facts.state == .isOn(true) }
    var isDisabled: Bool { facts.look.enablement == .disabled }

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
