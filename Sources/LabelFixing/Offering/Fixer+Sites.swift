import LabelAnalysis
import LabelProject
import LabelTemplate
import LabelTree

// Finds the code or the element in which a finding can be mended.
extension Fixer {
    func nameable(at place: Origin) throws(Obstacle) -> any Nameable {
        guard let record = evidence.records[place], let facts = record.facts.first(where: { $0.object != nil }),
            let kind = facts.object
        else { return try self.control(at: place) }
        try code.checkIsEditable(place.file)
        guard record.appearances.allSatisfy(\.isUnnamed) else {
            throw Obstacle("one name would replace the words that it has in another state")
        }
        let hasTable: Bool =
            place.file.path.contains("Base.lproj/")
            && evidence.strings.tableNames.contains(FilePath.stem(place.file.path))
        func control(_ site: any ObjectSite, in file: FileID = place.file, isTranslatable: Bool = true) -> FaultyObject
        {
            FaultyObject(record: record, site: site, file: file, keepsLook: keepsLook, isTranslatable: isTranslatable)
        }
        if let element = code.interfaceSite(at: place) {
            // Words in an interface file reach other languages only through a table of its own.
            guard !hasTable, !hasOneLanguage, !evidence.strings.tableNames.isEmpty,
                let (file, outlet) = code.outlet(of: element, as: kind)
            else {
                return control(element, isTranslatable: hasTable || hasOneLanguage)
            }
            return control(outlet, in: file)
        }
        guard let creation = code.site(at: place), creation.call != nil else {
            throw Obstacle("its code has no place where a name is sure to build")
        }
        // The factory that holds the creation tells whether it gives an optional.
        let makers: [Member] = record.origins.compactMap(code.member).filter { $0.name == creation.callee }
        let isNeverNil: Bool =
            record.isBuiltHere || creation.callee.first?.isUppercase == true
            || makers.contains { $0.type == $0.type?.unwrapped }
        return control(CreationSite(site: creation, kind: kind, toolkit: facts.toolkit, isNeverNil: isNeverNil))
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
