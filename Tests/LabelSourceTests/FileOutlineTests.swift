import LabelSource
import LabelTemplate
import Testing

struct FileOutlineTests {
    private func outline(_ source: String) -> FileOutline { FileOutline(Array(source.utf8)) }

    @Test func findsTypesAtAnyDepthAndOnlyGlobalValues() {
        let source = """
            struct A: P, Q { enum `B` { typealias C = Int }; var member = 1; func method() { actor D {} } }
            extension A.E {}
            #if X
            func f(a: Int, b: Int) { let local = 1 }
            #endif
            let g = 1, h = f(a, b), (i, j) = pair
            """
        #expect(outline(source).declaredNames == ["A", "B", "C", "D", "E", "f", "g", "h", "i", "j"])
    }

    @Test(arguments: [
        "// struct A {\r", "/* /* */ struct A { */", #""struct A { \" \("(") struct A {""#, ##"#"\(" struct A {"#"##,
        "\"\"\"\n\" struct A { \\\"\"\"\n\"\"\"", #"f(/struct A {["(]\//)"#, "#/\nstruct A { / \"\n/#", ##"#"""#"##,
        "f(a / b, (c)/d, /)",
    ])
    func skipsCommentsAndLiterals(noise: String) {
        let found = outline(noise + "\nlet b = 1")
        #expect(found.declaredNames == ["b"])
        #expect(!found.buildsViews)
    }

    @Test(arguments: [
        "struct A: View {}", "var a: some ToolbarContent { b }", "var a: some Scene { b }", "struct A: ButtonStyle {}",
        "let a = SwiftUI.Button.init(b)", "let a = Menu { b }", "let a = UIHostingConfiguration { b }",
        "let a = Host(rootView: b)", "extension SwiftUI.Label {}", "let a = Menu.make()", "let a = Button /* b */ (c)",
        "let a = \"\\(Text(b))\"", "var a: some SwiftUI.Commands { b }",
    ])
    func viewCodeIsFound(source: String) {
        #expect(outline(source).buildsViews)
    }

    @Test(arguments: [
        "import SwiftUI\nenum A { var icon: Image { Image(systemName: \"a\") } }", "let a = UIButton(); let b: UIView",
        "func a() -> some Sequence { b }", "let a = \"Button()\" // View", "extension UIBarStyle {}", "",
    ])
    func otherCodeIsSkipped(source: String) {
        #expect(!outline(source).buildsViews)
    }

    @Test(arguments: ["struct A {\n", "f(]\n", "let a = \"b\n", "{\n<<<<<<< HEAD\n}\n=======\n{\n>>>>>>> b\n}\n"])
    func brokenCodeErrsTowardsMore(start: String) {
        let found = outline(start + "func late() {}")
        #expect(found.buildsViews)
        #expect(found.declaredNames.contains("late"))
    }

    @Test func survivesTheCache() {
        #expect(FileOutline(decoding: outline(richSource).encoded()) == outline(richSource))
    }
}
