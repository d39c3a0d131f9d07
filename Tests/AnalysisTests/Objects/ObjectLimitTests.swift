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
}
