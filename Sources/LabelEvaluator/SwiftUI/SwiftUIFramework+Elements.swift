import LabelTemplate
import LabelTree

// Texts, images, labels and shapes.
extension SwiftUIFramework {
    private static let shapes: [String: ShapeKind] = [
        "Circle": .circle, "Ellipse": .ellipse, "Capsule": .capsule, "Rectangle": .rectangle,
        "RoundedRectangle": .roundedRectangle, "UnevenRoundedRectangle": .roundedRectangle,
        "ContainerRelativeShape": .roundedRectangle, "ConcentricRectangle": .roundedRectangle, "Path": .path,
        "Divider": .divider, "Spacer": .spacer, "ToolbarSpacer": .spacer, "Color": .color, "LinearGradient": .color,
        "RadialGradient": .color, "AngularGradient": .color, "EllipticalGradient": .color, "MeshGradient": .color,
    ]

    static let elementNames: NameSet = NameSet(Array(shapes.keys)).union(
        NameSet(words: "Text Image Label EmptyView AsyncImage ProgressView Gauge"))

    func element(_ call: Call) -> Value? {
        let node: Node
        switch call.name {
        case "Text": node = notingTimers(in: textElement(call), at: call)
        case "Image": node = image(call)
        case "Label": node = notingTimers(in: label(call), at: call)
        case "EmptyView": node = .empty
        case "AsyncImage": node = asyncImage(call)
        case "ProgressView", "Gauge": node = progressView(call)
        default:
            guard let shape = Self.shapes[call.name] else { return nil }
            return Value(.shape(shape), id: Fingerprint(call.name), typeName: shape == .color ? "Color" : "Shape")
        }
        return Value(node, id: call.id, typeName: names.viewTypes.contains(call) ? call.name : nil)
    }

    /// It says its title or its labels, and then how far along it is. Without words it speaks for itself.
    private func progressView(_ call: Call) -> Node {
        let title: Node? = call.positional.flatMap { interpreter.isBlank($0) ? nil : text($0, at: call.origin) }
        let parts: [Node] =
            title == nil && call.name == "ProgressView" ? views(passedTo: call).filter { !$0.isEmpty } : []
        let speech: AccessibilityModifier =
            parts.isEmpty ? .label(.text(.ownName(of: call.name), nil)) : .element(.combine)
        let drawn = Node.container(parts.isEmpty ? .group : .verticalStack, parts, call.origin)
        let view: Node = title ?? .modified(drawn, .accessibility(speech), nil)
        return progress(call).map { .modified(view, $0, nil) } ?? view
    }

    private func textElement(_ call: Call) -> Node {
        if let verbatim = call["verbatim"] {
            return text(verbatim, at: call.origin, isVerbatim: true, owner: call.frame.place.owner)
        }
        let isFormatted = call["style"] != nil || call["format"] != nil || call["formatter"] != nil
        guard let value = call.positional, !isFormatted else {
            var phrase = Phrase(unknown: call.arguments.first?.value.summary ?? call.written.summary)
            phrase.isNumber = call["format"]?.member?.name == "number"
            return .text(phrase, call.origin)
        }
        if value.unknown?.type?.name.simpleName == "Image" { return node(of: value) }
        let table: String? = interpreter.string(of: call["tableName"])
        return text(
            value, at: call.origin, table: table, bundle: call["bundle"].map(interpreter.bundle(named:)),
            owner: call.frame.place.owner)
    }

    private func label(_ call: Call) -> Node {
        if case .configuration? = call.positional?.kind {
            return .label(title: .slot(.title), icon: .slot(.icon), call.origin)
        }
        if let title = call["title"] ?? call.trailing, call.positional == nil, title.isClosure || call["icon"] != nil {
            return label(
                titled: content(of: title, at: call), icon: content(of: call["icon"], at: call), at: call.origin,
                in: call)
        }
        guard let title = call.positional else {
            return .opaque(reason: "this initialiser of Label is not declared in this project", isThirdParty: true)
        }
        // With one argument it is a token of Family Controls, for which the system draws a name and an icon.
        let icon = icon(among: call) ?? call.trailing.map { content(of: $0, at: call) } ?? picture(call.written)
        return label(
            titled: text(title, at: call.origin, owner: call.frame.place.owner), icon: icon, at: call.origin, in: call)
    }

