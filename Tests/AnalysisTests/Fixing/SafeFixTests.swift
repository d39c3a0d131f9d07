import LabelTree
import Testing

struct SafeFixTests {
    private let trash = button("trash", "delete()")

    @Test(arguments: [
        #""Erase""#, "L10n.erase", #"Text("Erase")"#, #"isAll ? "Erase All" : "Erase""#, "hint(for: trail)",
    ])
    func aTooltipBecomesTheName(expression: String) {
        let before = "\(trash).help(\(expression))"
        expectFix(before, gives: "\(before)\n    .accessibilityLabel(\(expression))", .safe)
    }

    @Test func aTooltipOnSeveralLinesKeepsThem() {
        let argument = "(\n  isAll\n  ? all : one // why\n)"
        expectFix(
            "\(trash)\n.help\(argument)", gives: "\(trash)\n.help\(argument)\n.accessibilityLabel\(argument)", .safe)
    }

    @Test(arguments: [
        "Removes the trail. It cannot be restored", "Use this if you no longer want to see the trail on any map",
    ])
    func aTooltipThatExplainsIsNoName(words: String) {
        let before = "\(trash).help(\"\(words)\")"
        expectFix(before, .safe)
        #expect(
            fixed(["A.swift": view(before)], .unsafe)["A.swift"]?.contains(#".accessibilityLabel("Delete")"#) == true)
    }

    @Test func aTooltipThatMayBeBlankIsNoName() {
        expectFix(trash + #".help(isLocked ? "Locked" : "")"#, .safe)
    }

    @Test func aTooltipThatItsTableLeavesBlankIsNoName() {
        expectFix(trash + #".help("Erase")"#, .safe, files: ["en.lproj/Localizable.strings": #""Erase" = "";"#])
    }

    @Test func theTooltipOfARowIsNotThatOfItsButtons() {
        expectFix("HStack { \(trash); \(button("plus")) }.help(\"Edit the list\")", .safe)
    }

    @Test func wordsAreNotInvented() { expectFix(button("trash", "deleteTrail()"), .safe) }

    @Test func aWarningDoesNotTakeThePlaceOfTheError() {
        expectFix("Text(\"Map\").toolbar { \(button("mountain.2")).help(\"Contours\") }", .safe)
    }

    @Test func aComponentsTooltipIsRepeatedAtTheCall() {
        expectFix(
            #"HStack { Round(icon: "flag", note: "Mark") }"#,
            gives: #"HStack { Round(icon: "flag", note: "Mark").accessibilityLabel("Mark") }"#, .safe,
            and: """
                struct Round: View {
                    let icon: String
                    let note: String
                    var body: some View { Button {} label: { Image(systemName: icon) }.help(note) }
                }
                """)
    }

    @Test func erasedStylesGoAndCommentsStay() {
        let label = "Label(\"Map\", systemImage: \"map\")\n  .labelStyle(.titleOnly) // near\n"
        expectFix(
            label + "  .labelStyle(.iconOnly)\n  .labelStyle(.titleAndIcon)\n  .padding()",
            gives: label + "  .padding()",
            .safe)
    }

    @Test func aStyleStaysWhenAPlatformWasNotChecked() {
        let files = ["A.swift": view(#"Label("Map", systemImage: "map").labelStyle(.titleOnly).labelStyle(.iconOnly)"#)]
        #expect(fixed(files, .safe, on: [.iphone]) == files)
    }
}
