/// A test whose outcome is not known from the source.
package indirect enum Condition: Hashable, Codable, Sendable {
    case test(Test)
    case not(Condition)
    case both(Condition, Condition)

    /// Whether one unknown value equals one constant. A subject equals at most one constant at a time.
    package struct Test: Hashable, Codable, Sendable {
        package let subject: Fingerprint
        package let constant: String
        /// The subject as it was written.
        package let expression: String
        /// Nothing shows that the test can ever hold, as when a title of unknown wording is checked for emptiness.
        package let isFarFetched: Bool
        /// Whether the expression stands in the source, and is no description of ours.
        package private(set) var isWritten: Bool = true
        /// Whether it holds when its screen first appears. Nil where the source does not tell.
        package let holdsAtFirst: Bool?
        /// Of the subject and the constant.
        package let fingerprint: Fingerprint

        package init(
            subject: Fingerprint, constant: String, expression: String, isFarFetched: Bool = false,
            holdsAtFirst: Bool? = nil
        ) {
            self.holdsAtFirst = isFarFetched ? false : holdsAtFirst
            self.subject = subject
            self.constant = constant
            self.expression = expression
            self.isFarFetched = isFarFetched
            fingerprint = subject.adding(constant)
        }

        /// Describes the test for which case of an enumeration a repeated view stands.
        package static let row: String = "the row"

        /// A test that the source implies and does not spell.
        package init(
            subject: Fingerprint, constant: String = "true", describedAs words: String, holdsAtFirst: Bool? = nil
        ) {
            self.init(subject: subject, constant: constant, expression: words, holdsAtFirst: holdsAtFirst)
            isWritten = false
        }

        package func hash(into hasher: inout Hasher) { hasher.combine(fingerprint) }
    }

    package var negated: Condition {
        if case .not(let inner) = self { return inner }
        return .not(self)
    }

    /// By the initial values of the views' state. Nil where those do not settle it.
    package var holdsAtFirst: Bool? {
        switch self {
        case .test(let test): return test.holdsAtFirst
        case .not(let inner): return inner.holdsAtFirst.map { !$0 }
        case .both(let first, let second):
            let (left, right) = (first.holdsAtFirst, second.holdsAtFirst)
            return left == false || right == false ? false : left == nil ? nil : right
        }
    }

    /// Whether a reader could find each of its tests in the source. One that is cut short, or is on a closure's
    /// parameter, means nothing out of its place.
    package var isQuotable: Bool {
        switch self {
        case .test(let test): test.isWritten && !test.expression.contains("…") && !test.expression.contains("$0")
        case .not(let inner): inner.isQuotable
        case .both(let first, let second): first.isQuotable && second.isQuotable
        }
    }

    package var fingerprint: Fingerprint {
        switch self {
        case .test(let test): test.fingerprint
        case .not(let inner): inner.fingerprint.adding(0)
        case .both(let first, let second): first.fingerprint.adding(second.fingerprint)
        }
    }
}

extension Condition: CustomStringConvertible {
    package var description: String {
        switch self {
        case .test(let test): test.constant == "true" ? test.expression : "\(test.expression) == \(test.constant)"
        case .not(.test(let test)) where test.constant != "true": "\(test.expression) != \(test.constant)"
        case .not(.test(let test)) where !test.expression.contains(" "): "!\(test.expression)"
        case .not(.both(let first, let second)): "(\(first.negated) || \(second.negated))"
        case .not(let inner): "!(\(inner))"
        case .both(let first, let second): "\(first) && \(second)"
        }
    }
}
