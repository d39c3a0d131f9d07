import LabelAnalysis
import LabelProject
import LabelTree

/// Works out the fixes of findings. Use it on one thread, with a large stack.
final class Fixer {
    /// A name that could be written.
    private struct Offer {
        let name: NewName
        let words: String
        let source: String
        var isRecommended: Bool = true
    }

    let code: ProjectCode
    private let evidence: Evidence
    private lazy var givenNames: GivenNames = GivenNames(evidence, code: code)
    private lazy var hasOwnHelp: Bool = code.declaresModifier("help")
    private lazy var isEnglish: Bool = givenNames.isEnglish
    private let locator: Locator

    init(_ evidence: Evidence) {
        self.evidence = evidence
        code = ProjectCode(evidence)
        locator = Locator(evidence.sources)
    }

    /// The best first.
    func fixes(for finding: LocatedFinding) -> [Fix] {
        switch finding.remedy {
        case .name: return control(of: finding).map(naming) ?? []
        // A platform that was not looked at may need the modifier.
        case .removeModifier(let modifier) where evidence.coversEveryPlatform:
            let edits: [TextEdit]? = editor(at: finding.place)?.removingModifier()
            return fix("Remove \(modifier)", .safe, edits.map { Mending($0) }, at: finding.place)
        case .showTitle where finding.severity > .note:
            return fix("Show its title", .unsafe, control(of: finding)?.showingTitle, at: finding.place)
        default: return []
        }
    }

    /// Names an unnamed control with words that a person chose.
    func fix(for finding: LocatedFinding, saying words: String) -> Fix? {
        guard finding.remedy == .name, let control = control(of: finding) else { return nil }
        let name: NameCode = givenNames.expression(for: words, in: finding.place.file)
        let isAsTyped: Bool = givenNames.all.contains { $0.words == words }
        let offer = Offer(name: .one(isAsTyped ? name : NameCode(words: words)), words: words, source: "what you typed")
        return fixes(offer, for: control).first
    }

    private func editor(at place: Origin) -> SiteEditor? {
        guard code.isEditable(place.file), let site = code.site(at: place) else { return nil }
        return SiteEditor(site: site, dialect: code.dialect(of: place.file))
    }

    private func control(of finding: LocatedFinding) -> FaultyControl? {
        guard let record = evidence.records[finding.place], let editor = editor(at: finding.place) else { return nil }
        return FaultyControl(record: record, editor: editor) { [evidence] in
            evidence.needsVisibleTitle(record, named: $0)
        }
    }

    private func naming(_ control: FaultyControl) -> [Fix] {
        guard !control.editor.site.hasSpeechModifier else { return [] }
        var found: [Fix] = []
        if let offer = tooltip(of: control) {
            let quiet: Mending? = control.namingQuietly(offer.name, words: offer.words)
            found = fix("Name it \(quoted(offer.words))", .safe, quiet, at: control.record.place, offer: offer)
            if found.isEmpty { found = fixes(offer, for: control) }
        }
        let rest: [Fix] = offers(for: control).lazy.flatMap { self.fixes($0, for: control) }
        for fix in rest where found.count < 4 && !found.contains(where: { $0.edits == fix.edits }) { found.append(fix) }
        return found
    }

    private func tooltip(of control: FaultyControl) -> Offer? {
        guard let help = control.record.facts.lazy.compactMap(\.help).first else { return nil }
        let site: ControlSite = control.editor.site
        var said: Set<String> = [help.string]
        if case .localized(let key)? = help.phrase.parts.first, help.phrase.parts.count == 1 { said.insert(key.key) }
        guard let name = site.tooltip ?? (control.record.isBuiltHere ? nil : site.argument(saying: said)),
            !hasOwnHelp || name.form == .literal || name.reach != .scope
        else { return nil }
        let isConstant: Bool = Set(control.record.facts.compactMap(\.help?.string)).count == 1
        return Offer(name: .one(name), words: isConstant ? help.string : "\\(\(name.code))", source: "its tooltip")
    }

    private func offers(for control: FaultyControl) -> [Offer] {
        let (record, site) = (control.record, control.editor.site)
        let file: FileID = record.place.file
        let subject: Subject = givenNames.subject(record, at: site, icons: control.unnamedIcons)
        var offers: [Offer] = []
        if record.kind?.drawsItself == true, let caption = subject.clues.caption {
            offers.append(
                Offer(name: .one(caption), words: givenNames.words(of: caption, in: file), source: "the text beside it")
            )
        }
        let title = subject.clues.destination.flatMap(code.title)
        return offers
            + Namer(subject, precedents: givenNames).suggestions.prefix(4).map { suggestion in
                var name: NewName = .one(givenNames.expression(for: suggestion.words, in: file))
                var words: String = suggestion.words
                if let title, words == subject.destinationTitle, code.canCarry(title.code, from: title.file, to: file) {
                    name = .one(title.code)
                } else if let other = suggestion.otherWords, let states = subject.clues.states,
                    case .one(let first) = name
                {
                    name = .two(condition: states.condition, first, givenNames.expression(for: other, in: file))
                    words += "\" or \"" + other
                }
                let example: String =
                    suggestion.precedent.map { " in " + FilePath.name($0.place.file.path) } ?? ""
                return Offer(
                    name: name, words: words, source: suggestion.source + example,
                    isRecommended: suggestion.isConfident && (isEnglish || suggestion.isBorrowed))
            }
    }

    private func fixes(_ offer: Offer, for control: FaultyControl) -> [Fix] {
        let mending: Mending? = control.naming(offer.name, words: offer.words)
        let verb: String = mending?.showsWords == true ? "Give it the title" : "Name it"
        return fix("\(verb) \(quoted(offer.words))", .unsafe, mending, at: control.record.place, offer: offer)
    }

    private func quoted(_ words: String) -> String {
        "\"\(words.split(whereSeparator: \.isWhitespace).joined(separator: " "))\""
    }

    /// One fix, or none.
    private func fix(_ title: String, _ safety: Fix.Safety, _ mending: Mending?, at place: Origin, offer: Offer? = nil)
        -> [Fix]
    {
        guard let mending, let text = try? evidence.sources[place.file]?.contents(),
            zip(mending.edits, mending.edits.dropFirst()).allSatisfy({ $0.range.upperBound < $1.range.lowerBound })
        else { return [] }
        let lines: LineTable = locator.lines(of: place.file)
        let edits: [Fix.Edit] = mending.edits.map {
            Fix.Edit(
                bytes: text.storedOffset($0.range.lowerBound)..<text.storedOffset($0.range.upperBound),
                start: lines.position(at: $0.range.lowerBound),
                end: lines.position(at: $0.range.upperBound), change: $0)
        }
        return [
            Fix(
                title: title, safety: safety, source: offer?.source, isRecommended: offer?.isRecommended ?? true,
                edits: edits, showsWords: mending.showsWords)
        ]
    }
}
