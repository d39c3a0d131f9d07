import LabelProject
import LabelResolver
import LabelTemplate
import LabelTree

extension LocatedScreen {
    /// Those of one app on one platform, as yet without ids.
    static func all(
        _ screens: [ResolvedScreen], on platform: Platform, in sources: SourceStore, wording: Wording,
        _ request: Request
    ) -> [LocatedScreen] {
        let locator = Locator(sources)
        let places: [Origin] = screens.map {
            $0.definition ?? $0.origin ?? $0.stops.compactMap(\.place).first ?? .nowhere
        }
        let types: [TypeDeclaration?] = places.map { place in
            place.isInInterfaceFile ? nil : sources.template(of: place.file).types.last { $0.span.encloses(place.span) }
        }
        let byTypeName = Dictionary(grouping: screens.indices.filter { screens[$0].definition != nil }) {
            types[$0]?.path.last
        }
        return screens.indices.map { index in
            let (screen, type, file) = (screens[index], types[index], places[index].file)
            let owner: String = type.flatMap(sources.ownName) ?? FilePath.stem(file.path)
            let isNamed: Bool = screen.definition != nil || screen.way == .fragment
            let place: Origin =
                screen.definition == nil ? places[index] : Origin(file: file, span: type?.span ?? places[index].span)
            let stops: Set<Origin> = Set(screen.placedStops.compactMap(\.place))
            // What a view controller shows next is decided in code that is not run, so its names have to tell.
            let mentioned: [String] =
                !screen.isOfObjects || screen.way == .fragment
                ? []
                : sources.template(of: file).types.filter { $0.path == type?.path }.flatMap(\.members).flatMap(
                    \.mentions
                ).map(\.name)
            let others: [Int] = Set(mentioned).flatMap { byTypeName[$0] ?? [] }.filter { screens[$0].way != .fragment }
            return LocatedScreen(
                screen: screen, platform: platform, name: isNamed ? owner : "\(owner).\(screen.way.rawValue)",
                location: locator[place], locations: Dictionary(uniqueKeysWithValues: stops.map { ($0, locator[$0]) }),
                wording: wording,
                isSelected: Set(stops.map(\.file) + [file]).contains { sources[$0].map(request.covers) == true },
                neighbours: Set(screen.leadsTo + others).subtracting([index]).sorted())
        }
    }
}

extension SourceStore {
    /// Nil for an extension of a type from outside, such as `View`, whose name says nothing of a screen.
    fileprivate func ownName(of type: TypeDeclaration) -> String? {
        let isOwn: Bool =
            type.kind != .extensionOfType
            || files(declaring: type.path.last ?? "").contains { file in
                template(of: file).types.contains { $0.kind != .extensionOfType && $0.path.last == type.path.last }
            }
        return isOwn ? type.path.joined(separator: ".") : nil
    }
}

extension Origin {
    fileprivate static var nowhere: Origin { Origin(file: .nowhere, span: Span(start: 0, end: 0)) }
}

extension FilePath {
    fileprivate static func stem(_ path: String) -> String { String(name(path).prefix { $0 != "." }) }
}
