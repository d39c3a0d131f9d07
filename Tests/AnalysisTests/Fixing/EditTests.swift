import LabelFixing
import TestSupport
import Testing

/// Where and how a name is written, and where none is.
struct EditTests {
    private let trash = button("trash", "delete()")
    private let named = #".accessibilityLabel("Delete")"#

    private func target(_ version: String) -> [String: String] {
        [
            "Package.swift":
                "// swift-tools-version: 5.9\nlet package = Package(name: \"A\", platforms: [.iOS(\"\(version)\")])"
        ]
    }

    @Test(arguments: [".sheet(isPresented: $a) { Text(\"A\") }", ".overlay { Button(\"Undo\") {} }", ".tag(1)"])
    func theNameStaysInsideOfOtherContent(modifier: String) {
        expectFix("HStack { \(trash).padding()\(modifier) }", gives: "HStack { \(trash).padding()\(named)\(modifier) }")
    }

    @Test func aModifierThatMayNeedTheButtonsTypeComesFirst() {
        expectFix("HStack { \(trash).asChip() }", gives: "HStack { \(trash).asChip()\(named) }")
    }

    @Test func indentationAndCommentsAreKept() {
        expectFix("\t\(trash)\n\t\t.padding() // roomy", gives: "\t\(trash)\n\t\t.padding() // roomy\n\t\t\(named)")
    }

    @Test(arguments: [
        "var part: Button<Image> { TRASH }", "var part: some View { isOn ? TRASH : PLUS }",
        "var part: some View { if isOn { return TRASH } else { return PLUS } }",
        "var part: some View { if isOn { TRASH } else { PLUS } }",
    ])
    func aTypeThatMustStayIsNotChanged(member: String) {
        expectFix("part", members: member.replacing("TRASH", with: trash).replacing("PLUS", with: button("plus")))
    }

