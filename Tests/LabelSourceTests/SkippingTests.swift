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

    private static let members = """
        enum Route: String {
            case home
            case settings = "prefs"
            case left, right
            indirect case detail(id: Int = 3)
            case `default`
        }
        final class Store {
            static let shared = Store(size: 3)
            private(set) var count = 0
            @Published
            fileprivate var names: [String]? = nil
            lazy var cache: [String: Int] =
                [:]
            var first, second: Int
            class func make<Item>(_ item: Item)
                throws -> Store
            where Item: Codable { Store(size: 1) }
            init(size: Int) { count = size }
            @objc(renameTo:) func rename(to name: String = defaultName) { names = [name] }
            var depth = 0
            @Kit.Stored var level: Int
            #if DEBUG
            var log = ""
            #endif
            let a = 1; let b = 2
        }
        protocol Titled {
            var title: String { get }
            mutating func reset()
            associatedtype Item
            func unknown() -> Item
            static var scale: Double { get set }
        }
        struct Editor: View {
            @Environment(\\.dismiss) private var dismiss
            @Environment(Store.self) var store
            @AppStorage("mode") var mode: Mode = .plain
            @State private var model = Model()
            @State var tint = Color.blue.gradient
            let onSave: () -> Void
            var size = 2.5
            var body: some View {
                Button { store.rename(to: "Something long enough") } label: { Text("Rename") }
                    .onChange(of: mode) { old, new in for item in [old, new] { store.note(item) } }
                    .task { for await note in store.notes { show(Toast(note)) } }
                Row(onDelete: { [weak store] in store?.remove(everything: true) })
                Button(action: dismiss) { Text("A label that is not an action") }
            }
        }
        """

    @Test(arguments: [
        source, members, richSource,
        "enum A {\nlet a = 1, b = 2\nlet c = \"\"\n#if X\n.reversed()\n#endif\nfileprivate private(set) var d = 0\n}",
        "class A {\nvar items = [1] { did { storage.write(items, to: file) } }\n}",
        "if isOn { print(1, 2, 3, 4, 5, 6, 7, 8, 9) } else { show(AnyView(row)) }",
    ])
    func templatesAreEqual(source: String) {
        let skipped = Lowering.lower(Array(source.utf8), skipping: true)
        #expect(Lowering.template(decoding: skipped.encoded()) == lower(source))
        #expect(skipped == lower(source))
    }

    @Test func membersWaitUntilTheyAreAskedFor() throws {
        let template = Lowering.lower(Array(Self.source.utf8), skipping: true)
        let members = template.globals + template.types.flatMap(\.members)
        #expect(
            members.filter(\.isPostponed).map(\.name) == [
                "table", "other", "save", "count", "first", "init", "reload", "caption",
            ])
        let save = try #require(members.first { $0.name == "save" })
        #expect(!save.mentions(anyOf: ["Button"]))
        #expect(template.postponedCount == 8)
        #expect(save.mentions(anyOf: ["translate"]))
        #expect(Lowering.template(decoding: template.encoded())?.postponedCount == 7)
    }

    @Test func handlersWaitUntilTheyAreAskedFor() throws {
        let template = Lowering.lower(Array(Self.members.utf8), skipping: true)
        let body = try #require(template.types.flatMap(\.members).first { $0.name == "body" })
        let waiting = template.postponedCount
        #expect(body.code.handlers.count == 4)
        #expect(body.mentions(among: ["Text", "Sheet"]).map(\.name) == ["Text"])
        #expect(template.postponedCount == waiting)
        #expect(body.mentions(anyOf: ["Toast"]))
        #expect(template.postponedCount == waiting - 1)
    }

    @Test func plainMembersAreReadAtOnce() {
        let template = Lowering.lower(Array(Self.members.utf8), skipping: true)
        let waiting = template.types.flatMap(\.members).filter(\.isPostponed).map(\.name)
        #expect(waiting == ["detail", "shared", "cache", "make", "init", "rename", "title", "scale"])
    }

    @Test(arguments: [source, members]) func mutatedSourceGivesEqualTemplates(source: String) {
        var mutator = Mutator()
        for _ in 0..<Mutator.rounds {
            let damaged = mutator.mutated(Array(source.utf8), alphabet: Array("\"\\/#*(){}[]`<.,=;\n a".utf8))
            let bytes = Array(String(decoding: damaged, as: UTF8.self).utf8)
            let (whole, skipped) = (Lowering.lower(bytes), Lowering.lower(bytes, skipping: true))
            let isEqual = skipped == whole
            #expect(isEqual || whole.syntaxError != nil, "\(String(decoding: bytes, as: UTF8.self))")
        }
    }
}