    /// The menus of macOS draw icons in 26, and neither before nor after it. The deployment target stands for the system.
    func label(titled title: Node, icon: Node, at origin: Origin?, in call: Call) -> Node {
        let label = Node.label(title: title, icon: icon, origin)
        guard index.build.platform == .mac else { return label }
        let target: Compilation = index.conditions(in: call.origin.file)
        let drawsIcons: Bool =
            target.isAvailable(["macOS": "26"]) == .yes && target.isAvailable(["macOS": "27"]) != .yes
        return drawsIcons ? .modified(label, .menuIcons, nil) : label
    }

    /// The image that the arguments of a label or a control name.
    func icon(among call: Call) -> Node? {
        for argument in call.arguments.dropFirst() where !argument.isTrailing {
            switch argument.label {
            case "systemImage", "systemSymbol": return image(.symbol, named: argument.value, at: call.origin)
            case "image": return image(.asset, named: argument.value, at: call.origin)
            case "icon", "symbol", "asset": return image(.picture, named: argument.value, at: call.origin)
            default: continue
            }
        }
        return nil
    }

    private func image(_ call: Call) -> Node {
        guard let first = call.arguments.first else { return picture(call.written) }
        let drawn: Node
        switch first.label {
        case "systemName", "systemSymbol", "_internalSystemName":
            drawn = image(.symbol, named: first.value, at: call.origin)
        case nil where call["scale"] == nil: drawn = image(.asset, named: first.value, at: call.origin)
        case "decorative": drawn = image(.asset, named: first.value, at: call.origin, isDecorative: true)
        default: drawn = platformImage(first.value, at: call.origin)
        }
        return call["label"].map { .modified(drawn, .accessibility(.label(text($0, at: nil))), nil) } ?? drawn
    }

    private func platformImage(_ value: Value, at origin: Origin) -> Node {
        let making = value.unknown?.call.flatMap { SwiftUINames.pictures.contains($0.name) ? $0 : nil }
        let name = making?["systemName"] ?? making?["systemSymbolName"] ?? making?["named"] ?? making?["resource"]
        let drawn = image(.picture, named: name ?? value, at: origin)
        guard let description = making?["accessibilityDescription"], interpreter.isNull(description) != .yes else {
            return drawn
        }
        return .modified(drawn, .accessibility(.label(text(description, at: nil))), nil)
    }

    func image(_ kind: ImageContent.Kind, named given: Value, at origin: Origin, isDecorative: Bool = false) -> Node {
        func drawn(_ name: String?, _ value: Value) -> Value {
            var content = ImageContent(
                kind, name: name, expression: name == nil ? given.summary : "", isDecorative: isDecorative)
            if name == nil, value.unknown == nil { content.namePattern = interpreter.phrase(of: value).pattern }
            return Value(.image(content, origin), id: Fingerprint(name ?? content.namePattern ?? "")).supplied(
                by: value.supplier)
        }
        func alternatives(_ value: Value, depth: Int) -> Value {
            let known = kind == .picture ? value : refined(value)
            if known.weight > 1, depth < 4 {
                return known.mappingAlternatives { alternatives($0, depth: depth + 1) } ?? drawn(nil, known)
            }
            return known.view == nil ? drawn(imageName(known, kind: kind), known) : known
        }
        return node(of: alternatives(given, depth: 0))
    }

    private func imageName(_ value: Value, kind: ImageContent.Kind) -> String? {
        guard let member = value.member else {
            return value.unknown == nil ? interpreter.string(of: value) : nil
        }
        guard !member.call.isCalled, member.enumeration?.kind == nil else { return nil }
        guard kind == .symbol else { return member.name }
        // Typed symbols spell `play.fill` as `playFill`, and `square.grid.2x2` as `squareGrid2x2`.
        return member.name.identifierWords.map { word in
            guard word.first?.isLetter == true, let number = word.firstIndex(where: \.isNumber) else { return word }
            return word[..<number] + "." + word[number...]
        }.joined(separator: ".")
    }

    private func asyncImage(_ call: Call) -> Node {
        let loaded = picture(call.written)
        guard let builder = call.builder else { return loaded }
        guard let placeholder = call["placeholder"] else { return content(of: builder, at: call) }
        let shown = content(of: builder, at: call, passing: [Value(loaded, id: call.id, typeName: "Image")])
        guard case .maybe(let isLoaded) = Truth(unknown: call.id, "the image has loaded") else { return shown }
        return .choice(isLoaded, shown, content(of: placeholder, at: call))
    }
}
