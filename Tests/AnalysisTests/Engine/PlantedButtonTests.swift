import LabelTree
import TestSupport
import Testing

@testable import LabelAnalysis

/// However a project hands on a button without a name, that button is reported or undetermined.
@Suite struct PlantedButtonTests {
    @Test(arguments: 1...8)
    func isNeverLost(seed: Int) {
        var random = Dice(state: Fingerprint().adding(seed))
        for _ in 0..<40 {
            let project = PlantedProject(using: &random)
            let results = TestProject(files: project.files).analyse(platforms: [.iphone])
            #expect(results.showsUnnamedButton, "\(project.files.sorted { $0.key < $1.key }.map(\.value))")
            #expect(results.problems.isEmpty, "\(project.files)")
        }
    }

    @Test(arguments: Route.ofButtons.indices)
    func isFoundOnEachRoute(position: Int) {
        var project = PlantedProject()
        project.show(project.passing(#"Button(action: {}) { Image("seed") }"#, through: Route.ofButtons[position]))
        let results = TestProject(files: project.files).analyse(platforms: [.iphone])
        #expect(results.findings.contains { $0.rule == "unnamed-control" }, "\(Route.ofButtons[position].use)")
    }

    @Test(arguments: Route.ofScreens.indices)
    func isFoundHoweverItsScreenIsOpened(position: Int) {
        var project = PlantedProject()
        project.show(#"Button(action: {}) { Image("seed") }"#, opened: Route.ofScreens[position])
        let results = TestProject(files: project.files).analyse(platforms: [.iphone])
        #expect(results.findings.map(\.rule) == ["unnamed-control"], "\(project.files)")
    }

    @Test func whatServesOnlyAPreviewWrapperStaysOut() {
        expectMarks(
            """
            private struct Prop: View { var body: some View { \(button("drop")) } }
            struct StagePreview: View {
                var body: some View { Prop(); extra }
                var extra: some View { \(button("leaf")) }
            }
            #Preview { StagePreview() }
            """, elements: 0)
    }
}

extension Results {
    fileprivate var showsUnnamedButton: Bool {
        findings.contains { $0.rule == "unnamed-control" } || !undetermined.isEmpty
    }
}

struct Dice: RandomNumberGenerator {
    var state: Fingerprint

    mutating func next() -> UInt64 {
        state = state.adding(1)
        return state.bits
    }
}

/// A project whose only control is one unnamed button that is shown in some state.
private struct PlantedProject {
    private(set) var files: [String: String] = [:]

    init() {}

    init(using random: inout Dice) {
        func pass(_ start: String, through routes: [Route], times: ClosedRange<Int>) -> String {
            (0..<Int.random(in: times, using: &random)).reduce(start) { code, _ in
                passing(code, through: routes[Int.random(in: routes.indices, using: &random)])
            }
        }
        let image = pass(#"Image("seed")"#, through: Route.ofImages, times: 0...2)
        let button = pass("Button(action: {}) { \(image) }", through: Route.ofButtons, times: 1...4)
        show(button, opened: Route.ofScreens[Int.random(in: Route.ofScreens.indices, using: &random)])
    }

    mutating func passing(_ code: String, through route: Route) -> String {
        let number = String(files.count)
        func filled(_ text: String) -> String { text.replacing("§", with: number).replacing("◆", with: code) }
        files["Part\(number).swift"] = "import Kit\nimport SwiftUI\n" + filled(route.declarations)
        return filled(route.use)
    }

    mutating func show(_ code: String, opened opening: Route = Route.ofScreens[0]) {
        let screen = view(code, and: opening.declarations).replacing("struct Sample", with: opening.use)
        files["Main.swift"] = "import Kit\nimport SwiftUI\n" + screen
    }
}

/// One way to hand a value on. `◆` is the value, and `§` a number that keeps the types of two routes apart.
///
/// Members are named alike on purpose. `Kit` is a package whose source is not in the project.
private struct Route {
    let use: String
    let declarations: String

    init(_ use: String, _ declarations: String = "") { (self.use, self.declarations) = (use, declarations) }

    /// A view that shows the value where a test holds, as it does in some state.
    private static func gate(_ test: String, _ declarations: String = "") -> Route {
        Route("Gate§()", "struct Gate§: View { var body: some View { if \(test) { ◆ } } }\n" + declarations)
    }

    static let ofButtons: [Route] = forwarding + shadowing + overloading + gates

    private static let forwarding: [Route] = [
        Route("Box§ { ◆ }", "struct Box§<C: View>: View { @ViewBuilder let item: C; var body: some View { item } }"),
        Route("Box§(item: AnyView(◆))", "struct Box§: View { let item: AnyView; var body: some View { self.item } }"),
        Route("Maker§.item", "enum Maker§ { static var item: some View { ◆ } }"),
        Route("Maker§.item(◆)", "enum Maker§ { static func item(_ item: some View) -> some View { item } }"),
        Route("Maker§().item()", "final class Maker§ { func item() -> some View { ◆ } }"),
        Route("Maker§.shared.item", "class Maker§ { static let shared = Maker§(); var item: AnyView { AnyView(◆) } }"),
        Route(
            "Outer§().item",
            """
            struct Inner§ { var item: some View { ◆ } }
            struct Outer§ { let inner = Inner§(); var item: some View { inner.item } }
            """),
        Route(
            "Leaf§().item",
            """
            protocol Part§ { associatedtype Face: View; var face: Face { get } }
            extension Part§ { var item: some View { face } }
            struct Leaf§: Part§ { var face: some View { ◆ } }
            """),
        Route(
            "Ping§.item(Kit.depth)",
            """
            enum Ping§ { static func item(_ n: Int) -> AnyView { n > 0 ? Pong§.item(n - 1) : AnyView(◆) } }
            enum Pong§ { static func item(_ n: Int) -> AnyView { Ping§.item(n) } }
            """),
        Route(
            "◆.modifier(Trim§())",
            "struct Trim§: ViewModifier { func body(content: Content) -> some View { content.padding() } }"),
        Route("Kit.framed(◆)"), Route("framed(◆)"), Route("KitCard(item: ◆)"), Route("KitCard { ◆ }"),
        Route("Kit.theme.framed(◆).padding()"), Route("Color.red.kitBadge(◆)"), Route("[AnyView(◆)][Kit.page]"),
        Route("[AnyView(◆)].first"), Route("ForEach(0..<1) { [AnyView(◆)][$0] }"),
        Route("Maker§.items[Kit.page]", "enum Maker§ { static let items: [Int: AnyView] = [1: AnyView(◆)] }"),
        Route("Maker§()(1)", "struct Maker§ { func callAsFunction(_ page: Int) -> some View { ◆ } }"),
        Route(
            "Shelf§(slots: [.item(AnyView(◆)), Kit.page.map { .gap($0) }].compactMap { $0 })",
            """
            enum Slot§ { case item(AnyView), gap(Int) }
            struct Shelf§: View {
                let slots: [Slot§]
                var body: some View {
                    ForEach(Array(slots.enumerated()), id: \\.offset) { if case .item(let item) = $0.element { item } }
                }
            }
            """),
        Route(
            "Shelf§(items: [Item§(face: AnyView(◆))].filter { _ in Kit.isOn })",
            """
            struct Item§: Identifiable { let id = UUID(); let face: AnyView }
            struct Shelf§: View { let items: [Item§]; var body: some View { ForEach(items) { $0.face } } }
            """),
        Route(
            "Maker§(face: AnyView(◆)).face",
            "final class Maker§ { let face: AnyView; init(face: AnyView) { self.face = face } }"),
        Route(
            "Host§(item: ◆)",
            """
            struct Host§<C: View>: UIViewControllerRepresentable {
                let item: C
                func makeUIViewController(context: Context) -> UIViewController { UIHostingController(rootView: item) }
                func updateUIViewController(_ controller: UIViewController, context: Context) {}
            }
            """),
    ]

    private static let shadowing: [Route] = [
        Route(
            "Pane§()",
            """
            struct Pane§: View {
                var item: some View { ◆ }
                var body: some View { let item = self.item; VStack { let item = item; item } }
            }
            """),
        Route(
            "Pane§()",
            """
            struct Pane§: View {
                var item: some View { ◆ }
                var body: some View { VStack { let item = Text("Shade"); item }; item }
            }
            """),
        Route(
            "Pane§()",
            """
            struct Pane§: View {
                struct Item: View { var body: some View { ◆ } }
                var body: some View { Item() }
            }
            private struct Item: View { var body: some View { Text("Shade") } }
            """),
        Route(
            "Child§().face",
            """
            class Parent§ { var item: AnyView { AnyView(Text("Shade")) }; var face: AnyView { item } }
            final class Child§: Parent§ { override var item: AnyView { AnyView(◆) } }
            """),
        Route(
            "Pane§()",
            """
            struct Pane§: View {
                static var item: some View { ◆ }
                var item: some View { Self.item }
                var body: some View { item }
            }
            """),
    ]

    private static let overloading: [Route] = [
        Route(
            "Text(\"Row\").overlay { ◆ }",
            "struct Dot§ {}\nextension View { func overlay(dots§: () -> [Dot§]) -> some View { self } }"),
        Route(
            "Text(\"Row\").overlay(Face§())",
            """
            struct Dot§ {}
            struct Face§: View { var body: some View { ◆ } }
            extension View { func overlay(_ dot: Dot§) -> some View { self } }
            """),
        Route("Text(\"Row\").pin§(◆)", "extension View { func pin§(_ count: Int) -> some View { self } }"),
        Route(
            "Text(\"Row\").pin§(◆)",
            """
            extension View {
                func pin§(_ item: some View) -> some View { pin§(item, edge: .top) }
                func pin§(_ item: some View, edge: Alignment) -> some View { overlay(item, alignment: edge) }
            }
            """),
        Route(
            "Maker§.item(Kit.page)",
            """
            enum Maker§ {
                static func item(_ name: String) -> some View { Text(name) }
                static func item(_ page: Int) -> some View { ◆ }
            }
            """),
        Route(
            "Pane§(Kit.page)",
            """
            struct Pane§: View {
                let showsItem: Bool
                init(_ page: Int) { self.init(page, showsItem: true) }
                init(_ page: Int, showsItem: Bool) { self.showsItem = showsItem }
                var body: some View { if showsItem { ◆ } }
            }
            """),
    ]

    private static let gates: [Route] = [
        gate("Kit.mode == .quiet"), gate("case .denied = Kit.status()"), gate("Kit.token == nil"),
        gate("Kit.inset == 4"), gate("case .quiet = Kit.mode"), gate("Kit.shared.isOn"),
        gate("Mode§.plain == .usual", "enum Mode§ { case plain, loud; static let usual = Mode§.plain }"),
        gate("Size§.none == .zero", "enum Size§ { static let none: Double = 0 }"),
        gate(
            "Mode§() == .plain",
            "enum Mode§ { case plain, loud; init() { if Kit.isOn { self = .plain; return }; self = .loud } }"),
        gate(
            "Plan§().isOn",
            "struct Plan§ { var isOn = false; init() { guard Kit.isOn else { isOn = true; return } } }"),
        gate(
            "Plan§.made().isOn",
            """
            struct Plan§ {
                var isOn = false
                mutating func start() { isOn = true }
                static func made() -> Plan§ { var plan = Plan§(); plan.start(); return plan }
            }
            """),
        gate("isOn§()", "func isOn§() -> Bool { var isOn = false; Kit.read(&isOn); return isOn }"),
        gate("isOn§()", "func isOn§() -> Bool { var isOn = false; _ = Kit.read(&isOn); return isOn }"),
        gate("isOn§()", "func isOn§() -> Bool { var isOn = false; Kit.all.forEach { isOn = $0 }; return isOn }"),
        gate("isOn§()", "func isOn§() -> Bool { var isOn = false; for next in Kit.all { isOn = next }; return isOn }"),
        gate("!all§().isEmpty", "func all§() -> [Int] { var all: [Int] = []; all += Kit.pages; return all }"),
        gate("!all§().isEmpty", "func all§() -> Set<Int> { var all: Set<Int> = []; all.formUnion([1]); return all }"),
        gate(
            "isOn§()",
            """
            func isOn§() -> Bool {
                switch Kit.page { case 1: if Kit.isOn { break }; return false; default: return false }
                return true
            }
            """),
        gate(
            "isOn§()",
            "func isOn§() -> Bool { do { try Kit.check(); return false } catch { return true } }"),
    ]

    /// How the screen is declared, and what else uses it.
    static let ofScreens: [Route] = [
        Route("struct Pond"), Route("struct Pond", opener("Pond") + wrapper("Pond")),
        Route("private struct Pond", opener("Pond") + wrapper("Pond")),
        Route("struct PondPreview", opener("PondPreview") + "#Preview { PondPreview() }"),
        Route("struct Pond", wrapper("Pond")),
    ]

    private static func opener(_ screen: String) -> String {
        "final class Router { func open() { Kit.sheets.present { \(screen)() } } }\n"
    }

    private static func wrapper(_ screen: String) -> String {
        "struct StagePreview: View { var body: some View { \(screen)().padding() } }\n#Preview { StagePreview() }"
    }

    static let ofImages: [Route] = [
        Route("Art§.item", "enum Art§ { static var item: Image { ◆ } }"),
        Route("Art§.item(◆)", "enum Art§ { static func item(_ item: Image) -> Image { item } }"),
        Route("◆.item§", "extension Image { var item§: Image { self.renderingMode(.template) } }"),
        Route(
            "Left§().item",
            """
            struct Left§ { var item: Image { Kit.isOn ? Right§().item : ◆ } }
            struct Right§ { var item: Image { Kit.isOff ? Left§().item : Image("leaf") } }
            """),
        Route(
            "Twig§.root.item",
            """
            final class Twig§ {
                static let root = Twig§()
                var parent: Twig§?
                var item: Image { parent?.item ?? ◆ }
            }
            """),
        Route(
            "Kit.art.item§",
            "extension KitArt { var bridged§: OldArt { self as OldArt }; var item§: Image { bridged§.item§ } }"),
    ]
}
