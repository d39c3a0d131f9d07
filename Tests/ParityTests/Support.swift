import ClearLabel
import LabelAnalysis
import LabelResolver
import LabelTree
import TestSupport

func fixture(_ name: String) throws -> String {
    let url = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Fixtures/\(name).swift")
    return try String(contentsOf: url, encoding: .utf8)
}

func platforms(for platform: Screen.Platform) -> [Platform] {
    zip(Screen.Platform.allCases, Platform.allCases).filter { $0.0 == platform }.map(\.1)
}

func analyse(_ files: [String: String], on platform: Screen.Platform, typeSize: TypeSize = .large) -> Results {
    TestProject(files: files).analyse(platforms: platforms(for: platform), typeSize: typeSize)
}

private func row(_ fields: String?...) -> String { fields.map { $0 ?? "-" }.joined(separator: " | ") }

func rows(of screen: Screen) -> [String] {
    screen.elements.map {
        row(
            $0.role.rawValue, $0.text, $0.icon, $0.name,
            $0.isNamedByPlaceholder ? "placeholder" : $0.nameSource.rawValue)
    }.sorted()
}

func rows(of elements: [LocatedElement]) -> [String] {
    elements.namedStates.map { element in
        let state = element.appearance
        return row(element.role.rawValue, state.text?.string, state.icon, state.name?.string, state.nameSource.rawValue)
    }.sorted()
}
