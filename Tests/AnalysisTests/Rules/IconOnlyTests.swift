import Testing

struct IconOnlyTests {
    @Test func aButtonInTheColourOfTheBackgroundIsNotProminent() {
        expectMarks(
            view(
                """
                Group {
                    🔶Button("Legend", systemImage: "map") {}.tint(.green)
                    Button("Help", systemImage: "lifepreserver") {}.tint(Color(UIColor.secondarySystemBackground))
                }
                .labelStyle(.iconOnly)
                .buttonStyle(.borderedProminent)
                """))
    }

    @Test func mediaSymbolsAndFamiliarIconsNeedNoWords() throws {
        let body = """
            Group {
                💬Button("Rope Up", systemImage: "xmark") {}
                💬Button("Belay", systemImage: "lasso") {}
                Button("Clear the Route", systemImage: "xmark.circle.fill") {}
                HStack { Text("Maps"); Button("New Folder", systemImage: "folder.badge.plus") {} }
                HStack { Text("Tour"); Button("Play", systemImage: "play") {} }
            }
            .labelStyle(.iconOnly)
            """
        expectMarks(view(body), of: "icon-only-control")
        #expect(try strictLines(of: "icon-only-control", in: body) == [2, 3, 4, 5])
    }

    @Test func oneOrTwoIconsAreLeftToStrict() throws {
        let body = """
            HStack { Text("Rope"); Button("Belay", systemImage: "lasso") {} }.labelStyle(.iconOnly)
            HStack { TextField("Rope", text: $name); Button("Belay", systemImage: "lasso") {} }.labelStyle(.iconOnly)
            VStack { Text("Rope"); Button("Belay", systemImage: "lasso") {} }.labelStyle(.iconOnly)
            """
        expectMarks(view(body), of: "icon-only-control", elements: 4)
        #expect(try strictLines(of: "icon-only-control", in: body) == [1, 2, 3])
    }

    @Test func aTabBarWithoutAnyTitleIsReported() {
        let tab = #"Text("A").tabItem { Image(systemName: "map").accessibilityLabel("Map") }"#
        let marked = tab.replacing(".tabItem", with: "🔶.tabItem")
        expectMarks(view("TabView {\n\(marked)\n\(marked)\n\(marked)\n}"))
    }

    @Test func aTickInAToolbarConfirmsWhateverItIsCalled() {
        expectMarks(view(#"Text("Map").toolbar { Button("Use Route", systemImage: "checkmark") {} }"#), on: [.ipad])
    }

    @Test func aToolbarItemThatMayBeFamiliarIsLeftToStrict() throws {
        let body = """
            Text("Map").toolbar {
                Button("Save", systemImage: theme.saveSymbol) {}
                Button("Done", systemImage: "xmark") {}
                🔶Button("Contours", systemImage: "mountain.2") {}
            }
            """
        expectMarks(view(body), of: "icon-only-toolbar-item", on: [.ipad])
        #expect(try strictLines(of: "icon-only-toolbar-item", in: body, on: .ipad) == [2, 3, 4])
    }

    @Test func aCompactWidthHasNoRoomForWords() {
        let body = """
            Text("Map").toolbar {
                if sizeClass == .regular { 🔶Button("Contours", systemImage: "mountain.2") {} } else { Narrow() }
            }
            """
        let narrow = #"struct Narrow: View { var body: some View { Button("Relief", systemImage: "mountain.2") {} } }"#
        expectMarks(
            view(body, members: #"@Environment(\.horizontalSizeClass) var sizeClass"#, and: narrow), on: [.ipad])
    }
}
