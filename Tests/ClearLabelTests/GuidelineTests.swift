import ClearLabel
import Testing

struct GuidelineTests {
    @Test(arguments: [
        (Screen.Platform.iPhone, ColorScheme.light, [1, 0.6, 0.3, 0.18] as [Float]),
        (.iPad, .dark, [1, 0.6, 0.3, 0.16]),
        (.mac, .light, [0.85, 0.5, 0.26, 0.1]), (.mac, .dark, [0.85, 0.55, 0.26, 0.1]),
    ])
    func labelColoursUnderAllTheirNames(platform: Screen.Platform, scheme: ColorScheme, opacities: [Float]) {
        let styles = [
            AnyShapeStyle(.primary), AnyShapeStyle(.secondary), AnyShapeStyle(.tertiary), AnyShapeStyle(.quaternary),
        ]
        let uiKit: [UIColor] = [.label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel]
        let appKit: [NSColor] = [.labelColor, .secondaryLabelColor, .tertiaryLabelColor, .quaternaryLabelColor]
        let screen = Screen(platform: platform, colorScheme: scheme) {
            ForEach(0..<4) { Text("Tier").foregroundStyle(styles[$0]) }
            ForEach(uiKit, id: \.self) { Text("Tier").foregroundColor(Color(uiColor: $0)) }
            ForEach(appKit, id: \.self) { Text("Tier").foregroundColor(Color(nsColor: $0)) }
        }
        #expect(screen.texts.map(\.color.opacity) == opacities + opacities + opacities)
    }

    @Test func thePaletteReachesTheHTML() {
        #expect(Screen { Text("A") }.html().contains("--cl-secondary:rgba(60, 60, 67, 0.6)"))
        #expect(Screen(colorScheme: .dark) { Text("A") }.html().contains("--cl-secondary:rgba(235, 235, 245, 0.6)"))
        #expect(Screen(contrast: .increased) { Text("A") }.html().contains("--cl-secondary:rgba(60, 60, 67, 0.8)"))
    }

    @Test func textStylesFollowTheTypeSize() {
        let screens = Screen.matrix(platforms: [.iPhone, .mac], typeSizes: [.xSmall, .large, .accessibility5]) {
            ForEach(Font.TextStyle.allCases, id: \.self) { Text("Aa").font(.system($0)) }
        }
        let sizes = screens.map { $0.texts.map(\.pointSize) }
        #expect(sizes[0] == [31, 25, 19, 17, 14, 14, 13, 12, 12, 11, 11])
        #expect(sizes[1] == [34, 28, 22, 20, 17, 17, 16, 15, 13, 12, 11])
        #expect(sizes[2] == [60, 58, 56, 55, 53, 53, 51, 49, 44, 43, 40])
        #expect(Set(sizes[3...]) == [[26, 22, 17, 15, 13, 13, 12, 11, 10, 10, 10]])
    }

    @Test func customFontsScaleUnlessFixed() {
        let screen = Screen(typeSize: .accessibility3) {
            Text("A").font(.custom("Optima", size: 34))
            Text("A").font(.custom("Optima", size: 6, relativeTo: .caption))
            Text("A").font(.custom("Optima", fixedSize: 20))
            Text("A").font(.system(size: 20))
            Text("A").dynamicTypeSize(...DynamicTypeSize.xLarge)
            Text("A").environment(\.sizeCategory, .extraSmall)
        }
        #expect(screen.texts.map(\.pointSize) == [80, 16, 20, 20, 19, 14])
        #expect(screen.markup.contains("font-size:80px"))
    }

    @Test func onlyEnabledTextIsSelectable() {
        let screens = Screen.matrix(platforms: [.mac, .watch]) {
            Text("plain")
            VStack {
                Text("10.0.0.1")
                Text("not this").textSelection(.disabled)
                Button("nor this") {}
            }.textSelection(.enabled)
        }
        #expect(screens.map { $0.texts.filter(\.isSelectable).map(\.string) } == [["10.0.0.1"], []])
        #expect(screens.map { $0.markup.ranges(of: "cl-selectable").count } == [1, 0])
    }

    @Test func joinedTextKeepsItsLooksAndIsOneName() {
        let screen = Screen {
            Button(action: {}, label: { Text("Buy ") + Text("now").bold() })
            Button(action: {}, label: { Text("\(Image(systemName: "cart")) Basket") })
        }
        #expect(screen.elements.map(\.name) == ["Buy now", "Basket"])
        #expect(screen.seen == ["Buy now", "cart+Basket"])
        #expect(screen.markup.contains(#"Buy <span style="font-weight:700">now</span>"#))
    }

    static let catalog = """
        {"sourceLanguage": "en", "strings": {
          "Save": {"localizations": {"de": {"stringUnit": {"value": "Sichern"}}, "ar": {"stringUnit": {"value": "حفظ"}}}},
          "%@ has %lld%%": {"localizations": {"de": {"stringUnit": {"value": "%2$lld %% für %1$@"}}}}}}
        """

    @Test func keysAreLookedUpAndStringsAreNot() throws {
        try withFolder(["App/Localizable.xcstrings": Self.catalog]) { folder in
            let (word, count) = ("Save", 1200)
            let screen = Screen(
                locale: Locale(identifier: "de_DE"), localizations: try Localizations(contentsOf: folder)
            ) {
                Button("Save", systemImage: "tray") {}
                Label(word, systemImage: "tray")
                Text("\(word) has \(count)%")
                Text("Untranslated")
                Text("Save").environment(\.locale, Locale(identifier: "ar_EG"))
            }
            #expect(screen.texts.map(\.string) == ["Sichern", "Save", "1.200 % für Save", "Untranslated", "حفظ"])
        }
    }

    @Test func aFaultyCatalogIsAnError() throws {
        try withFolder(["Localizable.xcstrings": "{", "empty/readme": ""]) { folder in
            for (path, reason) in [("", "not valid JSON"), ("empty", "no .xcstrings"), ("gone", "there is nothing")] {
                let error = #expect(throws: ResourceError.self) {
                    try Localizations(contentsOf: folder.appending(path: path))
                }
                #expect(error?.description.contains(reason) == true)
            }
        }
    }

    @Test func theLocaleSetsTheDirection() {
        let screen = Screen(locale: Locale(identifier: "he")) { Label("שלום", systemImage: "arrow.forward") }
        #expect(screen.markup.contains(#"dir="rtl""#) && screen.markup.contains("cl-mirrored"))
        #expect(screen.terminalText() == "שלום ‹arrow.forward›\n")
    }
}
