import ClearLabel
import Testing

struct Chart: View {
    var body: some View {
        Text("North Sea").toolbar { Button("Add Mark", systemImage: "plus") {} }
    }
}

@Test func theToolbarIsClear() throws {
    for screen in Screen.matrix(
        platforms: [.iPhone, .mac], typeSizes: [.large, .accessibility3], content: { Chart() })
    {
        let button = try screen.element(.button, named: "Add Mark")
        #expect(button.icon == "plus" && button.text == nil)
        #expect(screen.findings.isEmpty, "\(screen)")
    }
}
