import ClearLabel
import Testing

private struct Notes: View {
    @State private var tab = 1

    var body: some View {
        TabView(selection: $tab) {
            Text("Nothing new").tag(0).tabItem { Label("Inbox", systemImage: "tray") }
            Tab("Notes", systemImage: "doc", value: 1) {
                NavigationStack {
                    List { Section("Pinned") { NavigationLink("Recipes") { Text("Soup") } } }
                        .navigationTitle("Notes")
                        .toolbar {
                            ToolbarItem(placement: .topBarLeading) { EditButton() }
                            Menu("Sort", systemImage: "list.bullet") { Button("By Date", systemImage: "clock") {} }
                        }
                }
            }
        }
    }
}

struct ScreenTests {
    @Test func theOutlineFollowsSortPriorities() {
        let screen = Screen {
            VStack {
                Text("Last").accessibilitySortPriority(-1)
                Text("Second")
                HStack { Text("First").accessibilitySortPriority(2) }
            }
        }
        #expect(screen.outline() == "text \"First\"\ntext \"Second\"\ntext \"Last\"\n")
    }

    @Test func theOutline() {
        #expect(
            Screen { Notes() }.outline() == """
                tab view
                  tab "Inbox": icon tray, text "Inbox"
                    text "Nothing new"
                  tab "Notes": icon doc, text "Notes", selected
                    toolbar
                      button "Edit": text "Edit"
                      menu "Sort": icon list.bullet
                        button "By Date": icon clock, text "By Date"
                    title "Notes"
                    list
                      text "Pinned": heading
                      button "Recipes": text "Recipes"

                """)
    }

    @Test func terminalFramesLineUpAroundWideCharacters() {
        let screen = Screen {
            List {
                Text("設定")
                Text("👍🏽 e\u{301}")
                Text("a\u{1B}")
            }
        }
        #expect(screen.terminalText() == "┌─────────┐\n│ 設定    │\n│ 👍🏽 e\u{301}    │\n│ a\\u{1B} │\n└─────────┘\n")
    }

    @Test func htmlHasRealControls() {
        let screen = Screen { Notes() }
        #expect(screen.markup.ranges(of: #"role="tab""#).count == 2)
        #expect(screen.markup.contains(#"<button class="cl-control cl-standard" type="button" aria-label="Sort""#))
        #expect(screen.html().hasPrefix("<!DOCTYPE html>") && !screen.html(.fragment).contains("<html"))
    }

    @Test func textStaysTextInHTML() throws {
        let odd = "</style><\u{338}b onload='x'>\"&"
        let address = try #require(URL(string: "javascript:void(0)"))
        let html = Screen {
            Button(odd, systemImage: odd) {}.help(odd).accessibilityHint(odd).accessibilityIdentifier(odd)
            Image(odd).navigationTitle(odd)
            Text(odd).font(.custom(odd, size: 12))
            Link("Open", destination: address)
        }.html(title: odd)
        #expect(html.ranges(of: "</style>").count == 1)
        #expect(!html.contains("onload='") && !html.contains("javascript:") && !html.contains("<\u{338}"))
        #expect(html.contains("onload=&#39;x&#39;&gt;&quot;&amp;"))
    }

    @Test func oddLengthsAreDrawn() {
        let screen = Screen { Text("A").frame(width: .nan, height: -.infinity).padding(.infinity).opacity(.nan) }
        #expect(screen.markup.contains(">A<") && !screen.markup.contains("nan"))
    }

    @Test func aFailedLookUpListsWhatIsThere() throws {
        let screen = Screen(platform: .iPad) { Notes() }
        #expect(try screen.element(.menu, named: "Sort").icon == "list.bullet")
        #expect(screen.elements("tab").map(\.name) == ["Inbox", "Notes"])
        let missing = #expect(throws: Screen.LookupError.self) { try screen.element(.button, named: "Sort") }
        #expect(missing?.description.hasPrefix(#"no button named "Sort" on iPad at large."#) == true)
        #expect(missing?.description.contains(#"menu "Sort" (icon list.bullet)"#) == true)
        #expect(throws: Screen.LookupError.self) { try screen.element(.tab) }
    }

    @Test func findingsDependOnThePlatform() {
        let screens = Screen.matrix(platforms: [.iPhone, .iPad]) {
            Button(action: {}) { Image(systemName: "map") }.toolbar { Button("Layers", systemImage: "globe") {} }
        }
        #expect(
            screens.map { Set($0.findings.map(\.rule)) } == [
                ["unnamed-control"], ["unnamed-control", "icon-only-toolbar-item"],
            ])
        #expect(screens[0].findings.map(\.severity) == [.error])
    }

    @Test func accessibilityModifiersChangeWhatIsSpoken() {
        let screen = Screen {
            Image(decorative: "swirl")
            Image("peak", label: Text("Summit"))
            Button("Secret") {}.accessibilityHidden(true)
            HStack { ForEach(["Wind", "12"], id: \.self) { Text($0) } }.accessibilityElement(children: .combine)
            Text("3/4").accessibilityLabel("Step 3").accessibilityValue("of 4")
            VStack { Text("Calm") }.accessibilityElement(children: .contain).accessibilityLabel("Sea")
        }
        #expect(screen.elements.isEmpty)
        #expect(
            screen.outline() == """
                image "Summit": icon peak
                text "Wind, 12": text "Wind 12"
                text "Step 3": text "3/4", value "of 4"
                group "Sea"
                  text "Calm"

                """)
    }

    @Test func aPickerShowsItsSelection() {
        let screen = Screen {
            Picker("Unit", selection: .constant("mi")) { ForEach(["km", "mi"], id: \.self) { Text($0) } }.pickerStyle(
                .segmented)
        }
        #expect(screen.terminalText() == "km │ (mi)\n")
        #expect(screen.elements.map(\.name) == ["Unit"])
    }

    @Test func symbolsComeFromGlyphsFoldersOrTiles() throws {
        func markup(_ name: String) -> String { Screen { Image(systemName: name) }.markup }
        for name in ["bell.slash.circle.fill", "person.crop.circle.badge.plus", "bell.badge"] + Screen.builtInSymbols {
            #expect(markup(name).contains("<use"), "\(name)")
        }
        #expect(markup("tortoise").contains(#"<span class="cl-tile" aria-hidden="true">tortoise</span>"#))

        let files = ["icons/tortoise-fill.svg": "<svg>1</svg>", "icons/people.svg": "<svg>2</svg>", "other/a.txt": ""]
        try withFolder(files) { folder in
            let screen = Screen {
                ForEach(["tortoise.fill", "person.2", "hare"], id: \.self) { Image(systemName: $0) }
            }
            let html = try screen.html(symbols: SymbolFolder(folder))
            #expect(html.ranges(of: "url(data:image/svg+xml;base64,").count == 2)
            #expect(throws: ResourceError.self) { try SymbolFolder(folder.appending(path: "other")) }
        }
    }

    @Test func theManualListsEveryIgnoredModifier() throws {
        let root = URL(filePath: #filePath).appending(path: "../../..").standardized
        let source = try String(
            contentsOf: root.appending(path: "Sources/ClearLabel/Modifiers/Ignored.swift"), encoding: .utf8)
        let manual = try String(contentsOf: root.appending(path: "docs/library.md"), encoding: .utf8)
        let names = source.matches(of: /func (\w+)/).map(\.1)
        #expect(!names.isEmpty)
        #expect(names.filter { !manual.contains("`\($0)`") } == [])
    }
}
