import LabelRender
import LabelResolver
import LabelTree

/// One HTML file that shows a project's controls, and the report that it was made from.
package struct Page: Sendable {
    package let html: String
    package let report: Report
    /// What was drawn, in words.
    package let coverage: String
}

extension Workspace {
    /// The default size, the largest standard one, and one where layouts change.
    private static let pageTypeSizes: [TypeSize] = [.large, .xxxLarge, .accessibility3]

    /// Draws the selected controls on each platform, at several type sizes and in each language.
    /// - Parameter typeSize: The size that the findings are for, and that the page opens with.
    package func page(
        platforms: [Platform]? = nil, typeSize: TypeSize = .large, symbols: SVGFolder? = nil,
        progress: ProgressHandler = { _ in }
    ) -> Page {
        onLargeStack {
            var result = EngineResult()
            let (found, sources, strings) = AnalysisSession().run(
                self, platforms: platforms, typeSize: typeSize, progress: progress
            ) {
                (result.inventories, result.variesWithTypeSize) = ($0.inventories, $0.variesWithTypeSize)
            }
            let (report, project) = (found.addingFixes(), projectPlatforms())
            func engine(for sources: SourceStore, at size: TypeSize) -> Engine {
                self.engine(
                    sources: sources, strings: strings, platforms: report.platforms, typeSize: size, project: project)
            }

            let scenes = Scenes(
                platforms: report.platforms, sizes: Set(Self.pageTypeSizes + [typeSize]).sorted(), firstSize: typeSize)
            let writer = HTMLWriter(symbols: symbols, asset: AssetLibrary(root: root).asset)
            let painter = Painter(writer: writer, variants: Variants(strings: strings))
            var catalog = Catalog(scenes: scenes, painter: painter) { file in
                selection.contains(sources.files[file].realPath) && configuration.paths.includes(sources.path(of: file))
            }
            catalog.add(report.findings)
            catalog.add(
                result.inventories, at: typeSize, standingFor: result.variesWithTypeSize ? [typeSize] : scenes.sizes)
            for size in scenes.sizes where size != typeSize && result.variesWithTypeSize {
                catalog.add(engine(for: sources, at: size).inventories(), at: size, standingFor: [size])
            }
            let trial = TrialFixes(for: catalog.entries, in: sources)
            if !trial.texts.isEmpty {
                let fixed = replacing(trial.texts).loadSources(known: SourceFacts.byDigest(sources.facts)) { _ in }
                catalog.addFixed(engine(for: fixed, at: typeSize).inventories(), by: trial)
            }
            let document = PageWriter(
                title: root.isEmpty ? "Project" : FilePath.name(root), report: report, catalog: catalog,
                sources: sources,
                viewName: engine(for: sources, at: typeSize).nameOfType)
            return Page(html: document.html, report: report, coverage: document.coverage)
        }
    }
}
