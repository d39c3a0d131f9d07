import Testing

struct TextRuleTests {
    @Test func aFixedFontIsReportedOnceAtItsModifier() {
        let source = view(
            """
            VStack { Caption(); Text("Hut") }💬.font(.system(size: 12).bold())
            VStack { Caption().font(.body) }.font(.system(size: 12))
            Text("Hut")💬.font(.tiny)
            Text("Hut")💬.font(Theme.small)
            Text("Hut")💬.font(Font.system(size: isOn ? 12 : 14))
            Text("Hut")💬.font(.system(size: 9)) + Text(" ahead")
            Text("Hut").font(.system(size: scaled))
            Text("Hut").font(.custom("Optima", size: 12))
            Text("⛺️").font(.system(size: 60))
            Label("Hut", systemImage: "house").labelStyle(.iconOnly).font(.system(size: 30))
            """, members: "@ScaledMetric var scaled = 12",
            and: """
                struct Caption: View { var body: some View { Text("Open") } }
                extension Font { static let tiny = Font.system(size: 9) }
                enum Theme { static var small: Font { .system(size: 11, weight: .bold) } }
                """)
        expectMarks(source, of: "fixed-font-size")
        expectMarks(source.replacing("💬", with: ""), of: "fixed-font-size", on: [.mac])
    }

    @Test func restyledTextsStillJoin() {
        let source = view(#"Button {} label: { Text("Go").font(.title) + Text(" on").foregroundColor(.red) }"#)
        #expect(transcript(source) == ["button|Go on|-|Go on"])
    }

    @Test func fixedColoursNeedABackground() {
        expectMarks(
            view(
                """
                VStack { Text("Hut"); Text("Open") }💬.foregroundStyle(Color.black.opacity(0.8))
                Text("Hut")💬.foregroundColor(Color(white: 0.4))
                Text("Hut")💬.foregroundColor(Color(uiColor: .darkGray))
                Text("Hut").foregroundColor(Color(.systemGray))
                Text("Hut").foregroundColor(Theme.gray)
                Text("Hut").foregroundColor(isDark ? .white : .black)
                VStack { Text("Hut").foregroundStyle(.red) }.foregroundStyle(.black)
                Text("Hut").foregroundStyle(.white).background(.blue, in: .capsule)
                Outside { Text("Hut").foregroundStyle(.white) }
                ZStack { Image("Sky"); Text("Hut").foregroundStyle(.white) }
                Button {} label: { Text("Go").foregroundStyle(.white) }.buttonStyle(.borderedProminent)
                Image(systemName: "house").foregroundStyle(.gray)
                """), of: "label-color")
    }

    @Test func onlyAWhollyFaintEnabledControlIsReported() {
        expectMarks(
            view(
                """
                Button("Go") {}💬.foregroundStyle(.tertiary)
                Button("Go") {}.foregroundStyle(.tertiary).disabled(isBusy)
                VStack { Button("Go") {}.foregroundStyle(.quaternary) }.disabled(true)
                Button {} label: { Text("Go"); Image(systemName: "chevron.right").foregroundStyle(.tertiary) }
                Text("Watermark").foregroundStyle(.quaternary)
                """), of: "label-color")
    }

    @Test func usefulValuesCanBeCopied() {
        let source = view(
            """
            💬Text("Failed: \\(errorMessage)")
            💬Text(device.id.uuidString)
            💬Text(server.ipAddress.description)
            VStack { Text(error.localizedDescription) }.textSelection(.enabled)
            Text(errorMessage).contextMenu { Button("Copy") {} }
            Text(trail.localizedDescription)
            Text(grid)
            Text(member.name ?? member.id)
            Text(Strings.error)
            LabeledContent("Host", value: address)
            Button(address) {}
            Text("Map").alert("Failed", isPresented: $isOn) {} message: { Text(error.localizedDescription) }
            Text("Map").alert(isPresented: $isOn) { Alert(title: Text("Failed"), message: Text(errorMessage)) }
            """)
        expectMarks(source, of: "unselectable-text")
        expectMarks(source.replacing("💬", with: ""), of: "unselectable-text", on: [.watch, .tv], elements: 2)
    }

    @Test func aWebAddressOrAPlainIDIsLeftToStrict() throws {
        let body = "Text(server.url.absoluteString)\nText(row.userID)\n💬Text(row.deviceID)"
        expectMarks(view(body), of: "unselectable-text")
        #expect(try strictLines(of: "unselectable-text", in: body) == [1, 2, 3])
    }

    @Test func onlyTimesThatATimerChangesAreReported() {
        expectMarks(
            view(
                """
                VStack {
                    💬Text(clock)
                    💬Text(now.formatted(date: .omitted, time: .standard))
                    Text(now, style: .relative)
                    Text("Photo \\(page)")
                    Text("\\(plannedSeconds / 60) min")
                }
                .onReceive(ticks) { now = $0; page += 1; if left > 0 { left -= 1 } }
                """,
                members: """
                    @State var now = Date()
                    @State var left = 60
                    @State var page = 0
                    @State var plannedSeconds = 600
                    let ticks = Timer.publish(every: 1, on: .main, in: .common).autoconnect()
                    var clock: String { String(format: "%d:%02d", left / 60, left % 60) }
                    """), of: "hand-made-timer")
    }

    @Test func aHandMadeLabelIsAnIconThenATitle() {
        expectMarks(
            view(
                """
                Action(title: "Go", icon: "car"); Action(title: "Stay", icon: "tent")
                Button {} label: { HStack { Text("More"); Image(systemName: "chevron.right") } }
                Button {} label: { HStack { Image(uiImage: photo); Text("Ada") } }
                Button {} label: { HStack { Image(systemName: "car"); Text("Go"); Text("5 km") } }
                HStack { Image(systemName: "car"); Text("Go") }
                    .toolbar { Button {} label: { HStack { Image(systemName: "car"); Text("Go") } } }
                """,
                and: """
                    struct Action: View {
                        let title: String, icon: String
                        var body: some View {
                            💬Button {} label: { HStack { Image(systemName: icon); Text(title).bold(); Spacer() } }
                        }
                    }
                    """), of: "hand-made-label")
    }
}
