import LabelInterfaceBuilder
import LabelProject
import LabelTemplate
import LabelTree

// What the elements of Interface Builder state.
extension InterfaceLoader {
    /// What a new control is titled until its author changes that.
    static let placeholderTitles: Set<String> = ["Button", "Item"]

    func describe(_ element: InterfaceElement, as object: ViewObject) {
        let writer = Writer(loader: self, element: element, object: object)
        if element["hidden"] == "YES" { writer.add(.flag(true), to: .isHidden) }
        if let axis = element["axis"] ?? element["orientation"] { writer.add(.words(Phrase(literal: axis)), to: .axis) }
        if toolkit == .uikit { describeUIKit(writer) } else { describeAppKit(writer) }
    }

    /// Of a navigation item, or of a section of a static table.
    func describeTitles(of element: InterfaceElement, as object: ViewObject) {
        let writer = Writer(loader: self, element: element, object: object)
        for (key, field) in [("title", Field.title), ("headerTitle", .title), ("footerTitle", .message)] {
            writer.add(element[key], to: field, key: key)
        }
        object.name = element.tag
    }

    private func describeUIKit(_ writer: Writer) {
        let element: InterfaceElement = writer.element
        let access: InterfaceElement? = element.child("accessibility")
        writer.add(access?["label"], to: .label, key: "accessibilityLabel")
        writer.add(access?["hint"], to: .hint, key: "accessibilityHint")
        if let traits = access?.child("accessibilityTraits") {
            writer.add(
                .traits(ElementTraits(uikitNames: traits.attributes.filter { $0.value == "YES" }.map(\.key))),
                to: .traits)
        }
        if element["enabled"] == "NO" { writer.add(.flag(false), to: .isEnabled) }
        if element.child("textInputTraits")?["secureTextEntry"] == "YES" { writer.add(.flag(true), to: .isSecure) }
        if let flag = access?.child(keyed: "isElement") { writer.add(.flag(flag["value"] == "YES"), to: .isElement) }
        // A configuration replaces the states, of which one is left behind.
        let configurations = element.children.filter { $0.tag == "buttonConfiguration" }
        let states = configurations.isEmpty ? element.children.filter { $0.tag == "state" } : configurations
        let hasImage: Bool = ([element] + states).contains { image(of: $0) != nil }
        for state in [element] + states {
            let title: String? = state["title"] ?? state["attributedTitle"]
            let key: String =
                state.tag == "state"
                ? (state["key"] ?? "") + "Title" : configurations.isEmpty ? "title" : "configuration.title"
            if !hasImage || !Self.placeholderTitles.contains(title ?? "") { writer.add(title, to: .title, key: key) }
            writer.add(image(of: state).map { .image($0) }, to: .image)
            writer.add(image(of: state, key: "backgroundImage").map { .image($0) }, to: .backgroundImage)
        }
        if let system = element["systemItem"] ?? element["buttonType"] {
            writer.add(.words(Phrase(literal: system)), to: .system)
        }
        for (position, segment) in element.list("segments").enumerated() {
            writer.add(segment["title"], to: .title, key: "segmentTitles[\(position)]", segment: .at(position))
            writer.add(image(of: segment).map { .image($0) }, to: .image, segment: .at(position))
        }
        writer.add(element["placeholder"], to: .placeholder, key: "placeholder")
        writer.add(element["text"] ?? element["attributedText"], to: .text, key: "text")
        if element["editable"] == "NO" { writer.add(.flag(false), to: .isEditable) }
        if let count = element["numberOfTapsRequired"], count != "1" { writer.add(.flag(true), to: .tapCount) }
        if let font = element.child("fontDescription") {
            let fixed: FontValue? = font["pointSize"].flatMap(Double.init).map { FontValue(.fixed(points: $0)) }
            writer.add(.look(.font(font["style"] == nil ? fixed : nil)), to: .font, at: font)
        }
        addColor(of: element, by: writer)
    }

