/// What one source file may hold. Each limit is far above real code, and a file past one is refused.
package enum SourceLimits {
    package static let fileSize: Int = 16 << 20
    /// Of brackets, generic arguments, interpolations and `#if` clauses.
    package static let nesting: Int = 200
    /// Of arrays that stand directly in arrays. Each level doubles the parser's time.
    package static let arrayNesting: Int = 12
    /// Of modifiers, operators and `else if`. A chain counts together with the chains around it.
    package static let chainLength: Int = 2_000
    /// The stack that a thread needs to lower, compare, encode, decode or release any template within the limits.
    package static let threadStackSize: Int = 128 << 20
}

/// Why a file is not read.
enum Refusal {
    case fileSize, nesting, arrayNesting, chainLength, binaryData

    var message: String {
        switch self {
        case .fileSize: "the file is larger than the limit of \(SourceLimits.fileSize >> 20) MB"
        case .nesting: "the code is nested deeper than the limit of \(SourceLimits.nesting) levels"
        case .arrayNesting: "arrays are nested deeper than the limit of \(SourceLimits.arrayNesting) levels"
        case .chainLength:
            "a chain of modifiers, operators or branches is longer than the limit of \(SourceLimits.chainLength)"
        case .binaryData: "the file holds binary data, not Swift source"
        }
    }
}
