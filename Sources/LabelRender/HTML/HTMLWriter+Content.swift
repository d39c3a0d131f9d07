import LabelResolver
import LabelTree

extension HTMLWriter {
    func image(_ image: ImageContent, look: Look, in place: Place) -> Markup {
        let picture = pictures.markup(for: image, variants: place.symbolVariants).with("aria-hidden", "true")
        let hue = place.isMulticolor && image.kind == .symbol ? image.name.flatMap(Glyphs.hue) : nil
        return dressed(Markup("span", "cl-image", children: [picture]), in: look, place)
            .with(image.kind == .symbol ? "data-symbol" : "data-image", image.name)
            .styled("color", hue.map { CSS.color(ColorValue(.named($0))) })
    }

    func shape(_ kind: ShapeKind, look: Look) -> Markup {
        if kind == .spacer || kind == .divider { return Markup("span", "cl-\(kind.rawValue)") }
        // Unlike an ellipse, a circle stays round in any frame.
        let circle = Markup(trusted: #"<svg viewBox="0 0 2 2" aria-hidden="true"><circle cx="1" cy="1" r="1"/></svg>"#)
        return Markup(
            "span", "cl-shape", "cl-\(kind.rawValue)", Markup.wide, Markup.tall,
            children: kind == .circle ? [circle] : []
        )
        .styled("color", look.color.map { $0.base == .unknown ? "var(--cl-quaternary)" : CSS.color($0) })
    }

    func label(icon: [Figure], title: [Figure], in place: Place) -> Markup {
        let parts = [("cl-icon", icon), ("cl-title", title)].filter { !$1.isEmpty }.map { name, figures in
            Markup(place.tag, "cl-v", name).holding(figures.map { markup($0, in: place) })
        }
        return Markup(place.tag, "cl-h", "cl-label").holding(parts)
    }

    func spoken(_ base: Figure, _ voice: Figure.Voice, in outer: Place) -> Markup {
        var place = outer
        if case .hidden = voice { place.isHidden = true }
        let content = markup(base, in: place)
        // A control has one name, which the resolver has settled.
        if place.isInControl { return content }
        switch voice {
        case .hidden: return content.with("aria-hidden", "true")
        case .group(let name): return box(content, in: place).with("role", "group").with("aria-label", words: name)
        case .element(let appearance):
            guard let name = appearance.likelyName else { return content.with("aria-hidden", "true") }
            guard let text = appearance.text?.string else {
                return content.with("role", "img").with("aria-label", words: name)
            }
            if text == name.string { return content }
            let spoken = Markup("span", "cl-unseen", children: [Markup(name)])
            return Markup(place.tag, "cl-box").holding([content.with("aria-hidden", "true"), spoken])
        case .detail(.hint(let phrase)), .detail(.value(let phrase)):
            return content.describing(place.wording(phrase).string)
        case .detail(.identifier(let identifier)): return content.with("data-testid", identifier)
        case .detail(.adding(let traits)), .detail(.starting(let traits)):
            let marked: Markup =
                traits.contains(.selected) ? content.onControl { $0.with("aria-current", "true") } : content
            return traits.contains(.header)
                ? box(marked, in: place).with("role", "heading").with("aria-level", "2") : marked
        case .detail: return content
        }
    }
}

extension Markup {
    fileprivate func describing(_ text: String) -> Markup {
        onControl { $0.with("aria-description", ($0["aria-description"].map { $0 + ", " } ?? "") + text) }
    }

    /// Changes the control under any modifiers' boxes, or else what they hold.
    fileprivate func onControl(_ change: (Markup) -> Markup) -> Markup {
        guard classes.contains("cl-box"), let first = children.first else { return change(self) }
        var result = self
        result.children[0] = first.onControl(change)
        return result
    }
}
