import TestSupport
import Testing

/// Places where the usual edit would not build, or would not be heard.
struct FixedTypeTests {
    private static let trash: String = #"Button(action: deleteItem) { Image(systemName: "trash") }"#

    @Test func aControlWidgetGetsALabelAndNoModifier() {
        func widget(_ label: String) -> [String: String] {
            [
                "A.swift":
                    "var control: some ControlWidgetTemplate { ControlWidgetButton(action: deleteItem) { \(label) } }"
            ]
        }
        let before = widget(#"Image(systemName: "trash")"#)
        #expect(fixed(before, .unsafe) == widget(#"Label("Delete", systemImage: "trash")"#))
        #expect(fixed(before, .unsafe, rules: ["unnamed-control"]) == before)
    }

    @Test(arguments: [
        ("row", "@Icons var row: some View { ◆ }", ""),
        ("row", "@IconViewBuilder var row: some View { ◆ }", ""),
        (
            "Bar { ◆ }", "",
            "struct Bar<C: View>: View { @Icons let content: () -> C; var body: some View { content() } }"
        ),
        ("bar { ◆ }", "func bar<C: View>(@IconViewBuilder _ content: () -> C) -> some View { content() }", ""),
        (
            "Bars.make { ◆ }", "",
            "enum Bars { static func make<C: View>(@Icons _ content: () -> C) -> some View { content() } }"
        ),
    ])
    func aBuilderOfOneTypeIsLeftAlone(body: String, member: String, declaration: String) {
        let builders = ["Icons", "IconViewBuilder"].map {
            "@resultBuilder struct \($0) { static func buildBlock(_ item: Button<Image>) -> some View { item } }\n"
        }
        let files = [
            "A.swift": view(body, members: member).replacing("◆", with: Self.trash),
            "B.swift": builders.joined() + declaration,
        ]
        #expect(TestProject(files: files).analyse().findings.map(\.rule) == ["unnamed-control"])
        #expect(fixed(files, .unsafe) == files)
    }

    @Test func aContentBuilderTakesAnyView() {
        let files = ["A.swift": view("row", members: "@ContentBuilder var row: some View { \(Self.trash); Spacer() }")]
        #expect(fixed(files, .unsafe)["A.swift"]?.contains(#".accessibilityLabel("Delete")"#) == true)
    }

    @Test func aDatePickerGetsALabelAndNoTitle() {
        let picker = #"DatePicker("", selection: .constant(.now)).labelsHidden()"#
        let after = fixed(["A.swift": view(picker)], naming: .words("Sowing Day"))
        #expect(after["A.swift"] == view(picker + "\n    .accessibilityLabel(\"Sowing Day\")"))
    }
}
