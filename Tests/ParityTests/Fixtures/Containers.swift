import ClearLabel

struct ContainersFixture: View {
    var body: some View {
        TabView {
            Image(systemName: "globe").tabItem { Label("World", systemImage: "globe") }
            Text("Stars").tabItem { Image(systemName: "star") }
            Tab("Log", systemImage: "book") { NavigationStack { entries } }
        }
    }

    private var entries: some View {
        List {
            Section("Today") {
                Label("Fog", systemImage: "cloud")
                    .swipeActions { Button("Strike", systemImage: "trash", role: .destructive) {} }
                    .contextMenu { Button("Copy", systemImage: "doc.on.doc") {} }
            }
        }
        .toolbar {
            ToolbarItem(placement: .topBarLeading) { Button("Back", systemImage: "chevron.left") {} }
            ToolbarItem(placement: .secondaryAction) { Button("Print", systemImage: "printer") {} }
            ToolbarItemGroup(placement: .bottomBar) {
                Button("Note", systemImage: "pencil") {}.labelStyle(.titleAndIcon)
                Menu("Sort", systemImage: "list.bullet") { Button("Newest", systemImage: "clock") {} }
            }
        }
    }
}
