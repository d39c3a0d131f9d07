import LabelAnalysis
import LabelResolver

/// The edits of a fix.
struct Mending {
    let edits: [TextEdit]
    let showsWords: Bool

    init(_ edits: [TextEdit], showsWords: Bool = false) {
        self.edits = edits
        self.showsWords = showsWords
    }
}

/// Chooses how a name goes into a control: as a `Label` where the guidance wants one, and else unseen.
struct FaultyControl {
    let record: ControlRecord
    let editor: SiteEditor
    /// Whether a rule would object to the control once it has this name, if it still showed only its icon.
    let needsVisibleTitle: (String) -> Bool

    var unnamedIcons: [String] { Set(record.appearances.filter(\.isUnnamed).compactMap(\.icon)).sorted() }

    /// Nil where the look has to change, or a warning would take the error's place.
    func namingQuietly(_ name: NewName, words: String) -> Mending? {
        guard !needsVisibleTitle(words), record.kind != .picker || editor.isTitleHidden else { return nil }
        return keepingLook(name, prefersTitle: false).map { Mending($0) }
    }

    func naming(_ name: NewName, words: String) -> Mending? {
        let needsTitle: Bool = needsVisibleTitle(words)
        // A whole label that has words in some state must not become an icon.
        if wantsLabel, !hasNamedState || editor.hasImageBranch, !(needsTitle && editor.hasFixedShape),
            let edits = editor.makingLabel(name, forcesTitle: needsTitle && isInBar)
        {
            return Mending(edits, showsWords: true)
        }
        return needsTitle ? nil : keepingLook(name, prefersTitle: true).map { Mending($0) }
    }

    var showingTitle: Mending? {
        guard wantsLabel, !editor.hasFixedShape else { return nil }
        return editor.showingTitle(forcesTitle: isInBar).map { Mending($0, showsWords: true) }
    }

    private func keepingLook(_ name: NewName, prefersTitle: Bool) -> [TextEdit]? {
        // A label on a picker silences its value, and one on a tab does not reach the tab bar.
        if record.kind == .picker { return record.isBuiltHere ? editor.titling(name) : nil }
        if record.kind == .tab { return record.isBuiltHere ? editor.namingImages(name) : nil }
        if hasNamedState, record.isBuiltHere, editor.hasImageBranch { return editor.namingImages(name) }
        guard record.appearances.allSatisfy({ $0.isUnnamed || $0.isOnlyProgress }) else { return nil }
        guard record.isBuiltHere else { return record.isWholeCall ? editor.addingName(name) : nil }
        let isStandard: Bool = record.kind?.drawsItself == true && !record.facts.contains { $0.chrome == .custom }
        let title: [TextEdit]? = prefersTitle && isStandard && editor.isTitleHidden ? editor.titling(name) : nil
        return title ?? editor.addingName(name)
    }

    /// A name for the whole control would replace the one that it has in another state.
    private var hasNamedState: Bool { record.appearances.contains { !$0.isUnnamed } }

    private var isInBar: Bool { record.facts.contains { $0.setting.isBar } }

    private var wantsLabel: Bool {
        let settings: Set<Setting> = [.toolbar, .navigationBar, .tabBar, .menu, .menuRow, .swipeAction]
        let takesLabel: Bool = record.kind == .toggle ? !unnamedIcons.isEmpty : record.kind?.drawsItself == false
        return record.isBuiltHere && takesLabel && record.kind != .tappableImage
            && record.facts.allSatisfy { settings.contains($0.setting) || $0.isProminent }
    }
}
