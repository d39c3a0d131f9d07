import LabelResolver
import LabelTree

extension Drawing {
    /// What is seen, as plain text. An image is its name in angle quotes.
    package func terminalText(isRightToLeft: Bool = false) -> String {
        let block = TerminalWriter(isRightToLeft: isRightToLeft).column(figures)
        return block.lines.map { line in String(line.reversed().drop { $0 == " " }.reversed()) + "\n" }.joined()
    }
}

private struct TerminalWriter {
    var isRightToLeft: Bool

    private var leading: Anchor.Position { isRightToLeft ? .end : .start }

    func column(_ figures: [Figure]) -> Block { Block(column: figures.map(block), leading) }

    private func row(_ blocks: [Block], gap: String = " ") -> Block {
        Block(row: isRightToLeft ? blocks.reversed() : blocks, gap: gap)
    }

    private func block(_ figure: Figure) -> Block {
        switch figure {
        case .text(let spans, _): Block(text: spans.map(\.words.readable).joined())
        case .image(let image, _): Block(text: "‹\(image.caption)›")
        case .shape(let shape, _): Self.block(shape)
        case .unknown, .drawn: Block(text: "‹?›")
        case .label(let icon, let title): row(icon.map(block) + [column(title)])
        case .control(let control): block(control)
        case .stack(.vertical, let children): column(children)
        case .stack(.horizontal, let children): row(children.map(block), gap: "  ")
        case .stack(.depth, let children): row(children.map(block))
        case .panel(.swipeActions, let children), .panel(.controlGroup, let children): row(children.map(block))
        case .panel(_, let children): .box([column(children)], leading)
        case .tabs(let tabs, let pages):
            .box([column(tabs.isEmpty ? pages : tabs[tabs.selectedIndex].content), bar(of: tabs)], leading)
        case .page(let page): block(page)
        case .layered(let base, _, true): block(base)
        case .layered(let base, let layer, false): row([block(base), block(layer)])
        case .styled(let base, .rightToLeft(let flag)): TerminalWriter(isRightToLeft: flag).block(base)
        case .styled(let base, .border): .box([block(base)], leading)
        case .styled(let base, _), .spoken(let base, _): block(base)
        }
    }

    private static func block(_ shape: ShapeKind) -> Block {
        switch shape {
        case .circle, .ellipse: Block(text: "●")
        case .capsule, .rectangle, .roundedRectangle, .path, .color: Block(text: "■")
        case .divider: Block(text: "───")
        case .spacer: Block(text: " ")
        }
    }

    private func block(_ control: ControlFigure) -> Block {
        let label = row(control.label.map(block))
        switch control.facts.kind {
        case .button, .shareLink, .tappableImage, .tappableShape, .tappableView:
            return control.facts.setting == .menu ? label : label.between("[ ", " ]")
        case .tab, .segment: return label
        case .textField: return row([label, Block(text: "________")], gap: "").between("[", "]")
        case .datePicker: return row([label, Block(text: "[ date ]")])
        case .colorPicker: return row([label, Block(text: "◉")])
        case .disclosure, .controlGroup: return row([label, Block(text: "▾")])
        case .link: return row([label, Block(text: "↗")])
        case .navigationLink: return row([label, Block(text: isRightToLeft ? "‹" : "›")])
        case .menu: return row([label, Block(text: "▾")]).between("[ ", " ]")
        case .toggle: return row([label, Block(text: control.isOn ? "[x]" : "[ ]")])
        case .slider: return row([label, Block(text: "──●──")])
        case .stepper: return row([label, Block(text: "[ - | + ]")])
        case .picker: return row([label, choices(control.content.map(block), selected: control.selection)])
        }
    }

    private func bar(of tabs: [ControlFigure]) -> Block { choices(tabs.map(block), selected: tabs.selectedIndex) }

    private func choices(_ blocks: [Block], selected: Int) -> Block {
        row(blocks.enumerated().map { $0 == selected ? $1.between("(", ")") : $1 }, gap: " │ ")
    }

    private func block(_ page: ScreenFigure) -> Block {
        let title = page.title.map(Block.init(text:)) ?? .empty
        let more = page.overflow.isEmpty ? Block.empty : Block(text: "[ … ▾ ]")
        let items = { (place: BarPlace) in row(page.items(at: place).map(block)) }
        let top = row([items(.leading), title, items(.principal), items(.trailing), more], gap: "  ")
        return .box([top, column(page.content), items(.bottom)], leading)
    }
}

extension ImageContent {
    /// What stands for an image that cannot be drawn.
    var caption: String { name == nil && expression.isEmpty ? "image" : displayName }
}
