import Foundation
import LabelSource
import LabelTemplate
import LabelTree
import Testing

func lower(_ source: String) -> FileTemplate {
    Lowering.lower(Array(source.utf8))
}

/// The statements of a view's body.
func lowerBody(_ code: String) throws -> [Statement] {
    let template = lower("var body: some View {\n\(code)\n}")
    #expect(template.syntaxError == nil)
    return try #require(template.globals.first?.body)
}

func text(_ span: Span, in source: String) -> String {
    String(decoding: Array(source.utf8)[Int(span.start)..<Int(span.end)], as: UTF8.self)
}

func withLoweringStack<Result: Sendable>(_ work: @escaping @Sendable () -> Result) async -> Result {
    await withCheckedContinuation { continuation in
        let thread = Thread { continuation.resume(returning: work()) }
        thread.stackSize = SourceLimits.threadStackSize
        thread.start()
    }
}

/// Uses every kind of template.
let richSource = ##"""
    import SwiftUI
    typealias Action = () -> Void
    let pattern = /[("]+\//, raw = #"a "b" \#(pattern)"#
    private enum Mode: String { case on = "é", off, level(Int, name: String = "") }
    struct Row<Content: View>: View where Content: Equatable {
        @Environment(\.locale) private var locale
        var items: [Int]? = [1, -2.5]
        var table: [Int: Int]
        init(_ title: String = "\(1)\n", @ViewBuilder content: () -> Content, rest: Int...) { self.count += 1 }
        /* a /* nested */ comment } */
        #if os(iOS) && !DEBUG || true
        static func make() throws -> some View {
            guard let first = items?[0], #available(iOS 26.0, macOS 15, *) else { throw Failure() }
            func helper() -> Bool { first is Int ? true : nil == (1, b: 2) }
            for item in items { do { try run(item) } catch { return } }
            switch mode {
            case .level(let level, _) where level > 1: Text("""
                high \(level)
                """)
            case let (x?, 1), is Mode: EmptyView()
            default: if case .on = mode { Button { tap() } label: { Image(systemName: "plus") } } else { Spacer() }
            }
            #if DEBUG
            Text("debug")
            #endif
            return Label("A", systemImage: "a")
                #if os(macOS)
                .help("A")
                #endif
        }
        #endif
    }
    extension Row.Style { func apply() {} }
    """##
