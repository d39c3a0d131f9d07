#if !canImport(SwiftUI)
import ClearLabel
import Testing

@testable import DesignSystem

@MainActor @Test func theButtonKeepsItsNameWhereItLosesItsTitle() throws {
    let player = Player()
    player.isPlaying = true
    for screen in Screen.matrix(platforms: [.iPhone, .iPad], content: { PlayButton().environment(player) }) {
        let button = try screen.element(.button, named: "Pause")
        #expect(button.text == (screen.platform == .iPad ? "Pause" : nil))
    }
}

@MainActor @Test func thePreviewIsClear() {
    let screen = Screen(platform: .iPad) { PlayerBarPreviews.previews }
    #expect(screen.elements.map(\.name) == ["Play", "Playing"])
    #expect(screen.findings.isEmpty && screen.problems.isEmpty)
}
#endif
