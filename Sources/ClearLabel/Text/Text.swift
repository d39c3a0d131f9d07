import LabelResolver
import LabelTree

/// Words that people read.
public struct Text: View, Primitive, Sendable {
    /// Text with one look. Each image stands where its phrase has the object replacement character.
    struct Run: Sendable {
        let phrase: @Sendable (EnvironmentValues) -> Phrase
        var images: [Image] = []
        var font: Font?
        var face = Typeface()
        var color: Color?
    }

    static let imageMark: Character = "\u{FFFC}"

    var runs: [Run]

    init(images: [Image] = [], phrase: @escaping @Sendable (EnvironmentValues) -> Phrase) {
        runs = [Run(phrase: phrase, images: images)]
    }

    /// Text that is shown as it is, and never looked up.
    public init(verbatim content: String) { self.init { _ in Phrase(literal: content) } }

    /// Text that is shown as it is, and never looked up.
    @_disfavoredOverload
    public init(_ content: some StringProtocol) { self.init(verbatim: String(content)) }

    /// Text that is looked up in the screen's string catalogs. All bundles share those catalogs.
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        self.init(images: key.images) { key.phrase(table: tableName, in: $0) }
    }

    /// An image that sits in a line of text.
    public init(_ image: Image) { self.init(images: [image]) { _ in Phrase(literal: String(Self.imageMark)) } }

    /// A value, formatted for the environment's locale and, if it is a date, its calendar and time zone.
    public init<Style: FormatStyle & Sendable>(_ input: Style.FormatInput, format: Style)
    where Style.FormatInput: Sendable, Style.FormatOutput == String {
        self.init { environment in
            guard var style = format as? Date.FormatStyle, let date = input as? Date else {
                return Phrase(literal: format.locale(environment.locale).format(input))
            }
            style.calendar = environment.calendar
            style.timeZone = environment.timeZone
            return Phrase(literal: style.locale(environment.locale).format(date))
        }
    }

    /// Joins two texts, each of which keeps its look.
    public static func + (left: Text, right: Text) -> Text {
        var result = left
        result.runs += right.runs
        return result
    }

    public var body: some View { Lowered(reading: node(in:)) }

    func phrase(in environment: EnvironmentValues) -> Phrase {
        Phrase(runs.flatMap { $0.wording(in: environment).parts })
    }

    private func node(in environment: EnvironmentValues) -> Node {
        if runs.contains(where: { !$0.images.isEmpty }) {
            let pieces = runs.flatMap { $0.pieces(in: environment) }
            if pieces.count == 1 { return pieces[0] }
            return Node.container(.horizontalStack, pieces, nil)
                .with(.visual(.arrangement(spacing: 4, Anchor()))).with(.accessibility(.element(.combine)))
        }
        let whole = Node.text(phrase(in: environment), nil)
        if runs.count == 1 { return runs[0].dressing(whole) }
        let spans = runs.map {
            TextSpan($0.wording(in: environment), font: $0.font?.value, face: $0.face, color: $0.color?.value)
        }
        return whole.with(.visual(.spans(spans)))
    }
}

extension Text: Equatable {
    public static func == (left: Text, right: Text) -> Bool {
        let environment = EnvironmentValues()
        return left.runs.elementsEqual(right.runs) {
            $0.phrase(environment) == $1.phrase(environment) && $0.images == $1.images && $0.font == $1.font
                && $0.face == $1.face && $0.color == $1.color
        }
    }
}

extension Text.Run {
    /// The resolver words a screen in one language, so text under another locale is worded here.
    fileprivate func wording(in outer: EnvironmentValues) -> Phrase {
        var environment = outer
        environment.font = font ?? outer.font
        let language = environment.language
        guard language != environment.screenLanguage else { return phrase(environment) }
        return Phrase(literal: environment.strings.string(phrase(environment), language: language))
    }

    fileprivate func dressing(_ node: Node) -> Node {
        node.with(font.map { .font($0.value) }).with(face == Typeface() ? nil : .typeface(face))
            .with(color.map { .foreground($0.value) })
    }

    fileprivate func pieces(in environment: EnvironmentValues) -> [Node] {
        let wording = environment.strings.string(self.wording(in: environment), language: environment.language)
        let texts = wording.split(separator: Text.imageMark, omittingEmptySubsequences: false)
        return texts.enumerated().flatMap { index, text -> [Node] in
            let words = text.trimmingCharacters(in: .whitespaces)
            let image = index < min(images.count, texts.count - 1) ? [images[index].node] : []
            return (words.isEmpty ? [] : [.text(Phrase(literal: words), nil)]) + image
        }.map(dressing)
    }
}
