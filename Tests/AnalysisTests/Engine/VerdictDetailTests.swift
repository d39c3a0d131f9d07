import Testing

/// Where a finding stands, its level, and what it claims.
struct VerdictDetailTests {
    @Test func aCallerThatOnlyColoursTheBackdropIsNotThePlace() {
        let round = """
            struct Round<Fill: View>: View {
                let fill: Fill
                var body: some View { ❌Button {} label: { ZStack { fill.clipShape(Circle()); Image("tent") } } }
            }
            """
        expectMarks(view("Round(fill: Rectangle()); Round(fill: Capsule())", and: round))
    }

    @Test func anImageOfUnknownMakingMayHaveAName() {
        let messages = analyse(view("Button {} label: { Icons.tent.resizable() }")).findings.map(\.message)
        #expect(messages == ["this button has no name; VoiceOver has at most the name of its image to say"])
    }

    @Test func aSkipButtonsBareArrowIsAMediaSymbol() {
        let arrow = #""arrow.trianglehead.clockwise""#
        let body = """
            💬Button {} label: { Image(systemName: isUsual ? "10.arrow.trianglehead.clockwise" : \(arrow)) }
            ❌Button {} label: { Image(systemName: \(arrow)) }
            """
        expectMarks(view(body), of: "unnamed-control")
    }

    @Test func noSystemHasVersion99() {
        expectMarks(
            view(#"if #available(iOS 17, visionOS 99, *) { Button {} label: { Image("tent") } }"#), on: [.vision],
            elements: 0)
    }
}
