import Foundation
import LabelResolver
import LabelTree

extension HTMLWriter {
    func text(_ runs: [TextRun], look: Look, in place: Place) -> Markup {
        let children = runs.map { run -> Markup in
            let words = Markup(text: run.string)
            let piece: Markup
            switch run.kind {
            case .plain where run.look == look: return words
            case .plain: piece = Markup("span", children: [words])
            case .unknown: piece = Markup("span", "cl-expression", children: [words])
            case .time(let time): piece = self.time(time, showing: words, in: place)
            }
            return run.look == look ? piece : dressed(piece, in: run.look, place)
        }
        let text = Markup("span", "cl-text", children: children).with(class: "cl-selectable", if: look.isSelectable)
        return dressed(text, in: look, place)
    }

    private func time(_ time: TimeText, showing words: Markup, in place: Place) -> Markup {
        func milliseconds(_ date: Date) -> String { String(format: "%.0f", date.timeIntervalSince1970 * 1000) }
        var markup = Markup("time", children: [words])
        switch time.subject {
        case .date(let date, let style):
            markup = markup.with("datetime", date.formatted(.iso8601))
            if style == .date || style == .time { return markup }
            markup = markup.with("data-cl-time", style.rawValue).with("data-start", milliseconds(date))
        case .interval(let range, let pause, let countsDown, let showsHours):
            markup = markup.with("datetime", range.upperBound.formatted(.iso8601))
                .with("data-cl-time", countsDown ? "down" : "up").with("data-start", milliseconds(range.lowerBound))
                .with("data-end", milliseconds(range.upperBound)).with("data-pause", pause.map(milliseconds))
                .with("data-no-hours", showsHours ? nil : "")
        }
        needsScript = true
        return markup.with("data-now", place.options.hasFixedClock ? milliseconds(time.now) : nil)
            .with("data-room", time.room.map(String.init)).with("lang", time.locale.identifier(.bcp47))
    }

    /// What the look leaves open comes from the container, through the style sheet.
    private func dressed(_ markup: Markup, in look: Look, _ place: Place) -> Markup {
        let context = ViewContext(platform: place.context.platform, typeSize: look.typeSize)
        let hasOwnSize = look.font != nil || look.typeSize != place.context.typeSize
        let face = look.face
        let family = look.font?.family.map { CSS.string($0) + ",var(--cl-default)" }
        let lines = [
            face.isUnderlined == true ? "underline" : nil, face.isStruckThrough == true ? "line-through" : nil,
        ]
        .compactMap { $0 }
        return
            markup
            .styled("font-size", hasOwnSize ? CSS.pixels(TypeScale.points(of: look.font, in: context)) : nil)
            .styled("font-family", family ?? face.design.map { "var(--cl-\($0.rawValue))" })
            .styled("font-weight", TypeScale.weight(of: look, on: context.platform).map(String.init))
            .styled("font-style", face.isItalic == true ? "italic" : nil)
            .styled("font-variant-numeric", face.hasEqualDigits == true ? "tabular-nums" : nil)
            .styled("text-decoration", lines.isEmpty ? nil : lines.joined(separator: " "))
            .styled("color", look.color.map(CSS.color))
    }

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
        case .group(let name): return box(content, in: place).with("role", "group").with("aria-label", name)
        case .element(_, let appearance):
            guard let name = appearance.likelyName?.string else { return content.with("aria-hidden", "true") }
            guard let text = appearance.text?.string else {
                return content.with("role", "img").with("aria-label", name)
            }
            if text == name, appearance.icons.isEmpty { return content }
            if text == name { return content.withSilentImages }
            let spoken = Markup("span", "cl-unseen", children: [Markup(text: name)])
            return Markup(place.tag, "cl-box").holding([content.with("aria-hidden", "true"), spoken])
        case .detail(.hint(let text)), .detail(.value(let text)): return content.describing(text)
        case .detail(.identifier(let identifier)): return content.with("data-testid", identifier)
        case .detail(.sortPriority): return content
        case .detail(.selected): return content.onControl { $0.with("aria-current", "true") }
        case .detail(.heading): return box(content, in: place).with("role", "heading").with("aria-level", "2")
        }
    }
}

extension Markup {
    fileprivate var withSilentImages: Markup {
        if classes.contains("cl-image") { return with("aria-hidden", "true") }
        var result = self
        result.children = children.map(\.withSilentImages)
        return result
    }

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
