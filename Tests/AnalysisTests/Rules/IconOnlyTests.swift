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

    @Test func onlyMediaSymbolsNeedNoWords() {
        let body = #"Group { 💬Button("Clear", systemImage: "xmark") {}; Button("Play", systemImage: "play") {} }"#
        expectMarks(view(body + ".labelStyle(.iconOnly)"), of: "icon-only-control")
    }

    @Test func aPairThatMayBeStandardIsOnlyANote() {
        expectMarks(
            view(
                """
                Text("Map").toolbar {
                    💬Button("Save", systemImage: theme.saveSymbol) {}
                    💬Button("Done", systemImage: "xmark") {}
                    🔶Button("Contours", systemImage: theme.contourSymbol) {}
                }
                """), of: "icon-only-toolbar-item", on: [.ipad])
    }
}
