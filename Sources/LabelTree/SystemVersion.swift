/// The version of an operating system, without its patch number.
package struct SystemVersion: Comparable, Sendable {
    package let major: Int
    package let minor: Int

    /// Reads `17`, `16.4`, and a manifest's `10_15`.
    package init?(_ text: some StringProtocol) {
        let numbers = text.split { $0 == "." || $0 == "_" }.map { Int($0) }
        guard let major = numbers.first ?? nil else { return nil }
        self.major = major
        minor = (numbers.dropFirst().first ?? nil) ?? 0
    }

    package static func < (left: Self, right: Self) -> Bool { (left.major, left.minor) < (right.major, right.minor) }
}
