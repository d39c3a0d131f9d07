import LabelInterfaceBuilder
import LabelTemplate
import LabelTree

/// Makes the objects of one storyboard or XIB, and joins them to the code that owns them.
struct InterfaceLoader {
    let collector: Collector
    let file: FileID
    let toolkit: Toolkit
    /// Stands for the code that loads the file.
    private let surroundings: Surroundings
    private var objects: [String: ViewObject] = [:]
    private var loaded: [(element: InterfaceElement, object: ViewObject)] = []

    static func load(_ document: InterfaceDocument, of file: FileID, into collector: Collector) {
        // A launch screen is shown as a picture.
        guard let toolkit = document.toolkit, document.root["launchScreen"] != "YES" else { return }
        var loader = InterfaceLoader(collector, file: file, toolkit: toolkit)
        let scenes: [InterfaceElement] = document.root.list("scenes")
        for top in scenes.isEmpty ? [document.root.list("objects")] : scenes.map({ $0.list("objects") }) {
            let owners: [InterfaceElement] = top.filter {
                $0["sceneMemberID"] != "firstResponder" && $0["userLabel"] != "First Responder"
                    && $0["placeholderIdentifier"] != "IBFirstResponder" && $0.id != "-3"
            }
            let doubt: String? = owners.filter { $0.child("connections") != nil }.lazy.compactMap(
                loader.doubt(aboutClassOf:)
            ).first
            for element in top { loader.add(element, to: nil, doubt: doubt) }
        }
        for (element, object) in loader.loaded { loader.connect(element, of: object) }
    }

    private init(_ collector: Collector, file: FileID, toolkit: Toolkit) {
        (self.collector, self.file, self.toolkit) = (collector, file, toolkit)
        let loading = Declaration(Member(kind: .function, name: "", span: .none), at: Place(file: file), rank: 0)
        surroundings = Surroundings(Pass(loading, receiver: nil, result: collector.graph.cell(), call: nil))
    }

    func origin(of element: InterfaceElement) -> Origin { Origin(file: file, span: element.span) }

    private func type(of element: InterfaceElement) -> TypeInfo? {
        element["customClass"].flatMap { collector.code.index.types(named: $0, from: surroundings.place).first }
    }

    private func doubt(aboutClassOf element: InterfaceElement) -> String? {
        guard let name = element["customClass"] else { return nil }
        return collector.code.doubt(aboutClass: type(of: element), named: name)
    }

    private mutating func add(_ element: InterfaceElement, to parent: ViewObject?, doubt: String?) {
        let known: KnownClass? = KnownClass.tagged(element.tag, in: toolkit)
        let isObject: Bool =
            element.id != nil && element["reference"] == nil
            && !["outlet", "action", "constraint"].contains(element.tag)
        var holder: ViewObject? = parent
        if isObject, element.tag.hasSuffix("Cell"), element["key"] == "cell", let parent {
            // AppKit's cell is one with its control.
            objects[element.id ?? ""] = parent
            loaded.append((element, parent))
        } else if isObject {
            let object: ViewObject = object(for: element, known: known)
            if object.known?.isJudged == true {
                object.doubt = self.doubt(aboutClassOf: element) ?? doubt
            }
            (objects[element.id ?? ""], holder) = (object, object)
            loaded.append((element, object))
            if known != nil { describe(element, as: object) }
            if let parent {
                join(object, as: Part(property: element["key"] ?? "") ?? part(for: element), to: parent, at: element)
            }
        }
        for child in element.children { add(child, to: holder, doubt: doubt) }
    }

    private func part(for element: InterfaceElement) -> Part { element.tag.hasSuffix("Item") ? .items : .subviews }

    private func object(for element: InterfaceElement, known: KnownClass?) -> ViewObject {
        let type: TypeInfo? = type(of: element)
        let own: KnownClass? =
            type.flatMap(collector.code.knownClass) ?? element["customClass"].flatMap(KnownClass.named)
        if let type, (own ?? known)?.isJudged != true { return collector.representative(of: type) }
        let object: ViewObject = collector.graph.object {
            ($0.known, $0.type, $0.origin) = (known?.control == nil ? own ?? known : known, type, origin(of: element))
        }
        collector.enrol(object)
        let initializers: [Declaration] = collector.code.members(named: "init", of: object, from: file)
        if let decoding = initializers.first(where: { $0.parameters.map(\.label) == ["coder"] }) {
            collector.initialize(object, with: decoding, at: origin(of: element), in: surroundings)
        }
        return object
    }

    private func join(_ object: ViewObject, as part: Part, to whole: ViewObject, at element: InterfaceElement) {
        collector.graph.add(object, to: collector.cell(part, of: whole, at: origin(of: element)))
    }

    private func connect(_ element: InterfaceElement, of object: ViewObject) {
        for connection in element.list("connections") {
            let (name, place) = (connection["property"] ?? "", origin(of: connection))
            guard let other = connection["destination"].flatMap({ objects[$0] }) else { continue }
            if connection.tag == "accessibilityConnection", name == "title" {
                object.writes[.titleElement] =
                    other[.text] + [Write(content: .words(Phrase(unknown: "its title element")), origin: place)]
            } else if connection.tag.hasPrefix("outlet") {
                let passed = Collector.Passed(label: nil, term: nil, cell: collector.graph.cell(holding: other))
                collector.set(name, of: object, to: passed, at: place, use: nil)
                guard other.control != nil,
                    !["view", "delegate", "initialFirstResponder", "nextKeyView"].contains(name)
                else { continue }
                other.isConnected = true
                if object.type == nil, object.known == nil {
                    other.doubt =
                        other.doubt ?? doubt(aboutClassOf: element) ?? "the class that has its outlet is not known"
                }
            }
        }
        for attribute in element.list("userDefinedRuntimeAttributes") { apply(attribute, to: object) }
    }

    /// An app's own key may forward to the label or the title.
    private func apply(_ attribute: InterfaceElement, to object: ViewObject) {
        guard let key = attribute["keyPath"], let value = attribute["value"] else { return }
        var expression: Expr =
            attribute["type"] == "boolean" ? .boolean(value == "YES") : .string([.literal(value)], attribute.span)
        if attribute["type"] == "image" {
            expression = .call(
                callee: .name("UIImage", .none), [Argument(label: "named", value: expression)], attribute.span)
        }
        let passed = Collector.Passed(label: nil, term: surroundings.term(expression), cell: nil)
        collector.set(key, of: object, to: passed, at: origin(of: attribute), use: nil)
        let isDeclared: Bool = !collector.code.members(named: key, of: object, from: file, evenPrivate: true).isEmpty
        let hints: Bool =
            SwiftUINames.hintsAtNaming(key) || ["title", "loc", "text"].contains(where: key.lowercased().contains)
        if !isDeclared, hints, attribute["type"] == "string" {
            object.doubt = object.doubt ?? "\(key) is not declared in this project and may name it"
        }
    }
}
