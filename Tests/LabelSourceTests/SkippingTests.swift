import LabelSource
import LabelTemplate
import Mutation
import Testing

struct SkippingTests {
    private static let source = """
        import SwiftUI
        let table = ["first": 1, "second": 2, "third": 3, "fourth": 4], other = { table.keys.sorted().first ?? "é" }()
        enum Words {
            #if DEBUG
            static var save: String { translate("Localizable", "save \\(count)") }
            #endif
            static func count(_ number: Int = limit) -> String { number > 1 ? "many of them" : "just the one" }
        }
        final class Model: Base {
            var items: [Int] = [] { didSet { storage.write(items, to: location) } }
            var first: Int { get { items.first ?? fallbackValue } set { items.insert(newValue, at: 0) } }
            init?(seed: Int) { guard seed > 0 else { return nil }; items = [seed] }
            deinit { observers.forEach { $0.invalidate() } }
            func reload() { for item in items { print(item, separator: ", ") } }
            func local() -> Int { struct Box { var value: Int { 1 + 2 + 3 + 4 + 5 + 6 + 7 } }; return Box().value }
            func show() { present(UIHostingController(rootView: Row(title: "A title"))) }
        }
        struct Row: View {
            var body: some View { Button(Words.save) { model.reload() }.padding() }
            func caption() -> String { [Words.save, Words.count()].joined() }
        }
        struct Row_Previews: PreviewProvider { static var previews: some View { Button("Never read") {} } }
        #Preview { Button("Never read either, however long") {} }
        """

    @Test(arguments: [source, richSource, "if isOn { print(1, 2, 3, 4, 5, 6, 7, 8, 9) } else { show(AnyView(row)) }"])
    func templatesAreEqual(source: String) {
        let skipped = Lowering.lower(Array(source.utf8), skipping: true)
        #expect(Lowering.template(decoding: skipped.encoded()) == lower(source))
        #expect(skipped == lower(source))
    }

    @Test func bodiesWaitUntilTheyAreAskedFor() throws {
        let template = Lowering.lower(Array(Self.source.utf8), skipping: true)
        let members = template.globals + template.types.flatMap(\.members)
        #expect(
            members.filter(\.isPostponed).map(\.name) == [
                "table", "other", "save", "count", "first", "init", "caption",
            ])
        let save = try #require(members.first { $0.name == "save" })
        #expect(!save.mentions { $0 == "Button" })
        #expect(template.postponedCount == 7)
        #expect(save.mentions { $0 == "translate" })
        #expect(Lowering.template(decoding: template.encoded())?.postponedCount == 6)
    }

    @Test func mutatedSourceGivesEqualTemplates() {
        var mutator = Mutator()
        for _ in 0..<Mutator.rounds {
            let damaged = mutator.mutated(Array(Self.source.utf8), alphabet: Array("\"\\/#*(){}[]`<.,=;\n a".utf8))
            let bytes = Array(String(decoding: damaged, as: UTF8.self).utf8)
            let (whole, skipped) = (Lowering.lower(bytes), Lowering.lower(bytes, skipping: true))
            let isEqual = skipped == whole
            #expect(isEqual || whole.syntaxError != nil, "\(String(decoding: bytes, as: UTF8.self))")
        }
    }
}
