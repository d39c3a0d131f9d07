import LabelTree
import TestSupport
import Testing

@testable import LabelAnalysis

/// However an app makes a UIKit button without a name and hands it on, that button is reported or undetermined.
@Suite struct PlantedObjectTests {
    /// An expression, with the declarations that it needs. ◆ is the button so far, and § makes names unique.
    typealias Way = (use: String, declarations: String)

    static let makings: [Way] = [
        ("UIButton()", ""), ("UIKit.UIButton(type: .system)", ""), ("UIButton.init(frame: .zero)", ""),
        ("UIButton.systemButton(with: UIImage(), target: nil, action: nil)", ""),
        ("Knob§()", "final class Knob§: UIButton {}"), ("Knob§()", "typealias Knob§ = UIButton"),
        ("made§()", "func made§() -> UIButton { .init() }"),
        ("Shelf§().knob", "final class Shelf§: UIView { let knob: UIButton = .init() }"),
        ("UIButton.plain§", "extension UIButton { static var plain§: UIButton { UIButton() } }"),
    ]

    static let passings: [Way] = [
        ("same§(◆)", "func same§(_ knob: UIButton) -> UIButton { knob }"),
        ("same§(◆)", "func same§<Thing: UIView>(_ thing: Thing) -> Thing { thing }"),
        ("[◆][0]", ""), ("[◆].map { $0 }.first!", ""), ("{ let knob = ◆; return knob }()", ""),
        ("(Kit.isOn ? ◆ : Kit.knob)", ""), ("(◆ as UIView as! UIButton)", ""),
        ("Box§(knob: ◆).knob", "struct Box§ { let knob: UIButton }"),
        ("◆.tinted§()", "extension UIButton { func tinted§() -> Self { tintColor = .red; return self } }"),
        ("Kit.decorate(◆)", ""), ("Maker§.make()", "enum Maker§ { static func make() -> UIButton { ◆ } }"),
        ("Panel§().knob", "final class Panel§: UIView { lazy var knob: UIButton = ◆ }"),
        ("Frame§(◆).knob", "final class Frame§: UIView { let knob: UIButton; init(_ k: UIButton) { knob = k } }"),
    ]

    private func results(_ ways: [Way]) -> (Results, [String: String]) {
        var (files, button): ([String: String], String) = ([:], "")
        for (position, way) in ways.enumerated() {
            func filled(_ text: String) -> String {
                text.replacingOccurrences(of: "§", with: "\(position)").replacingOccurrences(of: "◆", with: button)
            }
            files["Part\(position).swift"] = "import UIKit\n" + filled(way.declarations)
            button = filled(way.use)
        }
        files["Deck.swift"] = controller(
            "let knob = \(button)\nknob.setImage(UIImage(named: \"oar\"), for: .normal)\nview.addSubview(knob)")
        return (TestProject(files: files).analyse(platforms: [.iphone]), files)
    }

    @Test(arguments: 1...4)
    func isNeverLost(seed: Int) throws {
        var random = Dice(state: Fingerprint().adding(seed))
        for _ in 0..<40 {
            let making = try #require(Self.makings.randomElement(using: &random))
            let passings = (0..<Int.random(in: 0...5, using: &random)).compactMap { _ in
                Self.passings.randomElement(using: &random)
            }
            let (results, files) = results([making] + passings)
            let isTold = results.findings.contains { $0.rule == "unnamed-control" } || !results.undetermined.isEmpty
            #expect(isTold && results.problems.isEmpty, "\(files.sorted { $0.key < $1.key }.map(\.value))")
        }
    }

    @Test(arguments: makings.indices)
    func isReportedHoweverItIsMade(position: Int) {
        #expect(results([Self.makings[position]]).0.findings.map(\.rule) == ["unnamed-control"])
    }

    private func factories(depth: Int) -> String {
        (1...depth).map { "func make\($0)(_ icon: String) -> UIButton { make\($0 - 1)(icon) }\n" }.joined() + """
            func make0(_ icon: String) -> UIButton {
                let knob = UIButton()
                knob.setImage(UIImage(named: icon), for: .normal)
                return knob
            }
            """
    }

    @Test func eachCallOfADeepFactoryIsJudged() {
        let calls = (0..<450).map { "view.addSubview(make9(\"oar\($0)\"))" }.joined(separator: "\n")
        let results = analyse(controller(calls, and: factories(depth: 9)))
        #expect(results.isComplete && results.findings.count == 450)
    }

    @Test func aFactoryPastTheLimitIsAProblem() {
        let results = analyse(controller("view.addSubview(make50(\"oar\"))", and: factories(depth: 50)))
        #expect(!results.isComplete && results.problems.contains { $0.message.contains("nested more than 40 deep") })
    }

    @Test func aControlOfAnUnknownClassIsCounted() {
        let results = analyse(controller("view.addSubview(UIPageControl())\nview.addSubview(UILabel())"))
        #expect(results.unchecked.map(\.kind) == [.unknownControl])
    }
}