    private func describeAppKit(_ writer: Writer) {
        let (element, cell) = (writer.element, writer.element.child(keyed: "cell") ?? writer.element)
        let access: String? = (element.child("accessibility") ?? cell.child("accessibility"))?["description"]
        writer.add(access, to: .label, key: "ibExternalAccessibilityDescription")
        writer.add(
            (element.child("accessibility") ?? cell.child("accessibility"))?["help"], to: .hint,
            key: "ibExternalAccessibilityHelp")
        writer.add(element["toolTip"], to: .tooltip, key: "ibShadowedToolTip")
        let isField: Bool = element.tag.lowercased().hasSuffix("field") || element.tag == "comboBox"
        let hasImage: Bool = image(of: cell) != nil
        if element.tag != "popUpButton" || cell["pullsDown"] == "YES",
            !hasImage || !Self.placeholderTitles.contains(cell["title"] ?? "")
        {
            writer.add(cell["title"], to: isField ? .text : .title, key: "title", of: cell)
        }
        writer.add(element["label"], to: .title, key: "label")
        writer.add(image(of: cell).map { .image($0) }, to: .image)
        if ["only", "overlaps"].contains(cell["imagePosition"]), hasImage { writer.add(.flag(true), to: .hidesTitle) }
        if let type = cell["type"], type == "help" || type.lowercased().contains("disclosure") {
            writer.add(.words(Phrase(literal: type == "help" ? type : "disclosure")), to: .system)
        }
        for (position, segment) in cell.list("segments").enumerated() {
            writer.add(
                segment["label"], to: .title, key: "ibShadowedLabels[\(position)]", of: cell, segment: .at(position))
            writer.add(image(of: segment).map { .image($0) }, to: .image, segment: .at(position))
            writer.add(segment["toolTip"], to: .tooltip, key: "ibShadowedToolTips[\(position)]", of: cell)
        }
        for binding in element.list("connections") + cell.list("connections") where binding.tag == "binding" {
            let bound = Phrase(unknown: binding["keyPath"] ?? "")
            if binding["name"] == "title" { writer.add(.words(bound), to: .title) }
            if binding["name"] == "value", isField { writer.add(.words(bound), to: .text) }
            if binding["name"]?.hasPrefix("hidden") == true { writer.add(.flag(false), to: .isHidden) }
        }
        if element.tag == "textView", element["editable"] == "NO" { writer.add(.flag(false), to: .isEditable) }
        guard isField else { return }
        writer.add(cell["placeholderString"], to: .placeholder, key: "placeholderString", of: cell)
        writer.add(.flag(cell["editable"] == "YES"), to: .isEditable)
        writer.add(.flag(cell["selectable"] == "YES"), to: .isSelectable)
        addColor(of: cell, by: writer)
    }

    private func addColor(of element: InterfaceElement, by writer: Writer) {
        guard let color = element.child(keyed: "textColor"), color.tag == "color" else { return }
        let levels: [Float] = ["white", "red", "green", "blue"].compactMap { color[$0].flatMap(Float.init) }
        let isPlain: Bool = color["name"] == nil && color["systemColor"] == nil && Set(levels).count == 1
        let grey: ColorValue? = levels.first.map { ColorValue(.components(red: $0, green: $0, blue: $0)) }
        writer.add(.look(.foreground(isPlain ? grey : nil)), to: .color, at: color)
    }

    private func image(of element: InterfaceElement, key: String = "image") -> ImageContent? {
        let reference: InterfaceElement? = element.child(keyed: key)
        guard let name = element.attributes[key] ?? reference?["image"] else { return nil }
        return ImageContent((reference ?? element)["catalog"] == "system" ? .symbol : .asset, name: name)
    }

    private struct Writer {
        let loader: InterfaceLoader
        let element: InterfaceElement
        let object: ViewObject

        func add(
            _ content: Write.Content?, to field: Field, at place: InterfaceElement? = nil,
            segment: Write.Segment = .none
        ) {
            guard let content else { return }
            object.writes[field, default: []].append(
                Write(content: content, origin: loader.origin(of: place ?? element), segment: segment))
        }

        /// A file in `Base.lproj` has a table of its own name, whose keys are an element's id and a property.
        func add(
            _ text: String?, to field: Field, key: String, of owner: InterfaceElement? = nil,
            segment: Write.Segment = .none
        ) {
            guard let text else { return }
            var words = Phrase(literal: text)
            let (path, table) = (loader.file.path, FilePath.stem(loader.file.path))
            if !text.isEmpty, FilePath.name(FilePath.parent(path)) == "Base.lproj", let id = (owner ?? element).id {
                words = Phrase(
                    LocalizedKey(
                        key: "\(id).\(key)", table: table, bundle: .own(loader.file), fallback: words, file: loader.file
                    ))
            }
            add(.words(words), to: field, segment: segment)
        }
    }
}
