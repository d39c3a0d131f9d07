import Foundation
import LabelRender
import LabelTree
import TestSupport
import Testing

@testable import LabelAnalysis
@testable import LabelOutput

/// Whole screens of UIKit.
struct ObjectScreenTests {
    private func screens(_ code: String, _ members: String, _ others: String, of superclass: String) -> [LocatedScreen]
    {
        let source = """
            import UIKit
            final class Dock: \(superclass) { \(members)
            override func viewDidLoad() { \(code) } }
            func caption(_ words: String) -> UILabel { let made = UILabel(); made.text = words; return made }
            \(others)
            """
        var project = TestProject(files: ["Dock.swift": source]).on([.iphone])
        project.request.parts = [.views]
        return Transcript(project.analyse(platforms: [.iphone]), project.request).screens
    }

    private func heard(
        _ code: String, members: String = "", and others: String = "", of superclass: String = "UIViewController"
    )
        throws -> [String]
    {
        let dock = try #require(screens(code, members, others, of: superclass).first { $0.id == "Dock" })
        return ScreenText(dock, tellsConditions: true).rows.map { $0.plain.trimmingCharacters(in: .whitespaces) }
    }

    @Test func aStackGivesTheOrder() throws {
        let code = #"view.addSubview(UIStackView(arrangedSubviews: [caption("Tide"), caption("Wind")]))"#
        #expect(try heard(code) == ["“Tide”", "“Wind”"])
    }

    @Test func constraintsGiveTheOrder() throws {
        let code = """
            let wind = caption("Wind"), tide = caption("Tide")
            view.addSubview(wind); view.addSubview(tide)
            wind.topAnchor.constraint(equalTo: tide.bottomAnchor).isActive = true
            """
        #expect(try heard(code) == ["“Tide”", "“Wind”"])
    }

    @Test func listedElementsReplaceTheSubviews() throws {
        let code = """
            let wind = caption("Wind"), tide = caption("Tide"), rain = caption("Rain")
            [wind, tide, rain].forEach(view.addSubview)
            view.accessibilityElements = [tide, wind]
            """
        #expect(try heard(code) == ["“Tide”", "“Wind”"])
    }

    @Test func aLabelHasItsValueTraitAndHint() throws {
        let code = """
            let tide = caption("T"); view.addSubview(tide)
            tide.accessibilityLabel = "Tide"; tide.accessibilityValue = "High"
            tide.accessibilityTraits = .header; tide.accessibilityHint = "Turns at six"
            """
        let row = try #require(try heard(code).first)
        #expect(["Tide", "High", "heading", "Turns at six"].allSatisfy(row.contains))
    }

    @Test func aLaterWriteReplacesAnEarlierOne() throws {
        #expect(try heard(#"let a = UILabel(); a.text = "Ebb"; a.text = "Flood"; view.addSubview(a)"#) == ["“Flood”"])
    }

    @Test func instancesOfOneClassKeepTheirOwnWords() throws {
        let others = """
            final class Plaque: UIView {
                let line = UILabel()
                init(_ words: String) { line.text = words; addSubview(line) }
            }
            final class Shed: UIViewController { override func viewDidLoad() { view.addSubview(Plaque("Nets")) } }
            """
        #expect(try heard(#"view.addSubview(Plaque("Ropes"))"#, and: others) == ["“Ropes”"])
    }

    @Test func aDataSourceSuppliesTheRows() throws {
        let members = """
            override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                let cell = table.dequeueReusableCell(withIdentifier: "berth", for: path)
                cell.textLabel?.text = "Berth"
                return cell
            }
            """
        #expect(try heard("", members: members, of: "UITableViewController").contains("“Berth”"))
    }

    @Test func anAlertIsListedWithItsActions() throws {
        let code = """
            let alert = UIAlertController(title: "Cast off?", message: nil, preferredStyle: .alert)
            alert.addAction(UIAlertAction(title: "Stay", style: .cancel))
            present(alert, animated: true)
            """
        #expect(try heard(code).contains("“Stay”, button"))
    }

    @Test func aViewThatNoScreenShowsIsAFragment() {
        let others = #"final class Buoy: UIView { func build() { addSubview(caption("Afloat")) } }"#
        let all = screens("", "", others, of: "UIViewController")
        #expect(all.filter(\.isFragment).map(\.id) == ["Buoy"])
    }
}
