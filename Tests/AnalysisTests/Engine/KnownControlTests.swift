import LabelTemplate
import Testing

@Suite struct KnownControlTests {
    /// One call for each row of the table, with its role and any name that it has without a label.
    private static let samples: [String: (call: String, role: String, systemName: String?)] = [
        "Button": ("Button(action: save) { LABEL }", "button", nil),
        "EditButton": ("EditButton()", "button", "Edit"),
        "PasteButton": ("PasteButton(payloadType: String.self) { paste($0) }", "button", "Paste"),
        "RenameButton": ("RenameButton()", "button", "Rename"),
        "HelpLink": ("HelpLink { showHelp() }", "button", "Help"),
        "SettingsLink": ("SettingsLink { LABEL }", "button", nil),
        "PhotosPicker": ("PhotosPicker(selection: $photo) { LABEL }", "button", nil),
        "TextFieldLink": ("TextFieldLink { LABEL } onSubmit: { save($0) }", "button", nil),
        "ShareLink": ("ShareLink(item: url) { LABEL }", "button", nil),
        "Link": ("Link(destination: url) { LABEL }", "link", nil),
        "NavigationLink": ("NavigationLink(value: camp) { LABEL }", "link", nil),
        "Menu": ("Menu(content: { Text(name) }) { LABEL }", "menu", nil),
        "MenuBarExtra": ("MenuBarExtra { Text(name) } label: { LABEL }", "menu", nil),
        "Tab": ("Tab(value: 1) { Text(name) } label: { LABEL }", "tab", nil),
        "Toggle": ("Toggle(isOn: $rain) { LABEL }", "toggle", nil),
        "Picker": ("Picker(selection: $camp) { Text(name) } label: { LABEL }", "picker", nil),
        "Slider": ("Slider(value: $pace) { LABEL }", "slider", nil),
        "Stepper": ("Stepper(value: $nights) { LABEL }", "stepper", nil),
        "TextField": ("TextField(text: $name) { LABEL }", "textField", nil),
        "SecureField": ("SecureField(text: $code, label: { LABEL })", "textField", nil),
        "TextEditor": ("TextEditor(text: $log).accessibilityLabel(\"Log\")", "textField", "Log"),
        "DatePicker": ("DatePicker(selection: $start) { LABEL }", "datePicker", nil),
        "ColorPicker": ("ColorPicker(selection: $blaze) { LABEL }", "colorPicker", nil),
        "DisclosureGroup": ("DisclosureGroup { Text(name) } label: { LABEL }", "disclosure", nil),
        "ControlGroup": ("ToolbarItem { ❌ControlGroup { Text(name) } label: { LABEL } }", "menu", nil),
        "ControlWidgetButton": ("ControlWidgetButton(action: StartHike()) { LABEL }", "button", nil),
        "ControlWidgetToggle": ("ControlWidgetToggle(isOn: rain, action: SetRain()) { LABEL }", "toggle", nil),
    ]

    @Test(arguments: KnownControl.all.map(\.name))
    func eachRowIsFoundAndNamedByItsLabel(name: String) throws {
        let sample = try #require(Self.samples[name], "\(name) needs a sample")
        let call = sample.call.replacing("LABEL", with: #"Text("Camp")"#).replacing("❌", with: "")
        // Only the control's name shows that this file and this function without a result hold a view.
        let padding = String(repeating: "prepare()\n", count: 700)
        for source in [view(call), "func show() {\n\(padding)present(\(call))\n}"] {
            let found = analyse(source).elements.namedStates.map { [$0.role.rawValue, $0.appearance.name?.string] }
            #expect(found == [[sample.role, sample.systemName ?? "Camp"]])
        }
    }

    @Test(arguments: KnownControl.all.map(\.name).filter { samples[$0]?.systemName == nil })
    func eachRowIsReportedWithAPictureForALabel(name: String) throws {
        let sample = try #require(Self.samples[name], "\(name) needs a sample")
        let mark = sample.call.contains("❌") ? "" : "❌"
        let call = mark + sample.call.replacing("LABEL", with: #"Image("tent")"#)
        let widget = "struct Widget { var control: some ControlWidgetTemplate { \(call) } }"
        expectMarks(name.hasPrefix("ControlWidget") ? widget : view(call), of: "unnamed-control")
    }

    @Test func eachSampleHasOneRow() { #expect(Self.samples.keys.sorted() == KnownControl.all.map(\.name).sorted()) }
}
