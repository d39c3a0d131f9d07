import ClearLabel

struct ReadingFixture: View {
    var body: some View {
        NavigationStack {
            List {
                Section("Today") {
                    Text("Last").accessibilitySortPriority(-1)
                    Label("Ridge", systemImage: "mountain.2")
                    Image(decorative: "swirl")
                    Image("peak", label: Text("Summit"))
                    Button("Secret") {}.accessibilityHidden(true)
                    Text("Share").accessibilityAddTraits(.isButton)
                    Text("First").accessibilitySortPriority(1)
                }
                HStack {
                    Text("Wind")
                    Text("12 knots")
                }
                .accessibilityElement(children: .combine)
                HStack {
                    Text("Hut")
                    Button("Book") {}
                }
                .accessibilityElement(children: .combine)
                HStack {
                    Image(systemName: "thermometer")
                    Text("3°")
                }
                .accessibilityElement(children: .ignore).accessibilityLabel("Three degrees")
                VStack {
                    Text("Calm")
                    Toggle("Alerts", isOn: .constant(true)).accessibilitySortPriority(1)
                }
                .accessibilityElement(children: .contain).accessibilityLabel("Sea")
                Text("Map").accessibilityAction {}
                Text("Trail").contextMenu { Button("Copy") {} }
                Picker("Unit", selection: .constant("km")) {
                    Text("km").tag("km")
                    Text("mi").tag("mi")
                }
                .pickerStyle(.segmented)
            }
            .navigationTitle("Weather")
            .toolbar {
                ToolbarItem(placement: .bottomBar) { Button("Refresh") {} }
                ToolbarItem(placement: .primaryAction) { Menu("Sort") { Button("By Date") {} } }
                ToolbarItem(placement: .cancellationAction) { Button("Close") {} }
            }
        }
    }
}
