import ClearLabel

struct ControlsFixture: View {
    var body: some View {
        VStack {
            Button("Moor", systemImage: "mappin") {}
            Button(action: {}, label: { Image(systemName: "plus") })
            Button(action: {}, label: { Image("buoy") })
            Button(action: {}, label: { Image(decorative: "wave") })
            Button(action: {}, label: { Image("gull", label: Text("Birds")) })
            Button(action: {}, label: { Image(systemName: "flag") }).accessibilityLabel("Signal").help("Hoists a flag")
            Button(action: {}, label: { Text("Cast ") + Text("Off").bold() }).buttonStyle(.borderedProminent)
            Button("Stowed") {}.accessibilityHidden(true)
            Button(role: .close) {}
            EditButton()
            ShareLink(item: "Log")
            Image(systemName: "map").onTapGesture {}
            Toggle("Lights", systemImage: "bolt", isOn: .constant(true))
            Toggle("Pump", isOn: .constant(false)).labelsHidden()
            Stepper("Knots", value: .constant(4))
            Slider(value: .constant(0.5)) { Text("Trim") }
            Link("Almanac", destination: URL(filePath: "/almanac"))
            NavigationLink("Engine") { Button("Start") {} }
            Picker("Sail", selection: .constant(0)) {
                Label("Jib", systemImage: "triangle").tag(0)
                Label("Main", systemImage: "square").tag(1)
            }
            .pickerStyle(.segmented)
        }
    }
}
