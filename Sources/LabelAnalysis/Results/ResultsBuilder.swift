import LabelEvaluator
import LabelProject
import LabelResolver
import LabelTree

extension Results {
    /// Selects, locates and sorts what the engine found.
    init(of found: EngineResult, by engine: Engine) {
        let (request, sources) = (engine.request, engine.sources)
        let selected = Set(sources.files.filter(request.covers).map(\.id))
        func isSelected(_ origin: Origin?) -> Bool { origin.map { selected.contains($0.file) } ?? false }

        let all: [Element] = found.inventories.flatMap(\.elements)
        let verdicts = Verdicts(on: found.findings, about: all, sources: sources, configuration: request.configuration)
        let findings = verdicts.findings.filter { request.rules?.contains($0.rule) ?? true }.filter {
            isSelected($0.place) || $0.related.contains { isSelected($0.place) }
        }
        let elements = all.filter { isSelected($0.place) || isSelected($0.origin) }
        let listed = request.parts.contains(.elements) ? elements.filter { !$0.isHidden } : []
        let listsOmissions: Bool = request.parts.contains(.elements)
        let omissions =
            listsOmissions ? engine.omissions(in: selected, from: all, evaluated: found.evaluatedControls) : []
        let locator = Locator(sources)
        func remarks(_ all: [(Origin, String)]) -> [Remark] {
            Set(all.filter { isSelected($0.0) }.map(locator.remark)).sorted()
        }
        func problems(_ all: [(Origin, String)], _ kind: Problem.Kind) -> [Problem] {
            remarks(all).map {
                Problem(path: $0.location.path, position: $0.location.start, message: $0.message, kind: kind)
            }
        }

        self.init()
        self.findings = locator.located(findings)
        self.elements = locator.located(listed)
        (undetermined, self.omissions) = (remarks(Self.undetermined(among: all)), remarks(omissions))
        platforms = engine.platforms
        coversEveryContext =
            request.typeSize == .large && request.rules == nil && request.language == nil && engine.coversEveryPlatform
        let unbuilt: Set<FileID> = selected.filter { engine.platformsOfFiles[$0]?.isEmpty != false }
        unselectedPaths = Set(unbuilt.map(\.path))
        uncheckedCounts[.otherPlatform] = unbuilt.intersection(sources.likelyFiles).count
        uncheckedCounts[.unknownControl] = found.filesOfUnknownControls.intersection(selected).count
        controlCount = Set(elements.filter { $0.role != .label }.compactMap(\.place)).count
        let faults = sources.faults(where: selected.subtracting(unbuilt).contains)
        fileCount =
            selected.subtracting(unbuilt).subtracting(faults.filter { $0.kind == .incomplete }.map(\.file)).count
        excludedFileCount = sources.files.count { request.selection.contains($0.realPath) } - selected.count

        var met: [Problem] = problems(found.cuts, .incomplete)
        met += faults.map { file, fault, kind in
            let position: Position? =
                sources.isText(file) ? LineTable(sources.bytes(of: file)).position(at: fault.offset) : nil
            return Problem(path: file.path, position: position, message: fault.message, kind: kind)
        }
        // Every control is judged without a translation, unless a language was asked for.
        met += engine.strings.problems.map { path, message, isOfTranslation in
            Problem(
                path: path, message: message,
                kind: isOfTranslation && request.language == nil ? .translation : .incomplete)
        }
        for gap in engine.app.gaps where gap.error == nil && !sources.likelyFiles.isEmpty {
            met.append(Problem(path: gap.path, message: gap.message, kind: .manifest))
        }
        // A comment that silences nothing in a partial run, or in one without the rules, may be needed in a full one.
        let isFullRun: Bool =
            coversEveryContext && request.parts.contains(.findings)
            && !(met + engine.project.problems(under: request)).contains(where: \.kind.hidesFindings)
        let builds = isFullRun ? engine.builds : []
        let unused = isFullRun ? verdicts.suppressions.unused { builds.startsOfCallsLeftOut(of: $0, in: sources) } : []
        self.problems = met + problems(verdicts.suppressions.faults + unused, .suppression)
    }

    /// A control with a fault in one state is reported for that, whatever its other states hold.
    private static func undetermined(among elements: [Element]) -> [(Origin, String)] {
        var listed = Set(elements.filter { $0.uses.contains(where: \.appearance.isUnnamed) }.compactMap(\.place))
        return elements.compactMap { element in
            guard let place = element.place,
                let reason = element.uses.lazy.compactMap(\.appearance.undeterminedReason).first,
                listed.insert(place).inserted
            else { return nil }
            return (place, reason)
        }
    }

    /// The findings and problems of a part of the project, from the results for all of it.
    package func limited(to request: Request, of project: Project) -> Results {
        let selection: Selection = request.selection
        // A string table or a manifest bears on every file, wherever it lies.
        let paths = Set(
            project.files.filter { !$0.kind.mayHoldControls || selection.contains($0.realPath) }.map(\.path))
        var part: Results = self
        part.findings.removeAll {
            !paths.contains($0.location.path) && !$0.related.contains { paths.contains($0.location.path) }
        }
        part.problems = problems.filter { paths.contains($0.path) } + project.problems(under: request)
        part.unselectedPaths = Set(project.files.filter { !selection.contains($0.realPath) }.map(\.path))
        return part
    }
}

extension Project {
    /// What the walk met in the selected folders.
    func problems(under request: Request) -> [Problem] {
        let advice = "only the root's baseline is used; check this folder on its own to use this one"
        return unreadableFolders.filter { request.selection.contains($0.realPath) }.map {
            Problem(path: $0.path, message: "cannot read this folder: \($0.error.reason)", kind: .incomplete)
        }
            + unfollowedLinks.filter { request.selection.contains($0.realPath) }.map {
                Problem(
                    path: $0.path, message: "this link leads outside the root, and was not followed",
                    kind: .configuration)
            }
            + nestedConfigurations.filter {
                request.selection.contains($0.realPath) && request.configuration.at($0.path).baseline != nil
            }.map { Problem(path: $0.path, message: advice, kind: .configuration) }
    }
}
