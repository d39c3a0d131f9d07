import LabelAnalysis
import Testing

@Suite struct ObjectLimitTests {
    @Test func aPartThatIsHandedToItsWholeComesToAnEnd() {
        let results = analyse(
            """
            import UIKit
            func decorate() {
                let button = UIButton()
                button.setImage(UIImage(systemName: "trash"), for: .normal)
                var style = button.configuration
                style = style?.background
                button.configuration = style
            }
            """)
        #expect(results.isComplete && results.controlCount == 1)
    }

    @Test func aConfigurationThatIsPutBackStaysWithItsButton() {
        let results = analyse(
            """
            import UIKit
            final class Pill: UIButton {
                override func layoutSubviews() {
                    var copy = self.configuration ?? .plain()
                    copy.image = UIImage(systemName: "trash")
                    self.configuration = copy
                }
            }
            func makeBare(in view: UIView) { view.addSubview(Pill()) }
            func makeTitled() {
                let titled = Pill()
                var copy = titled.configuration ?? UIButton.Configuration.filled()
                copy.title = "Delete"
                titled.configuration = copy
            }
            """)
        #expect(results.controlCount == 2)
        #expect(results.findings.filter { $0.severity == .error }.map(\.location.start.line) == [9])
    }
}
