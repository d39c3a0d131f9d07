import LabelProject
import LabelResolver
import LabelTree

/// The screens of the selected files, with the results that they come from.
package struct Transcript: Sendable {
    package let results: Results
    /// Screens before fragments, then by id and platform.
    package let screens: [LocatedScreen]
    /// The other screens of the apps that were read.
    package let unselected: [LocatedScreen]

    /// - Parameter results: With the views as evidence.
    package init(_ results: Results, _ request: Request) {
        self = Self.all(results, request, at: [request.typeSize])[0]
    }

    /// One for each size.
    package static func all(_ results: Results, _ request: Request, at sizes: [TypeSize]) -> [Transcript] {
        let jobs = (results.evidence?.apps ?? []).flatMap { app in
            let uses = CodeUses(app.sources)
            return app.views(at: request.typeSize).indices.map { (app: app, platform: $0, uses: uses) }
        }
        let drafts: [[[LocatedScreen]]] = WorkerPool.shared.map(jobs) { app, position, uses in
            Timings.measure(.screens) {
                let views: [Inventory] = sizes.map { app.views(at: $0)[position] }
                let wording = Wording(strings: app.strings, language: request.language)
                return zip(views, views.screens(in: wording, isShownByCode: uses.makesView)).map {
                    LocatedScreen.all($1, on: $0.platform, in: app.sources, wording: wording, request)
                }
            }
        }
        return WorkerPool.shared.map(Array(sizes.indices)) { size in
            Transcript(results, of: drafts.map { $0[size] }.identified())
        }
    }

    private init(_ results: Results, of all: [LocatedScreen]) {
        self.results = results
        unselected = all.filter { !$0.isSelected }
        screens = all.filter(\.isSelected).sorted {
            ($0.isFragment ? 1 : 0, $0.id, $0.platform) < ($1.isFragment ? 1 : 0, $1.id, $1.platform)
        }
    }
}

/// A screen on one platform, with its name and its place.
package struct LocatedScreen: Sendable {
    package let screen: ResolvedScreen
    package let platform: Platform
    /// That of its outermost type. One that is written out in another view is named after that view: `Home.sheet`.
    package let name: String
    package let location: Location
    /// Where its stops stand.
    package let locations: [Origin: Location]
    package let wording: Wording
    let isSelected: Bool
    /// Unique on its platform, fit to be a file's name, and unchanged by moved lines and by the language.
    package internal(set) var id: String = ""
    package internal(set) var leadsTo: [String] = []
    /// The positions of other screens among those of its app and platform.
    var neighbours: [Int]

    package var isFragment: Bool { screen.way == .fragment }

    package func location(of stop: Stop) -> Location { stop.place.flatMap { locations[$0] } ?? location }
}
