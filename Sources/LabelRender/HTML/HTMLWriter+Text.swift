import Foundation
import LabelResolver
import LabelTree

extension HTMLWriter {
    func text(_ spans: [(words: Words, look: Look)], look: Look, in place: Place) -> Markup {
        let children: [Markup] = spans.map { span in
            if span.words.phrase.movesOn { needsScript = true }
            let words = Markup(span.words, form: "runs") { self.runs(of: $0, in: place) }
            return span.look == look ? words : dressed(Markup("span", children: [words]), in: span.look, place)
        }
        let text = Markup("span", "cl-text", children: children).with(class: "cl-selectable", if: look.isSelectable)
        return dressed(text, in: look, place)
    }

    /// Splits a wording around the parts that are drawn apart: unknown wording, and dates that move on.
    private func runs(of words: Words, in place: Place) -> [Markup] {
        func plain(_ text: Substring) -> Markup {
            Markup(text: Placeholder.filling(String(text), for: words.phrase.expressions))
        }
        var pending: [(string: String, markup: Markup)] = specialRuns(in: words.phrase, place)
        var (rest, runs): (Substring, [Markup]) = (words.string[...], [])
        // A translation may put its arguments in any order.
        while let (index, range) = pending.indices.compactMap({ index in
            rest.range(of: pending[index].string, options: .literal).map { (index, $0) }
        })
        .min(by: { $0.1.lowerBound < $1.1.lowerBound }) {
            runs += [plain(rest[..<range.lowerBound]), pending.remove(at: index).markup]
            rest = rest[range.upperBound...]
        }
        return runs + [plain(rest)]
    }

    private func specialRuns(in phrase: Phrase, _ place: Place) -> [(string: String, markup: Markup)] {
        phrase.parts.flatMap { part -> [(string: String, markup: Markup)] in
            switch part {
            case .literal: return []
            case .localized(let key): return key.arguments.flatMap { specialRuns(in: $0, place) }
            case .time(let text): return [(text.wording, time(text, showing: Markup(text: text.wording), in: place))]
            case .unknown:
                let words: Words = place.wording(Phrase([part]))
                return [(words.string, Markup("span", "cl-expression", children: [Markup(text: words.readable)]))]
            }
        }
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
        return markup.with("data-now", place.options.hasFixedClock ? milliseconds(time.now) : nil)
            .with("data-room", time.room.map(String.init)).with("lang", time.locale.identifier(.bcp47))
    }

    /// What the look leaves open comes from the container, through the style sheet.
    func dressed(_ markup: Markup, in look: Look, _ place: Place) -> Markup {
        let face = look.face
        let family = look.font?.family.map { CSS.string($0) + ",var(--cl-default)" }
        let lines = [
            face.isUnderlined == true ? "underline" : nil, face.isStruckThrough == true ? "line-through" : nil,
        ]
        .compactMap { $0 }
        return
            markup
            .styled("font-size", fontSize(of: look, in: place))
            .styled("font-family", family ?? face.design.map { "var(--cl-\($0.rawValue))" })
            .styled("font-weight", TypeScale.weight(of: look, on: place.context.platform).map(String.init))
            .styled("font-style", face.isItalic == true ? "italic" : nil)
            .styled("font-variant-numeric", face.hasEqualDigits == true ? "tabular-nums" : nil)
            .styled("text-decoration", lines.isEmpty ? nil : lines.joined(separator: " "))
            .styled("color", look.color.map(CSS.color))
    }

    private func fontSize(of look: Look, in place: Place) -> String? {
        func pixels(at size: TypeSize) -> String {
            CSS.pixels(
                TypeScale.points(of: look.font, in: ViewContext(platform: place.context.platform, typeSize: size)))
        }
        if place.followsPage, look.font == nil, let bounds = look.typeSizes {
            return "clamp(\(pixels(at: bounds.lowerBound)),var(--body-size),\(pixels(at: bounds.upperBound)))"
        }
        let size: TypeSize = look.typeSize(in: place.context)
        return look.font != nil || size != place.context.typeSize ? pixels(at: size) : nil
    }
}

extension Phrase {
    /// Whether it holds a timer or a relative date, which the script keeps up to date.
    fileprivate var movesOn: Bool {
        parts.contains { part in
            switch part {
            case .literal, .unknown: false
            case .localized(let key): key.arguments.contains(where: \.movesOn)
            case .time(let text):
                if case .date(_, let style) = text.subject { style != .date && style != .time } else { true }
            }
        }
    }
}
