import ClearLabel

struct Harbour: View {
    var body: some View {
        TabView {
            Tab("Harbour", systemImage: "house") { NavigationStack { places } }
            Tab("Charts", systemImage: "map") { ContentUnavailableView("No Charts", systemImage: "map") }
            Tab("Crew", systemImage: "person.2") { Text("Nobody aboard") }
        }
    }

    private var places: some View {
        List {
            Section("Today") {
                NavigationLink(value: 1) { Label("Tides", systemImage: "moon") }
                NavigationLink(value: 2) { Label("Weather", systemImage: "cloud.rain") }
            }
            Section { Toggle("Gale Warnings", systemImage: "bell", isOn: .constant(true)) }
        }
        .navigationTitle("Harbour")
        .toolbar {
            ToolbarItem(placement: .topBarLeading) { EditButton() }
            ShareLink(item: "Harbour")
            Button("Add Place", systemImage: "plus") {}
        }
    }
}

struct Controls: View {
    var body: some View {
        VStack(spacing: 16) {
            Button(action: {}, label: { Label("Book a Berth", systemImage: "calendar").frame(maxWidth: .infinity) })
                .buttonStyle(.borderedProminent)
            HStack {
                Button("Call", systemImage: "phone") {}
                Button("Cancel Stay", role: .destructive) {}
                // An icon that nobody named, for the rules to find.
                Button(action: {}, label: { Image(systemName: "flag") })
            }
            .buttonStyle(.bordered)
            Picker("Depth", selection: .constant("Feet")) {
                ForEach(["Metres", "Feet", "Fathoms"], id: \.self) { Text($0) }
            }
            .pickerStyle(.segmented)
            Stepper("Nights", value: .constant(2))
            Menu("More", systemImage: "ellipsis.circle") {
                Button("Rename", systemImage: "pencil") {}
                Button("Duplicate", systemImage: "plus.square.on.square") {}.disabled(true)
                Divider()
                Button("Delete", systemImage: "trash", role: .destructive) {}
            }
        }
    }
}
