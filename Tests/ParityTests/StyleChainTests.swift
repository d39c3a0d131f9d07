import ClearLabel
import LabelTree
import Testing

/// A view, both running and as source.
private struct Sample {
    var source: String
    var view: AnyView

    init(_ source: String, _ view: some View) {
        self.source = source
        self.view = AnyView(view)
    }

    init(using random: inout Seeded) {
        self =
            Bool.random(using: &random)
            ? Sample(#"Label("Ebb", systemImage: "drop")"#, Label("Ebb", systemImage: "drop"))
            : Sample(#"Button("Ebb", systemImage: "drop") {}"#, Button("Ebb", systemImage: "drop") {})
        for _ in 0..<Int.random(in: 0...7, using: &random) {
            self = extensions.randomElement(using: &random) ?? self
        }
    }

    private var extensions: [Sample] {
        [
            styled(".automatic", .automatic), styled(".iconOnly", .iconOnly),
            styled("TitleOnlyLabelStyle()", TitleOnlyLabelStyle()), styled(".titleAndIcon", .titleAndIcon),
            styled("Padded()", Padded()), styled("Afresh()", Afresh()), styled("Crossed()", Crossed()),
            styled("Reiconed()", Reiconed()), styled("Adaptive()", Adaptive()),
            styled("Column(showsTitle: true)", Column(showsTitle: true)),
            styled("Column(showsTitle: false)", Column(showsTitle: false)),
            Sample("List { \(source) }", List { view }),
            Sample("Text(\"Bay\").toolbar { \(source) }", Text("Bay").toolbar { view }),
            Sample("Menu(\"More\") { \(source) }", Menu("More") { view }),
            Sample(source + ".dynamicTypeSize(.accessibility2)", view.dynamicTypeSize(.accessibility2)),
        ]
    }

    private func styled(_ spelling: String, _ style: some LabelStyle) -> Sample {
        Sample("\(source).labelStyle(\(spelling))", view.labelStyle(style))
    }
}

private struct Seeded: RandomNumberGenerator {
    var state: Fingerprint

    mutating func next() -> UInt64 {
        state = state.adding(1)
        return state.bits
    }
}

struct StyleChainTests {
    @Test(arguments: zip(1...3, [Screen.Platform.iPhone, .iPad, .mac]))
    func randomChainsGiveEqualElements(seed: Int, platform: Screen.Platform) throws {
        var random = Seeded(state: Fingerprint().adding(seed))
        let samples = (0..<200).map { _ in Sample(using: &random) }
        let source = samples.enumerated().map { "struct Chain\($0): View { var body: some View { \($1.source) } }" }
        let files = [
            "Styles.swift": try fixture("Styles"), "Chains.swift": "import SwiftUI\n" + source.joined(separator: "\n"),
        ]
        let analysed = Dictionary(grouping: analyse(files, on: platform).elements, by: \.viewName)
        var outcomes: Set<[String]> = []
        for (index, sample) in samples.enumerated() {
            let running = rows(of: Screen(platform: platform) { sample.view })
            #expect(running == rows(of: analysed["Chain\(index)"] ?? []), "\(sample.source)")
            outcomes.insert(running)
        }
        #expect(outcomes.count > 12)
    }
}
