import Testing

@Suite struct ControlTests {
    @Test(arguments: [
        #"❌Button(action: save) { Image(systemName: "tent") }"#,
        #"❌Button { save() } label: { Image(.compass).resizable() }"#,
        #"❌Button(action: save) { Image(uiImage: photo) }"#,
        #"❌Button(action: save) { Capsule().fill(.green) }"#,
        #"❌Button("", systemImage: "tent", action: save)"#,
        #"❌Button(action: save) { Text("\(Image(systemName: "tent"))") }"#,
        #"❌Button(action: save) { Image(systemName: "tent") }.help("Camp").accessibilityHint("Pitches it")"#,
        #"❌Menu { Button("Nearest") {} } label: { Image(systemName: "tent") }"#,
        #"❌NavigationLink(value: camp) { Image(systemName: "tent") }"#,
        #"❌Link(destination: url) { Image("badge") }"#,
        #"❌ShareLink(item: url) { Image(systemName: "tent") }"#,
        #"HStack { Text("Rain"); ❌Toggle("", isOn: $rain) }"#,
        #"❌Picker("", selection: $camp) { Text("North") }"#,
        #"❌Slider(value: $pace) { editing in note(editing) }"#,
        #"❌Stepper("", value: $nights)"#,
        #"TabView { Text("Camps")❌.tabItem { Image(systemName: "tent") } }"#,
        #"❌Image(systemName: "tent").padding().onTapGesture { save() }"#,
        #"ScrollView { ❌Button(action: save) { Image(systemName: "tent") } }.accessibilityLabel("Camps")"#,
        #"Text("Camps").sheet(isPresented: $shows) { ❌Button(action: save) { Image(systemName: "tent") } }"#,
    ])
    func unnamed(body: String) { expectMarks(view(body)) }

    @Test(arguments: [
        #"Button(camp.name, action: save)"#,
        #"Button(camp.name ?? "", action: save)"#,
        #"Button(action: save) { Image(systemName: "tent") }.accessibilityLabel("Camp")"#,
        #"Button(action: save) { Image("tent", label: Text("Camp")) }"#,
        #"Button(action: save) { ProgressView() }"#,
        #"Button(role: .cancel) { save() }"#,
        #"LabeledContent("Rain") { Toggle("", isOn: $rain) }"#,
        #"Button(action: save) { Image(systemName: "pause.fill") }"#,
        #"Button(action: save) { Label(token) }"#,
        #"Button(action: save) { Image(systemName: "goforward.\(seconds)") }"#,
        #"Rectangle().overlay { if stopped { Image(systemName: "play.fill") } }.onTapGesture { save() }"#,
    ])
    func sound(body: String) { expectMarks(view(body)) }

    @Test(arguments: [
        #"🔶Button(action: save) { Image(systemName: "tent") }.accessibilityHidden(true)"#,
        #"Button("", action: save).keyboardShortcut("s").opacity(0)"#,
        #"NavigationLink(destination: Text("Camp"), isActive: $shows) { EmptyView() }"#,
        #"HStack { Image(systemName: "tent"); Text("Camp") }.onTapGesture { save() }"#,
        #"Image("map").onTapGesture(count: 2) { save() }"#,
    ])
    func noControl(body: String) { expectMarks(view(body), elements: 0) }

    @Test(arguments: [
        #"❓Button(action: save) { OutsideBadge(count: 2) }"#,
        #"❓Button(action: save) { Image(systemName: "tent") }.outsideVoiceOver(.camp)"#,
        #"❓Button(action: save) { Image(systemName: "tent") }.outsideIf(on) { $0.accessibilityLabel("Camp") }"#,
        #"Button(action: save) { OutsideCard { Text("Camp") } }"#,
        #"LabeledContent("Type") { ❓Toggle(isOn: $bold) { Image(systemName: "bold") } }"#,
        #"❌Button(action: save) { OutsidePhoto(url).resizable() }"#,
        #"OutsideCard { ❌Button(action: save) { Image(systemName: "tent") } }"#,
        #"Text("Camps").outsideDrawer { ❌Button(action: save) { Image(systemName: "tent") } }"#,
    ])
    func codeFromOutsideTheProject(body: String) { expectMarks(view(body)) }

    @Test func settingsDecideWhatALabelShows() {
        let button = #"Button("Camp", systemImage: "tent") {}"#
        #expect(transcript(view(button)) == ["button|Camp|tent|Camp"])
        #expect(transcript(view("Text(name).toolbar { \(button) }")) == ["button|-|tent|Camp"])
        #expect(transcript(view("Text(name).contextMenu { \(button) }"), on: .mac) == ["button|Camp|-|Camp"])
        #expect(transcript(view("Text(name).alert(name, isPresented: $on) { \(button) }")) == ["button|Camp|-|Camp"])
    }

    @Test func wordlessControlsAreJudgedByTheirPlace() {
        let source = view(
            """
            🔶Button("Go", systemImage: "tent") {}.labelStyle(.iconOnly).buttonStyle(.borderedProminent)
            TabView { Text(name)🔶.tabItem { Label("Camps", systemImage: "tent").labelStyle(.iconOnly) } }
            Text(name).toolbar {
                🔶Button("Camps", systemImage: "tent") {}
                Button("Delete", systemImage: "trash") {}
                Button("Huts", systemImage: "house") {}.labelStyle(.titleAndIcon)
            }
            """)
        expectMarks(source, on: [.ipad])
    }

    @Test func anAppsOwnTabIsMadeFromItsRawValue() {
        expectMarks(
            "enum Tab: Int { case beds }\nfunc shown(_ index: Int) -> Tab? { Tab(rawValue: index) }", elements: 0)
    }

    @Test(arguments: [".toolbar { ToolbarOverflowMenu { ◆ } }", ".toolbarOverflowMenu { ◆ }"])
    func theOverflowMenuShowsTitles(modifier: String) {
        let item = #"Button("Reindex", systemImage: "wand.and.rays") {}"#
        let source = view(#"Text("Note")"# + modifier.replacing("◆", with: item))
        #expect(transcript(source, on: .ipad) == ["button|Reindex|wand.and.rays|Reindex"])
    }
}
