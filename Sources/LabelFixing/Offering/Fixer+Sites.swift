import LabelAnalysis
import LabelProject
import LabelTree

// Finds the code or the element in which a finding can be mended.
extension Fixer {
    func nameable(at place: Origin) throws(Obstacle) -> any Nameable {
        guard let record = evidence.records[place], let facts = record.facts.first(where: { $0.object != nil }),
            let kind = facts.object
        else { return try control(at: place) }
        try code.checkIsEditable(place.file)
        guard record.appearances.allSatisfy(\.isUnnamed) else {
            throw Obstacle("one name would replace the words that it has in another state")
        }
        let site: any ObjectSite
        if let element = code.interfaceSite(at: place) {
            site = element
        } else if let creation = code.site(at: place), creation.call != nil {
            site = CreationSite(site: creation, kind: kind, toolkit: facts.toolkit, isInitializer: record.isBuiltHere)
        } else {
            throw Obstacle("its code has no place where a name is sure to build")
        }
        let hasTable: Bool =
            place.file.path.contains("Base.lproj/")
            && evidence.strings.tableNames.contains(FilePath.stem(place.file.path))
        return FaultyObject(
            record: record, site: site, keepsLook: keepsLook,
            isTranslatable: !place.isInInterfaceFile || hasTable || hasOneLanguage)
    }

    func editor(at place: Origin) throws(Obstacle) -> SiteEditor {
        let notSwiftUI = Obstacle("this edit is made to SwiftUI views only")
        guard evidence.sources[place.file]?.kind == .swift else { throw notSwiftUI }
        try code.checkIsEditable(place.file)
        guard let site = code.site(at: place), code.isView(site, at: place) else { throw notSwiftUI }
        return SiteEditor(site: site, dialect: code.dialect(of: place.file)) { code.freedom(of: $0, in: place.file) }
    }

    func control(at place: Origin) throws(Obstacle) -> FaultyControl {
        let editor: SiteEditor = try editor(at: place)
        guard let record = evidence.records[place] else { throw Obstacle("no control stands here") }
        return FaultyControl(
            record: record, editor: editor, isAlone: record.isWholeCall || code.isWrapperCall(record, at: editor.site),
            keepsLook: keepsLook
        ) { [evidence] in evidence.needsVisibleTitle(record, named: $0) }
    }
}
