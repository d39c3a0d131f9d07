import Testing

struct SpokenWordsTests {
    @Test func aCountBesideAnIconSaysNothing() {
        expectMarks(
            view(
                #"""
                🔶Button("\(stamps)", systemImage: "seal") {}
                🔶Button(action: {}) { Image(systemName: "person.2"); Text(String(party.count)) }
                Button("\(name)", systemImage: "seal") {}
                Button(action: {}) { Text("\(stamps)"); Image(systemName: "checkmark") }
                Button("\(stamps)") {}
                """#, members: "let stamps: Int\nlet name: String"))
    }

    @Test func pointersAndPunctuationSayNothing() throws {
        let body = """
            🔶Button("Tap here!") {}
            🔶Button("…") {}
            Button("Learn More") {}
            Button("Here") {}
            Button(".") {}
            Button("…") {}.redacted(reason: isLoading ? .placeholder : [])
            """
        expectMarks(view(body))
        #expect(try strictLines(of: "unhelpful-name", in: body) == [1, 2, 3])
    }

    @Test func aKeyIsMissingOnlyFromATableThatIsThere() {
        let body = #"🔶Button("hut.book") {}; Button("notes.txt") {}"#
        expectMarks(["Sample.swift": view(body), "en.lproj/Localizable.strings": #""Open" = "Open";"#])
        expectMarks(view(body.replacing("🔶", with: "")), elements: 2)
    }

    @Test func inputLabelsTakeTheNamesPlace() {
        let body = """
            🔶Button("Depart") {}.accessibilityInputLabels([Text("Go"), Text("Leave")])
            Button("Depart at dawn") {}.accessibilityInputLabels(["Depart"])
            Button("Depart") {}.accessibilityLabel("Leave").accessibilityInputLabels(commands)
            Button(action: {}) { Text("Depart").accessibilityInputLabels(["Depart", "Go"]) }
            """
        expectMarks(view(body))
        let last = analyse(view(body.replacing("🔶", with: ""))).elements.last?.appearance
        #expect(last?.inputLabels.map(\.string) == ["Depart", "Go"])
    }

    @Test func hintsAndRowIdsNeedNotBeCopied() throws {
        let body = """
            Label(errorMessage, systemImage: "exclamationmark.triangle")
            Text(hut.id)
            💬Text(errorMessage)
            """
        expectMarks(view(body), of: "unselectable-text")
        #expect(try strictLines(of: "unselectable-text", in: body) == [1, 2, 3])
    }

    @Test func aStackThatIsDesignedSoIsLeftToStrict() throws {
        let body = """
            Button(action: {}) { HStack { Image(systemName: isChosen ? "circle.fill" : "circle"); Text("North") } }
            Button(action: {}) { HStack { Image(systemName: "map").frame(width: 30, height: 30); Text("Map") } }
            💬Button(action: {}) { HStack { Image(systemName: "map"); Text("Map") } }
            """
        expectMarks(view(body), of: "hand-made-label")
        #expect(try strictLines(of: "hand-made-label", in: body) == [1, 2, 3])
    }

    @Test func marksAndIconFontsAreNotSeen() {
        let inflected = #"Button("^[\(nights) night](inflect: true)") {}"#
        #expect(transcript(view(inflected)) == [#"button|\(nights) night|-|\(nights) night"#])
        let glyph =
            #"Button(action: {}) { Text("tent").font(.custom("FontAwesome", size: 9)) }.accessibilityLabel("Camp")"#
        #expect(transcript(view(glyph)) == ["button|-|-|Camp"])
    }

    @Test func aPictureIsNotCalledByItsAsset() {
        let body = """
            💬Image(.topoSheet).resizable()
            💬Art.crest.resizable()
            Image("translated_photo")
            Image(systemName: "leaf")
            Label("Legend", image: "legend_key")
            HStack { Image("hut_photo"); Text("Hut") }.accessibilityElement(children: .ignore)
            VStack { Image("border") }.accessibilityHidden(true)
            """
        expectMarks(
            [
                "Sample.swift": view(body, and: #"enum Art { static let crest = Image("crest") }"#),
                "en.lproj/Localizable.strings": #""translated_photo" = "A lake";"#,
            ],
            of: "unnamed-image")
    }

    @Test func aSpokenNameIsTranslatedLikeTheRest() {
        let english = #""Rest" = "Rest"; "Rest a while" = "Rest a while"; "Eat" = "Eat"; "Eat a meal" = "Eat a meal";"#
        let french =
            #""Rest" = "Repos"; "Rest a while" = "Rest a while"; "Eat" = "Manger"; "Eat a meal" = "Manger un repas"; "Drink up" = "Boire";"#
        let body = """
            💬Button("Rest") {}.accessibilityLabel("Rest a while")
            Button("Eat") {}.accessibilityLabel("Eat a meal")
            💬Button("Fill the flask", systemImage: "drop") {}.labelStyle(.iconOnly)
            💬Button(action: {}) { Image("map") }.accessibilityLabel(Text(verbatim: "Unfold the map"))
            Button(action: {}) { Image("map") }.accessibilityLabel(trail.name)
            Button(action: {}) { Image("cup") }.accessibilityLabel("Drink up")
            """
        let tools =
            #"struct Tools: View { var body: some View { Text("Internal tools"); Button(action: {}) { Image("log") }.accessibilityLabel("Dump the log") } }"#
        var files = ["Sample.swift": view(body), "Tools.swift": tools, "en.lproj/Localizable.strings": english]
        expectMarks(files.mapValues { $0.replacing("💬", with: "") }, of: "untranslated-name", elements: 7)
        files["fr.lproj/Localizable.strings"] = french
        expectMarks(files, of: "untranslated-name")
    }

    @Test(arguments: [(10, "💬"), (60, "")])
    func anAppThatIsMostlyUntranslatedIsLeftToStrict(plainTexts: Int, mark: String) {
        let texts = (1...plainTexts).map { #"Text("Stage number \#($0)")"# }.joined(separator: "\n")
        let button = #"Button(action: {}) { Image("log") }.accessibilityLabel("Dump the log")"#
        let files = [
            "Sample.swift": view("Text(\"Summit\")\n\(mark)\(button)\n\(texts)"),
            "en.lproj/Localizable.strings": #""Summit" = "Summit";"#,
            "fr.lproj/Localizable.strings": #""Summit" = "Sommet";"#,
        ]
        expectMarks(files, of: "untranslated-name")
    }

    @Test(arguments: [("Summit", "💬"), ("Internal tools", "")])
    func aComponentsNameIsJudgedByTheFileThatGivesIt(heading: String, mark: String) {
        let tool = #"Button(action: {}) { Image("log") }.accessibilityLabel(words)"#
        let files = [
            "Sample.swift": view(#"Text("\#(heading)"); \#(mark)Tool(words: "Dump the log")"#),
            "Tool.swift": "struct Tool: View { let words: LocalizedStringKey; var body: some View { \(tool) } }",
            "en.lproj/Localizable.strings": #""Summit" = "Summit";"#,
            "fr.lproj/Localizable.strings": #""Summit" = "Sommet";"#,
        ]
        expectMarks(files, of: "untranslated-name")
    }
}
