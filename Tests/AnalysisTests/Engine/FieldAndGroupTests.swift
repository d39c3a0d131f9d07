import LabelResolver
import Testing

struct FieldAndGroupTests {
    @Test func aButtonThatIsAMenusWholeLabelIsPartOfTheMenu() {
        expectMarks(
            view(
                """
                Menu {} label: { Button {} label: { Image(systemName: "tent") }.padding() }.accessibilityLabel("Camps")
                Menu {} label: { Button {} label: { Image(systemName: "tent") }.accessibilityLabel("Camps") }
                ❌Menu {} label: { Button {} label: { Image(systemName: "tent") } }
                Menu {} label: { HStack { Text("Camps"); ❌Button { clear() } label: { Image(systemName: "tent") } } }
                """))
    }

    @Test func aFieldNeedsWordsOfItsOwn() {
        expectMarks(
            view(
                """
                HStack { Text("Altitude"); ❌TextField("", value: $metres, format: .number) }
                ❌SecureField("", text: $code, prompt: nil)
                ❌TextEditor(text: $log)
                TextField("", text: $name, prompt: Text("Hut"))
                TextField(text: $name, axis: .vertical) { Text("Hut") }
                LabeledContent("Hut") { TextField("", text: $name) }
                TextField("For example, Lodge", text: $name).accessibilityLabel("Hut")
                TextField("", text: $emoji).frame(width: 1, height: 1)
                Table(huts) { TableColumn("Hut") { ❓TextField("", text: $0.name) } }
                HStack { TextField("", value: $beds, format: .number); Stepper("", value: $beds) }.accessibilityLabel("Beds")
                TextField("example.file_name", text: $name)
                """))
    }

    @Test(arguments: [
        (#"TextField("Hut", text: $name)"#, NameSource.placeholder, NameSource.title),
        (#"TextField("", text: $name, prompt: Text("Hut"))"#, .placeholder, .placeholder),
        (#"TextField("Hut", text: $name, prompt: Text("Hut"))"#, .placeholder, .title),
        (#"LabeledContent("Hut") { TextField("", text: $name) }"#, .title, .title),
    ])
    func aTitleIsAPlaceholderOffTheMac(code: String, onPhone: NameSource, onMac: NameSource) {
        let states = analyse(view(code), on: [.iphone, .mac]).elements.namedStates.map(\.appearance)
        #expect(states.map(\.nameSource) == [onPhone, onMac] && states.allSatisfy { $0.name?.string == "Hut" })
    }

    @Test func aPlaceholderAloneIsReportedOnlyUnderStrict() throws {
        let body = """
            TextField("Hut", text: $name)
            LabeledContent("Hut") { TextField("Required", text: $name) }
            TextField("Hut", text: $name).accessibilityLabel("Hut")
            """
        expectMarks(view(body), of: "placeholder-only-field", elements: 3)
        #expect(try strictLines(of: "placeholder-only-field", in: body) == [1])
    }

    @Test func aProjectsOwnFieldIsNotSwiftUIs() {
        let own = """
            extension TextField where Label == Text {
                init(required text: Binding<String>) { self.init("Required", text: text) }
            }
            """
        #expect(transcript(view("TextField(required: $name)", and: own)).allSatisfy { $0.hasSuffix("|Required") })
    }

    @Test func aLabelOnADisclosureGroupReachesWhatItHolds() {
        expectMarks(view(#"DisclosureGroup("Gear") { Button("Pack") {} }🔶.accessibilityLabel("Gear list")"#))
        expectMarks(
            view(#"🔶DisclosureGroup("Gear") { 🔶Button(action: {}) { Image("pack") } }.accessibilityHidden(true)"#),
            elements: 0)
    }

    @Test func theLabelOfAControlGroupCountsOnlyInABar() {
        let group = #"ControlGroup { Button("Pack") {} } label: { Image(systemName: "backpack") }"#
        expectMarks(view("\(group).toolbar { ❌\(group) }"))
    }

    @Test func eachSearchScopeIsASegment() {
        let body = #"Text("Huts").searchScopes($scope) { Text("Open").tag(0); ❌Image(systemName: "snowflake").tag(1) }"#
        expectMarks(view(body))
        #expect(transcript(view(body.replacing("❌", with: ""))).first == "segment|Open|-|Open")
    }

    @Test func aPickerThatDoesNotSpeakIsNoted() {
        let body = """
            💬Picker("Pace", selection: $pace) { Text("Slow") }.pickerStyle(.wheel)
            💬Picker("Pace", selection: $pace) { Text("Slow") }.pickerStyle(.segmented).accessibilityLabel("Pace")
            VStack { Picker("Pace", selection: $pace) { Text("Slow") }.pickerStyle(.segmented); Button("Go") {} }
                .accessibilityElement(children: .contain).accessibilityLabel("Pace")
            💬Picker("Pace", selection: $pace) { Text("Slow") }.accessibilityLabel("Pace")
            Picker("Pace", selection: $pace) { Text("Slow") }.accessibilityLabel("Pace").accessibilityValue(pace.name)
            Form { Section("Grade") { Picker("Grade", selection: $grade) { Text("Easy") }.pickerStyle(.segmented) } }
            💬DatePicker("Start", selection: $start).labelsHidden()
            DatePicker("Start", selection: $start).labelsHidden().datePickerStyle(.wheel)
            """
        expectMarks(view(body), of: "unspoken-picker")
        expectMarks(view(body.replacing("💬", with: "")), of: "unspoken-picker", on: [.mac], elements: 9)
    }

    @Test(arguments: [("15.0", "-"), ("26.0", "map"), ("27.0", "-")])
    func macMenusDrawIconsByTheDeploymentTarget(version: String, icon: String) throws {
        let results = try configured([
            ".clearlabel.json": #"{"deploymentTargets": {"macOS": "\#(version)"}}"#,
            "Sample.swift": view(#"Text("Trail").contextMenu { Button("Show Map", systemImage: "map") {} }"#),
        ]).analyse(platforms: [.mac])
        #expect(results.elements.map { $0.appearance.icon ?? "-" } == [icon])
    }
}
