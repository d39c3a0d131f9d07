import LabelTree

extension Wording {
    /// The name of one state. Accessibility modifiers have already replaced what they cover.
    private func name(of reading: Reading) -> (words: Words?, source: NameSource) {
        // 1. Texts and labelled images, in order. Bare images beside them are silent.
        if let name = reading.name, let first = reading.pieces.first {
            let isMixed = reading.pieces.contains { $0.source != first.source }
            return (self(name).withoutOuterSpace, isMixed ? .title : first.source)
        }
        // 2. A title that a custom style leaves out is probably spoken, and what cannot be read may be.
        if reading.droppedTitle != nil || reading.doubt != nil { return (nil, .unknown) }
        // 3. The system describes a symbol, and looks an asset's name up as a key.
        if let image = reading.bareImages.first(where: { $0.kind != .picture }) {
            let source: NameSource = image.kind == .symbol ? .symbol : .asset
            return (self(spokenPhrase(for: image)), source)
        }
        return (nil, .none)
    }

    /// The system's words for symbols are known only in English.
    private func knowsWord(for reading: Reading) -> Bool {
        language?.hasPrefix("en") != false
            && reading.bareImages.first { $0.kind == .symbol }?.name.map(SystemSymbols.hasKnownWord) == true
    }

    private func spokenPhrase(for image: ImageContent) -> Phrase {
        guard let name = image.name else { return Phrase([.unknown(image.expression)]) }
        guard image.kind == .asset else { return Phrase(literal: SystemSymbols.description(of: name) ?? name) }
        return Phrase([.localized(LocalizedKey(key: name, fallback: Phrase(literal: name), file: nil))])
    }

    /// That of a container under an accessibility label.
    package func name(givenBy label: Speech?) -> Words? {
        label == nil ? nil : appearances(of: [Reading()].saying(label)).first?.likelyName
    }

    /// What a view shows and says when it is one element.
    package func appearances(of view: AccessibilityNode) -> [Appearance] { appearances(of: view.readings) }

    /// What a view with these readings shows and says when it is one element.
    func appearances(of readings: [Reading], inputLabels: [Phrase]? = nil, isFarFetched: Bool = false) -> [Appearance] {
        var result: [Appearance] = []
        for reading in readings {
            let name = name(of: reading)
            var appearance = Appearance()
            appearance.text = Phrase(joining: reading.texts, with: " ").map { self($0).withoutOuterSpace }
            appearance.texts = reading.texts
            appearance.icons = reading.icons
            appearance.name = name.words
            appearance.nameSource = name.source
            appearance.modifiers = reading.modifiers
            appearance.isNameGuessed = name.source == .symbol && !knowsWord(for: reading)
            appearance.inputLabels = (inputLabels ?? reading.inputLabels).map { self($0) }
            appearance.conditions = reading.assumptions.conditions
            appearance.isFarFetched = reading.assumptions.isFarFetched || isFarFetched
            appearance.droppedTitle = reading.name == nil ? reading.droppedTitle.map { self($0) } : nil
            appearance.undeterminedReason = reading.name == nil && reading.droppedTitle == nil ? reading.doubt : nil
            if name.source == .asset, case .localized(let key)? = name.words?.phrase.parts.first, strings.isUnknown(key)
            {
                appearance.undeterminedReason = "a string table that cannot be read may name its image"
            }
            appearance.isWordless =
                reading.texts.isEmpty && !reading.mayShowWords && (reading.drawsShape || !reading.icons.isEmpty)
            appearance.titleHiddenBy = reading.titleHiddenBy
            result.include(appearance)
        }
        return result
    }
}

extension Resolver {
    func appearances(of readings: [Reading], in environment: Environment) -> [Appearance] {
        appearances(ofSpoken: readings.saying(environment.naming.speech), in: environment)
    }

    func appearances(ofSpoken readings: [Reading], in environment: Environment) -> [Appearance] {
        wording.appearances(
            of: readings, inputLabels: environment.naming.inputLabels,
            isFarFetched: environment.assumptions.isFarFetched)
    }
}

extension Environment {
    /// A fingerprint of everything that the environment adds to the appearances of a control.
    var namingFingerprint: Fingerprint { Fingerprint(hashing: naming).adding(assumptions.isFarFetched ? 1 : 0) }
}
