import ClearLabel
import Testing

/// Code that `clearlabel check` leaves alone, and so must the library.
struct AgreementTests {
    @Test func aDoubleTapMakesNoControl() {
        #expect(Screen(platform: .iPhone) { Image(systemName: "gear").onTapGesture(count: 2) {} }.findings.isEmpty)
    }

    @Test func aSpinnerIsNoIcon() {
        #expect(Screen(platform: .iPhone) { Button(action: {}) { ProgressView() } }.findings.isEmpty)
    }

    @Test func aSectionKeepsItsName() {
        let screen = Screen(platform: .iPhone) {
            List {
                Section("Routes") {
                    Button("Shorter") {}
                    Button("Flatter") {}
                }
                .accessibilityLabel("Options")
            }
        }
        #expect(screen.elements.map(\.name) == ["Shorter", "Flatter"] && screen.findings.isEmpty)
    }

    @Test func descriptionsHoldNoControlCharacters() {
        let screen = Screen(platform: .iPhone) { Button(action: {}) { Image(systemName: "a\u{1B}[2Jb") } }
        let printed = screen.elements.map(\.description) + screen.findings.map(\.description)
        #expect(printed.count == 2 && !printed.joined().unicodeScalars.contains("\u{1B}"))
    }
}
