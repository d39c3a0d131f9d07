import LabelAnalysis
import LabelFixing
import LabelProject
import LabelRender
import LabelTree

/// One HTML file that shows a project's screens and controls, and the results that it was made from.
package struct Page: Sendable {
    package let html: String
    package let results: Results
    /// What was drawn, in words.
    package let coverage: String
}

extension Page {
    /// The default size, the largest standard one, and one where layouts change.
    private static let typeSizes: [TypeSize] = [.large, .xxxLarge, .accessibility3]

    /// Draws the selected screens and controls on each platform, at several type sizes and in each language. The findings are for
    /// the request's type size, and the page opens with it.
    package init(
        of project: Project, _ request: Request = Request(), in session: Session = Session(), symbols: SVGFolder? = nil,
        progress: @escaping ProgressHandler = { _ in }
    ) {
        self = WorkerPool.shared.run {
            func ask(_ parts: Set<Request.Part>, of project: Project, at size: TypeSize) -> Results {
                var request: Request = request
                (request.parts, request.typeSize) = (parts, size)
                return session.results(for: project, request, progress: progress)
            }
            let first: TypeSize = request.typeSize
            let results: Results = ask([.findings, .controls, .views], of: project, at: first)
            guard let evidence = results.evidence else { return Page(html: "", results: results, coverage: "") }

            let scenes = Scenes(
                platforms: results.platforms, sizes: Set(Self.typeSizes + [first]).sorted(), firstSize: first)
            let writer = HTMLWriter(symbols: symbols, asset: AssetLibrary(root: project.root).asset)
            let painter = Painter(writer: writer, variants: Variants(strings: evidence.strings))
            var content = PageContent(scenes: scenes, painter: painter, fixes: Fixes(for: results)) {
                evidence.sources[$0].map(request.covers) ?? false
            }
            content.add(results.findings)
            var screens = ScreenCollection()
            for size in [first] + scenes.sizes.filter({ $0 != first && evidence.variesWithTypeSize }) {
                let views: Results = size == first ? results : ask([.views], of: project, at: size)
                let sizes: [TypeSize] = evidence.variesWithTypeSize ? [size] : scenes.sizes
                var sized: Request = request
                sized.typeSize = size
                content.add(views.evidence?.views ?? [], at: size, standingFor: sizes)
                screens.add(Transcript(views, sized), at: size, standingFor: sizes, with: content)
            }
            let trial = TrialFixes(for: content, in: evidence.sources)
            if !trial.versions.isEmpty {
                content.addFixed(
                    ask([.views], of: project.replacing(trial.versions), at: first).evidence?.views ?? [], by: trial)
            }
            let title: String = project.root.isEmpty ? "Project" : FilePath.name(project.root)
            let document = PageWriter(
                title: title, results: results, content: content, screens: screens, sources: evidence.sources)
            return Page(html: document.html, results: results, coverage: document.coverage)
        }
    }
}