    @Test func aStateWithWordsKeepsThem() {
        let before = #"Button { delete() } label: { if isWide { Text("Remove") } else { Image(systemName: "trash") } }"#
        expectFix(before, gives: before.replacing(#""trash")"#, with: #""trash")"# + named))
    }

    @Test func theCallOfAComponentIsNamedUnlessItDrawsMore() {
        let component = "struct Round: View { let icon: String; let action: () -> Void; var body: some View { BODY } }"
        let inner = "Button {} label: { Image(systemName: icon) }"
        let call = #"HStack { Round(icon: "trash", action: delete) }"#
        expectFix(
            call, gives: "HStack { Round(icon: \"trash\", action: delete)\(named) }",
            and: component.replacing("BODY", with: inner))
        expectFix(call, and: component.replacing("BODY", with: "HStack { Text(\"Trail\"); \(inner) }"))
    }

    @Test func toolbarContentTakesNoModifier() {
        expectFix(
            #"Text("Map").toolbar { Item(icon: "trash") }"#,
            and: """
                struct Item: ToolbarContent {
                    let icon: String
                    var body: some ToolbarContent { ToolbarItem { Button {} label: { Image(systemName: icon) } } }
                }
                """)
    }

    @Test func aPickerGetsATitle() {
        expectFix(
            #"HStack { Text("Units"); Picker("", selection: $a) { Text("Miles") } }"#,
            gives: #"HStack { Text("Units"); Picker("Units", selection: $a) { Text("Miles") }.labelsHidden() }"#)
    }

    @Test(arguments: [("", false), (".labelsHidden()", true)])
    func aPickersLookStaysWhereOnlyNamesAreAskedFor(modifier: String, isNamed: Bool) {
        let before = view(#"HStack { Text("Units"); Picker("", selection: $a) { Text("Miles") }\#(modifier) }"#)
        let after = fixed(["A.swift": before], .unsafe, rules: ["unnamed-control"])["A.swift"]
        #expect(after == (isNamed ? before.replacing(#"Picker("""#, with: #"Picker("Units""#) : before))
    }

    @Test func aViewThatHoldsOnlyTheControlGivesItsTitle() {
        let group = #"Section("Pace") { Slider(value: $value) }"#
        expectFix(group, gives: group.replacing("$value)", with: #"$value).accessibilityLabel("Pace")"#))
    }

    @Test func aDisclosureGroupIsNamedInItsLabel() {
        let image = #"Image(systemName: "gear")"#
        let group = #"DisclosureGroup { Button("Pack") {} } label: { \#(image) }"#
        let result = fixed(["A.swift": view(group)], naming: .words("Settings"))
        #expect(result["A.swift"] == view(group.replacing(image, with: image + #".accessibilityLabel("Settings")"#)))
    }

    @Test(arguments: [
        #"HStack { TextField("", text: $name); Text("Miles") }"#,
        #"HStack { Text("⌘"); Picker("", selection: $a) { Text("Miles") } }"#,
        #"Menu { Divider(); Picker("Units", selection: $a) { Text("Miles") } } label: { Image("x") }"#,
    ])
    func textThatIsNotAboutTheWholeControlIsNotItsName(body: String) { expectFix(body) }

    @Test func theUnitBesideASliderIsNotItsName() {
        expectFix(#"HStack { Slider(value: $value); Text("Miles") }"#)
    }

    @Test func aMenusItemsKeepTheirStyle() {
        let before =
            #"Text("Map").toolbar { Menu { Button("Name") {} } label: { Image(systemName: "wind") }.help("Gusts") }"#
        let label = #"Label("Gusts", systemImage: "wind").labelStyle(.titleAndIcon)"#
        expectFix(before, gives: before.replacing(#"Image(systemName: "wind")"#, with: label))
    }

    @Test func aNamedImageInATabBecomesALabel() {
        expectFix(
            #"TabView { Text("A").tabItem { Image(systemName: "map").accessibilityLabel("Trails") } }"#,
            gives: #"TabView { Text("A").tabItem { Label("Trails", systemImage: "map") } }"#)
    }

    @Test func aRoundProminentButtonHasNoRoomForATitle() {
        let round = trash + ".buttonStyle(.borderedProminent).clipShape(Circle())"
        expectFix(round, gives: round + "\n    " + named)
    }

    @Test func aGenericParameterNamedLabelIsAvoided() {
        let source = "struct Bar<Label: View>: View { var body: some View { Text(\"A\").toolbar { \(trash) } } }"
        #expect(fixed(["A.swift": source], .unsafe)["A.swift"]?.contains("SwiftUI.Label(\"Delete\"") == true)
    }

    @Test func nothingNewerThanTheTargetIsWritten() {
        expectFix(
            "HStack { \(trash) }", gives: "HStack { \(trash).accessibility(label: Text(\"Delete\")) }",
            files: target("13.0"))
        let item = button("trash", "delete()") + ".padding()"
        let old = target("14.0").merging(["A.swift": view("Text(\"Map\").toolbar { \(item) }")]) { $1 }
        #expect(fixed(old, naming: .words("Clear Forecast"))["A.swift"]?.contains("titleAndIcon") == false)
    }

    @Test(arguments: ["// Generated by a tool. DO NOT EDIT\n", "let = \n", "<<<<<<< ours\n=======\n>>>>>>> theirs\n"])
    func generatedAndBrokenFilesAreLeftAlone(header: String) {
        let files = ["A.swift": header + view(trash)]
        #expect(fixed(files, .unsafe) == files)
    }

    @Test func aSyntaxErrorFarFromAnyViewIsNoticed() {
        let source = view(trash, members: "func save() { let total = 1 + 2 + 3 + 4; let = total }")
        let plan = TestProject(files: ["A.swift": source]).plan(.unsafe)
        #expect(plan.changes.isEmpty && plan.remaining.problems.map(\.kind) == [.syntax])
    }

    @Test func aFixThatCausesAWarningIsWithdrawn() {
        let files = [
            "A.swift": view(
                "HStack { \(button("xmark", "remove()")); \(button("minus", "remove()")) }\n\(button("plus", "add()"))")
        ]
        let plan = TestProject(files: files).plan(.unsafe)
        #expect(plan.withdrawn.count == 1 && plan.applied.count == 2)
        #expect(plan.remaining.findings.filter { $0.severity > .note }.map(\.rule) == ["unnamed-control"])
    }

    @Test func onlySelectedFilesAreChanged() {
        let files = ["A.swift": view(trash), "B.swift": view(trash).replacing("Sample", with: "Other")]
        #expect(
            TestProject(files: files, selecting: ["B.swift"]).plan(.unsafe).changes.map(\.path) == ["B.swift"])
    }

    @Test func suppliedWordsStayText() {
        let result = fixed(["A.swift": view(trash)], naming: .words(#"Say "\(hi)""#))
        #expect(result["A.swift"]?.contains(#".accessibilityLabel(NSLocalizedString("Say \"\\(hi)\"", "#) == true)
    }

    private let round = """
        struct Round: View, Tool { let icon: String; let action: () -> Void; var body: some View { Button {} label: { Image(systemName: icon) } } }
        protocol Tool: View {}
        @resultBuilder enum RoundBuilder { static func buildBlock(_ one: Round) -> Round { one } }

        """

    @Test(arguments: [
        "struct Rack: View { let make: () -> Round; var body: some View { make() } }",
        "struct Rack: View { @RoundBuilder let make: () -> Round; var body: some View { make() } }",
        "struct Rack<Item: Tool>: View { @ViewBuilder let make: () -> Item; var body: some View { make() } }",
        "struct Rack: View { let item: Round; init(make: () -> Round) { item = make() }; var body: some View { item } }",
    ])
    func aClosureWhoseTypeIsFixedIsLeft(rack: String) {
        expectFix(#"Rack { Round(icon: "trash", action: delete) }"#, and: round + rack)
    }

    @Test func aClosureThatTakesAnyViewIsEdited() {
        expectFix(
            #"Rack { Round(icon: "trash", action: delete) }"#,
            gives: "Rack { Round(icon: \"trash\", action: delete)\(named) }",
            and: round
                + "struct Rack<Item: View>: View { @ViewBuilder let make: () -> Item; var body: some View { make() } }")
    }

    @Test(arguments: ["var part: some Tool", "@RoundBuilder var part: some View"])
    func aProtocolOrBuilderOfTheProjectFixesTheType(declaration: String) {
        expectFix("part", members: declaration + #" { Round(icon: "trash", action: delete) }"#, and: round)
    }

    @Test func aWrapperModifierIsNamedUnlessItDrawsMore() {
        let wrapper = "extension View { func pressable(_ run: @escaping () -> Void) -> some View { BODY } }"
        let (call, inner) = (#"Image(systemName: "trash").pressable { delete() }"#, "Button(action: run) { self }")
        expectFix(
            "HStack { \(call) }", gives: "HStack { \(call)\(named) }", and: wrapper.replacing("BODY", with: inner))
        expectFix(call, and: wrapper.replacing("BODY", with: "HStack { Text(\"Trail\"); \(inner) }"))
    }

    @Test func aSegmentedPickerIsNamedAsAGroup() {
        let picker = #"Picker("", selection: $a) { Text("Miles") }.pickerStyle(.segmented)"#
        expectFix(
            "HStack { Text(\"Units\"); \(picker) }",
            gives:
                "HStack { Text(\"Units\"); \(picker).accessibilityElement(children: .contain).accessibilityLabel(\"Units\") }"
        )
    }

    @Test(arguments: ["Text(\"Map\").toolbar { CONTROL }", "CONTROL.buttonStyle(.borderedProminent)"])
    func namingAloneDrawsNothingNew(surroundings: String) {
        let files = [
            "A.swift": view(
                surroundings.replacing(
                    "CONTROL", with: button("wind", "showWindForecast()").replacing("wind\"", with: "wind.forecast\"")),
                members: #"var tip: some View { Text("No wind forecast") }"#)
        ]
        let (all, alone) = (fixed(files, .unsafe), fixed(files, .unsafe, rules: ["unnamed-control"]))
        #expect(all["A.swift"]?.contains(#"Label("Wind Forecast", systemImage"#) == true)
        #expect(alone["A.swift"]?.contains(#".accessibilityLabel("Wind Forecast")"#) == true)
        let looks = [files, alone].map {
            TestProject(files: $0).analyse().elements.map { [$0.appearance.text?.string, $0.appearance.icon] }
        }
        #expect(looks[0] == looks[1])
    }

    @Test func aControlInsideAnArgumentIsNamedInAClosure() {
        let item = #"UIBarButtonItem(image: UIImage(systemName: "trash"), menu: nil)"#
        let result = fixed(["A.swift": controller("toolbarItems = [\(item)]")], naming: .words("Delete"))
        let closure = "{\n    let button = \(item)\n    button.accessibilityLabel = \"Delete\"\n    return button\n}()"
        #expect(result["A.swift"] == controller("toolbarItems = [\(closure)]"))
    }
}
