import LabelResolver

/// A value of an Xcode project file. Reading never fails: what makes no sense is skipped.
enum PropertyList {
    case text(String)
    case list([PropertyList])
    case dictionary([String: PropertyList])

    private static let nestingLimit: Int = 32

    init?(bytes: [UInt8]) {
        var scanner = PropertyListScanner(bytes: bytes)
        self.init(from: &scanner, depth: 0)
    }

    /// The items of a list are joined with spaces, as in a build setting.
    var text: String? {
        switch self {
        case .text(let text): text
        case .list(let items): items.compactMap(\.text).joined(separator: " ")
        case .dictionary: nil
        }
    }

    var items: [PropertyList] { if case .list(let items) = self { items } else { [] } }

    var fields: [String: PropertyList] { if case .dictionary(let fields) = self { fields } else { [:] } }

    private init?(from scanner: inout PropertyListScanner, depth: Int) {
        if depth < Self.nestingLimit, scanner.take("{") {
            var fields: [String: PropertyList] = [:]
            while scanner.hasToken(), !scanner.take("}") {
                if let key = scanner.readString() {
                    if scanner.take("=") { fields[key] = PropertyList(from: &scanner, depth: depth + 1) }
                } else {
                    scanner.skipByte()
                }
            }
            self = .dictionary(fields)
        } else if depth < Self.nestingLimit, scanner.take("(") {
            var items: [PropertyList] = []
            while scanner.hasToken(), !scanner.take(")") {
                if let item = PropertyList(from: &scanner, depth: depth + 1) {
                    items.append(item)
                } else {
                    scanner.skipByte()
                }
            }
            self = .list(items)
        } else {
            guard let text = scanner.readString() else { return nil }
            self = .text(text)
        }
    }
}
