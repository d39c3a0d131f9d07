import LabelTree
internal import SwiftSyntax

/// The Swift expression that gives a control's name.
struct NameCode: Hashable, Sendable {
    enum Form: Sendable {
        /// A string literal.
        case literal
        /// A string, key or resource, which can be a title.
        case string
        /// A `Text`.
        case text
        /// Any of those. It can only be passed on to a modifier that takes them all.
        case unknown
    }

    /// Where the expression means the same as where it was found.
    enum Reach: Hashable, Sendable {
        case anywhere
        /// It may rest on the module's bundle or extensions.
        case module
        /// Wherever this type of accessors is visible.
        case accessor(String)
        case scope
    }

    let code: String
    let form: Form
    let reach: Reach

    init(code: String, form: Form, reach: Reach) {
        self.code = code
        self.form = form
        self.reach = reach
    }

    init(words: String) {
        let escaped: [String] = words.unicodeScalars.map { scalar in
            if scalar == "\"" || scalar == "\\" { return "\\\(scalar)" }
            let isPlain = ![.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory)
            return isPlain ? String(scalar) : "\\u{\(String(scalar.value, radix: 16))}"
        }
        self.init(code: "\"\(escaped.joined())\"", form: .literal, reach: .anywhere)
    }

    /// One name or the other. Expressions of different kinds may differ in type, which `Text` evens out.
    init(_ condition: String, _ first: NameCode, _ second: NameCode, textType: String) {
        let isSameCall: Bool = first.code.prefix { $0 != "\"" } == second.code.prefix { $0 != "\"" }
        let isUniform =
            first.form == second.form && first.reach == second.reach && (first.reach != .module || isSameCall)
        let codes: [String] = [first, second].map { isUniform ? $0.code : $0.asText(textType) }
        self.init(
            code: "\(condition) ? \(codes[0]) : \(codes[1])", form: isUniform && first.form != .text ? .string : .text,
            reach: .scope)
    }

    func asText(_ textType: String) -> String { form == .text ? code : "\(textType)(\(code))" }

    /// The characters of a literal, or else the last name or key in the expression.
    var gist: String {
        let quoted = code.split(separator: "\"", omittingEmptySubsequences: false)
        if quoted.count > 2 { return String(quoted[1]) }
        return String(code.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.last ?? "")
    }
}

extension NameCode {
    private static let lookUps: Set<String> = [
        "String", "NSLocalizedString", "LocalizedStringKey", "LocalizedStringResource",
    ]

    /// Reads an argument that is known to be wording. Nil for what is blank or may be, and for several lines.
    init?(_ expression: ExprSyntax) {
        let code: String = expression.trimmedDescription
        guard !code.contains(where: \.isNewline), !expression.hasBlankLiteral else { return nil }
        if let call = expression.call, call.calleeName == "Text" {
            let inner: NameCode? = call.arguments.first.flatMap { NameCode($0.expression) }
            if let inner, inner.reach != .scope, call.arguments.count == 1, call.arguments.first?.label == nil {
                self = inner
            } else {
                self.init(code: code, form: .text, reach: Self.holdsOnlyConstants(call.arguments) ? .module : .scope)
            }
        } else if expression.is(StringLiteralExprSyntax.self) {
            self.init(code: code, form: .literal, reach: expression.literalText == nil ? .scope : .anywhere)
        } else {
            let reach: Reach = Self.reach(of: expression)
            let isString: Bool = reach != .scope || expression.ternary?.first.is(StringLiteralExprSyntax.self) == true
            self.init(code: code, form: isString ? .string : .unknown, reach: reach)
        }
    }

    /// Reads code that somebody supplied as a name. Nil unless it is one expression on one line.
    init?(supplied code: String) {
        let utf8: [UInt8] = Array(code.utf8)
        guard utf8.count < 1000,
            let expression = SourceFragment(Span(start: 0, end: utf8.count), of: utf8)?.loneExpression,
            !expression.is(ClosureExprSyntax.self), let read = NameCode(expression)
        else { return nil }
        let form: Form = expression.rootCall?.calleeName == "Text" ? .text : read.form == .unknown ? .string : read.form
        self.init(code: expression.trimmedDescription, form: form, reach: read.reach)
    }

    /// Keeps a modifier's argument exactly as it is written, on any number of lines.
    init?(repeatingArgumentOf modifier: FunctionCallExprSyntax) {
        guard modifier.arguments.count == 1, let expression = modifier.positional, !expression.hasBlankLiteral else {
            return nil
        }
        guard let read = NameCode(expression) else {
            let ending: String = modifier.rightParen?.leadingTrivia.description ?? ""
            self.init(code: expression.description + ending, form: .unknown, reach: .scope)
            return
        }
        let isText: Bool = expression.call?.calleeName == "Text"
        self.init(code: expression.trimmedDescription, form: isText ? .text : read.form, reach: read.reach)
    }

    private static func reach(of expression: ExprSyntax) -> Reach {
        if let call = expression.call {
            guard holdsOnlyConstants(call.arguments), call.trailingClosure == nil else { return .scope }
            let base: ExprSyntax? = call.receiver
            return lookUps.contains(call.calleeName ?? "") || base?.literalText != nil ? .module : .scope
        }
        if let macro = expression.as(MacroExpansionExprSyntax.self) {
            return holdsOnlyConstants(macro.arguments) ? .module : .scope
        }
        var root: ExprSyntax = expression
        while let base = root.as(MemberAccessExprSyntax.self)?.base { root = base }
        if root.literalText != nil { return .module }
        guard root != expression, let type = root.as(DeclReferenceExprSyntax.self)?.baseName.text,
            type.isNamedLikeAccessorType
        else { return .scope }
        return .accessor(type)
    }

    private static func holdsOnlyConstants(_ arguments: LabeledExprListSyntax) -> Bool {
        arguments.allSatisfy {
            $0.expression.literalText != nil || [".module", ".main"].contains($0.expression.trimmedDescription)
        }
    }
}
