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

    @Test func crossesAndChevronsNeedNoWords() {
        expectMarks(
            view(
                """
                Group {
                    Button("Clear", systemImage: "xmark.circle.fill") {}
                    Button("Next Match", systemImage: "chevron.down") {}
                    Button("Close", image: .cross) {}
                    💬Button("Close", systemImage: "door.left.hand.closed") {}
                }
                .labelStyle(.iconOnly)
                """), of: "icon-only-control")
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
