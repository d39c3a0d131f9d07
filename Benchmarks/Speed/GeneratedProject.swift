import Foundation

/// An app of any size. Each feature has a screen, a model and strings, and uses shared components and another feature.
enum GeneratedProject {
    static func write(featureCount: Int, to root: URL) throws {
        guard (try? FileManager.default.contentsOfDirectory(atPath: root.path))?.isEmpty != false else {
            throw Failure("\(root.path) is not empty")
        }
        func write(_ text: String, to path: String) throws {
            let file = root.appending(path: path)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data(text.utf8).write(to: file)
        }
        try write(components, to: "Shared/Components.swift")
        try write(
            (0..<featureCount).map { "\"title\($0)\" = \"List \($0)\";\n" }.joined(), to: "en.lproj/Localizable.strings"
        )
        for number in 0..<featureCount {
            try write(
                screen(number, linkingTo: (2 * number + 1) % featureCount), to: "Feature\(number)/Screen\(number).swift"
            )
            try write(model(number), to: "Feature\(number)/Model\(number).swift")
        }
    }

    private static let components: String = """
        import SwiftUI

        struct IconButton: View {
            let symbol: String
            var name: String?
            let action: () -> Void

            var body: some View {
                Button(action: action) { Image(systemName: symbol) }.accessibilityLabel(name ?? "")
            }
        }

        struct Card<Content: View>: View {
            @ViewBuilder let content: () -> Content

            var body: some View { VStack(alignment: .leading) { content() }.padding() }
        }

        """

    private static func screen(_ number: Int, linkingTo other: Int) -> String {
        """
        import SwiftUI

        struct Screen\(number): View {
            @State private var model = Model\(number)()

            var body: some View {
                List {
                    ForEach(model.items, id: \\.self) { item in row(item) }
                    Toggle("Show archived", isOn: $model.showsArchived)
                    NavigationLink("More") { Screen\(other)() }
                }
                .navigationTitle(Model\(number).title)
                .toolbar {
                    Button("Add", systemImage: "plus") { model.merge0([]) }
                    Menu { Button("Sort") { model.items.sort() } } label: { Image(systemName: "ellipsis") }
                }
            }

            private func row(_ item: String) -> some View {
                Card {
                    Label(item, systemImage: model.showsArchived ? "archivebox" : "tray")
                    IconButton(symbol: "trash", name: \(number % 5 == 0 ? "nil" : "\"Delete\"")) { model.items = [] }
                }
            }
        }

        """
    }

    private static func model(_ number: Int) -> String {
        let methods: [String] = (0..<8).map { method in
            """
                func merge\(method)(_ incoming: [String]) {
                    var seen = Set(items)
                    for item in incoming where item.count > \(method) && seen.insert(item).inserted {
                        items.append(item.trimmingCharacters(in: .whitespaces))
                    }
                }

            """
        }
        return """
            import Foundation

            @Observable final class Model\(number) {
                static let title = String(localized: "title\(number)")
                var items: [String] = []
                var showsArchived = false

            \(methods.joined(separator: "\n"))}

            """
    }
}
