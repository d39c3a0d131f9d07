import LabelTemplate
import LabelTree

/// Tells which view controllers show a control or a text.
struct HomeFinder {
    private let reader: ObjectReader
    private var owners: [Int: ObjectHome.Owner?] = [:]

    init(_ reader: ObjectReader) { self.reader = reader }

    mutating func home(of object: ViewObject, madeAt origin: Origin) -> ObjectHome {
        // The outermost caller of a factory, and not the factory, knows where the object goes.
        let maker: TypeInfo? =
            (object.surroundings?.pass.chain.first?.call?.surroundings ?? object.surroundings)?.place.owner
        let holders: [TypeInfo] =
            (reader.properties[object.number] ?? []).compactMap(\.owner) + [maker].compactMap(\.self)
        let instances: [ViewObject] = holders.flatMap { reader.collector.instances(of: $0).objects }
        let around: (controllers: [ViewObject], views: [ViewObject]) = climb(from: [object])
        var shown: [ViewObject] = around.controllers
        if shown.isEmpty { shown = instances.filter(isController) }
        if shown.isEmpty { shown = climb(from: instances.filter { $0.known != nil }).controllers }
        var found: [ObjectHome.Owner] = shown.compactMap { owner($0) }
        if found.isEmpty {
            let type: Origin? = (holders + around.views.compactMap(\.type)).lazy.compactMap(definition).first
            let file = Origin(file: origin.file, span: Span(start: 0, end: 0))
            found = [ObjectHome.Owner(definition: type ?? file, isController: false, title: nil)]
        }
        let place: BarPlace? =
            !object.wholes(as: .leftItems, .backItem).isEmpty
            ? .leading : object.control == .barItem && !object.wholes(as: .items).isEmpty ? .bottom : nil
        return ObjectHome(
            owners: found.grouped(by: \.definition).map { $0[0] }, barPlace: place,
            isHidden: reader.isText(object) && reader.isHidden(object))
    }

    /// A window of AppKit's and its controller have no row among the known classes.
    private func isController(_ object: ViewObject) -> Bool {
        object.known?.use == .controller
            || object.type.map { reader.collector.code.index.conforms($0, toAnyOf: Self.controllers) } == true
    }

    private static let controllers: NameSet = NameSet(
        words: """
            NSWindowController NSWindow NSPanel NSSplitViewController NSTabViewController UITabBarController
            UINavigationController UISplitViewController UIPageViewController UIHostingController
            """)

    /// The nearest controllers above some objects, and the views on the way.
    private func climb(from start: [ViewObject]) -> (controllers: [ViewObject], views: [ViewObject]) {
        var (controllers, views): ([ViewObject], [ViewObject]) = ([], start)
        var seen = Set(start.map(\.number))
        var position: Int = 0
        while position < min(views.count, EvaluatorLimits.relatives) {
            for (whole, _) in views[position].wholes where seen.insert(whole.number).inserted {
                if isController(whole) { controllers.append(whole) } else { views.append(whole) }
            }
            position += 1
        }
        return (controllers, views)
    }

    private mutating func owner(_ controller: ViewObject) -> ObjectHome.Owner? {
        if let known = owners[controller.number] { return known }
        let owner: ObjectHome.Owner? = (controller.type.flatMap(definition) ?? controller.origin).map { definition in
            let titles = reader.words(.title, of: [controller] + controller[part: .navigationItem])
            return ObjectHome.Owner(definition: definition, isController: true, title: titles.first?.content)
        }
        owners[controller.number] = .some(owner)
        return owner
    }

    private func definition(of type: TypeInfo) -> Origin? {
        guard let file = type.file else { return nil }
        let declared: TypeDeclaration? = reader.collector.code.index.source.template(of: file).types.first {
            $0.path == type.path && $0.kind != .extensionOfType
        }
        return declared.map { Origin(file: file, span: $0.span) }
    }
}
