import LabelProject
import LabelResolver
import LabelRules
import LabelStrings
import LabelTree

/// What a run leaves behind for those who fix or draw, over the whole project.
package struct Evidence: Sendable {
    package let project: Project
    package let sources: SourceStore
    package let strings: StringTables
    package let stated: ProjectPlatforms
    /// Whether every platform that the project states was looked at.
    package let coversEveryPlatform: Bool
    /// By place. Empty unless the request asks for controls.
    package let records: [Origin: ControlRecord]
    /// One for each platform. Empty unless the request asks for views.
    package let views: [Inventory]
    /// Whether views may differ at another type size by more than their scale.
    package let variesWithTypeSize: Bool
    private let levels: RuleLevels

    init?(of found: EngineResult, by engine: Engine) {
        let parts: Set<Request.Part> = engine.request.parts
        guard !parts.isDisjoint(with: [.controls, .views]) else { return nil }
        (project, sources, strings, stated) = (engine.project, engine.sources, engine.strings, engine.stated)
        coversEveryPlatform = engine.coversEveryPlatform
        records = parts.contains(.controls) ? ControlRecord.byPlace(in: found.inventories) : [:]
        views = parts.contains(.views) ? found.inventories : []
        variesWithTypeSize = found.variesWithTypeSize
        levels = engine.request.configuration.levels
    }

    /// Whether a name alone would trade the control's finding for a warning, at the levels that this project has set.
    package func needsVisibleTitle(_ record: ControlRecord, named words: String) -> Bool {
        record.uses.filter(\.use.appearance.isUnnamed).contains { platform, use in
            Rules.demandingTitle(of: use, named: words, on: platform).contains { rule in
                levels.severity(of: rule, found: .warning, at: record.place.file.path) ?? .note > .note
            }
        }
    }
}
