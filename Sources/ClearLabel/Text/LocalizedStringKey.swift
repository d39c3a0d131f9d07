import LabelTree

/// A string literal that is looked up in the screen's string catalogs.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Equatable, Sendable {
    /// The literal's text and interpolated values.
    public struct StringInterpolation: StringInterpolationProtocol, Equatable, Sendable {
        fileprivate var key: String = ""
        fileprivate var arguments: [Text] = []
        /// The text around the arguments.
        fileprivate var literals: [String] = [""]

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) {
            key += literal.replacingOccurrences(of: "%", with: "%%")
            literals[literals.count - 1] += literal
        }

        public mutating func appendInterpolation(_ text: Text) {
            key += "%@"
            arguments.append(text)
            literals.append("")
        }

        public mutating func appendInterpolation(_ string: String) { appendInterpolation(Text(verbatim: string)) }

        public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

        public mutating func appendInterpolation<Value: BinaryInteger & Sendable>(_ value: Value) {
            appendInterpolation(value, format: IntegerFormatStyle<Value>())
        }

        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
            appendInterpolation(Double(value), format: .number.precision(.fractionLength(6)))
        }

        public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
            appendInterpolation(String(format: specifier, value))
        }

        public mutating func appendInterpolation<Style: FormatStyle & Sendable>(
            _ input: Style.FormatInput, format: Style
        )
        where Style.FormatInput: Sendable, Style.FormatOutput == String {
            appendInterpolation(Text(input, format: format))
        }

        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            appendInterpolation(Text(date, style: style))
        }

        public mutating func appendInterpolation(
            timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
        ) {
            appendInterpolation(
                Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours)
            )
        }

        @_disfavoredOverload
        public mutating func appendInterpolation<Value>(_ value: Value) {
            appendInterpolation(String(describing: value))
        }
    }

    private var content: StringInterpolation

    public init(_ value: String) {
        content = StringInterpolation(literalCapacity: 0, interpolationCount: 0)
        content.appendLiteral(value)
    }

    public init(stringLiteral value: String) { self.init(value) }

    public init(stringInterpolation: StringInterpolation) { content = stringInterpolation }

    var images: [Image] { content.arguments.flatMap(\.runs).flatMap(\.images) }

    func phrase(table: String?, in environment: EnvironmentValues) -> Phrase {
        let arguments = content.arguments.map { $0.phrase(in: environment) }
        let fallback = zip(content.literals, arguments + [Phrase([])]).flatMap { [.literal($0)] + $1.parts }
        // A key is a format, with its percent signs doubled, only if it has arguments.
        let key = arguments.isEmpty ? content.literals.joined() : content.key
        return Phrase([
            .localized(
                LocalizedKey(key: key, arguments: arguments, table: table, fallback: Phrase(fallback), file: nil))
        ]).readingMarkdown
    }
}

#if !canImport(Darwin)
/// Foundation has this type on Apple's platforms alone. Elsewhere it is a key.
public typealias LocalizedStringResource = LocalizedStringKey
#endif
