import ClearLabel
import Testing

@MainActor struct FindingTests {
    @Test func rulesThatNeedNoSourceWorkOnRunningViews() {
        let screen = Screen(platform: .iPhone) {
            VStack {
                Button("Start") {}.accessibilityLabel("Begin")
                Button("TODO") {}
                HStack {
                    Button("Up") {}
                    Button("Down") {}
                }
                .accessibilityLabel("Level")
                HStack {
                    Button("Light", systemImage: "sun.max") {}
                    Button("Light", systemImage: "scissors") {}
                }
                .labelStyle(.iconOnly)
                .labelStyle(.titleOnly)
                Button(action: {}) {
                    HStack {
                        Image(systemName: "car")
                        Text("Drive")
                    }
                }
                Text("Hut").font(.system(size: 12)).foregroundStyle(.black)
                Button(String(repeating: "far ", count: 21)) {}
            }
        }
        #expect(
            screen.findings.map(\.rule).filter { $0 != "icon-only-control" } == [
                "label-in-name", "unhelpful-name", "label-overwrites-controls", "duplicate-name", "erased-label-style",
                "ambiguous-icon", "hand-made-label", "fixed-font-size", "label-color", "long-label",
            ])
    }
}
