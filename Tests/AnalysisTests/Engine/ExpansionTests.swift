import LabelResolver
import Testing

@testable import LabelAnalysis

extension EngineResult {
    fileprivate var elements: [Element] { inventories.flatMap(\.elements) }
    fileprivate var undetermined: [Element] {
        elements.filter { $0.appearances.contains { $0.undeterminedReason != nil } }
    }
}

@Suite struct ExpansionTests {
    func run(_ source: String) -> EngineResult { runEngine(source) }

    func errors(_ result: EngineResult) -> Int { result.findings.count { $0.severity == .error } }

    @Test(arguments: ["", "title: title", #"title: "Camp""#])
    func aChainThatDoublesAtEachLevelIsResolvedOncePerLevel(arguments: String) {
        let levels = (0..<60).map { level in
            let next = "Level\(level + 1)(\(arguments))"
            return "struct Level\(level): View { var title = \"\"; var body: some View { \(next); \(next) } }"
        }
        let last = #"struct Level60: View { var title = ""; var body: some View { Button {} label: { Image("x") } } }"#
        let result = run((levels + [last]).joined(separator: "\n"))
        #expect(errors(result) == 1 && result.cuts.isEmpty)
        #expect(result.bodyCount <= 130 && result.stepCount < 2_000)
    }

    @Test func aLabelThatDoublesAtEachLevelStaysSmall() {
        let levels = (0..<60).map { "struct L\($0): View { var body: some View { L\($0 + 1)(); L\($0 + 1)() } }" }
        let last = #"struct L60: View { var body: some View { Text("Camp") } }"#
        let result = run(view("Button {} label: { L0() }", and: (levels + [last]).joined(separator: "\n")))
        #expect(errors(result) == 0 && result.elements.count == 1 && result.bodyCount <= 70)
    }

    @Test func mutualRecursionLosesNothing() {
        let result = run(
            """
            struct Ping: View { var body: some View { Button {} label: { Image("a") }; if deep { Pong() } } }
            struct Pong: View { var body: some View { Button {} label: { Image("b") }; if deep { Ping() } } }
            """)
        #expect(errors(result) == 2 && result.cuts.isEmpty && result.undetermined.isEmpty)
        #expect(result.bodyCount <= 4)
    }

    @Test(arguments: [("", 1), (#"if !flag0 { Text("Other") }"#, 0), (#"if !flag199 { Text("Other") }"#, 0)])
    func twoHundredSiblingConditionsAreNotMultiplied(ending: String, expected: Int) {
        let texts = (0..<200).map { "if flag\($0) { Text(\"Word \($0)\") }" }.joined(separator: "\n")
        let result = run(view("Button {} label: { Image(\"x\")\n\(texts)\n\(ending) }"))
        #expect(errors(result) == expected && result.stepCount < 1_000)
        #expect(result.elements.allSatisfy { $0.appearances.count <= 50 })
    }

    @Test func aLongChainOfConditionalModifiersStaysBounded() {
        let helper = """
            extension View {
                @ViewBuilder func when(_ test: Bool, _ change: (Self) -> some View) -> some View {
                    if test { change(self) } else { self }
                }
            }
            """
        let chain = (0..<60).map { ".when(flag\($0)) { $0.overlay { Circle() } }" }.joined(separator: "\n")
        let result = run(view("Button {} label: { Image(\"x\") }\n\(chain)", and: helper))
        #expect(errors(result) == 1 && result.cuts.isEmpty && result.bodyCount < 2_000)
    }

    @Test func usesPastTheLimitAreACutThatNamesIt() {
        let levels = (0..<15).map { level in
            let uses = ["a", "b"].map { "L\(level + 1)(title: title + \"\($0)\")" }.joined(separator: "; ")
            return "struct L\(level): View { let title: String; var body: some View { Text(title); \(uses) } }"
        }
        let result = run(levels.joined(separator: "\n"))
        #expect(result.cuts.contains { $0.message.contains("5000 distinct uses") })
        #expect(result.bodyCount < 30_000)
    }
}
