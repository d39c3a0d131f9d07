import LabelAnalysis
import LabelFixing
import LabelProject
import LabelTree

/// A project with its request, so that a test can ask for results in one line.
package struct TestProject: Sendable {
    package var project: Project
    package var request: Request = Request()

    package init(files: [String: String], selecting paths: [String] = [""]) {
        project = Project(files: files)
        request.selection = Selection(paths: paths)
    }

    package init(paths: [String], root: String?, workingDirectory: String) throws(ProjectError) {
        (project, request) = try Project.open(
            paths.isEmpty ? [root ?? "."] : paths, root: root, workingDirectory: workingDirectory)
    }

    package func on(_ platforms: [Platform]?, typeSize: TypeSize = .large) -> TestProject {
        var copy = self
        (copy.request.platforms, copy.request.typeSize) = (platforms, typeSize)
        return copy
    }

    package func replacing(_ texts: [String: String]) -> TestProject {
        var copy = self
        copy.project = project.replacing(texts.mapValues(Contents.init(text:)))
        return copy
    }

    package func analyse(platforms: [Platform]? = nil, typeSize: TypeSize = .large, in session: Session = Session())
        -> Results
    {
        session.results(for: project, on(platforms, typeSize: typeSize).request)
    }

    package func plan(_ choice: FixRun.Choice) -> FixPlan { FixRun(project, request).plan(choice) }
}

extension [LocatedElement] {
    /// Without the states that differ from another only in their value, hint or traits.
    package var namedStates: [LocatedElement] {
        grouped { element in
            let state = element.appearance
            let words = [state.text?.string, state.name?.string, state.nameSource.rawValue, state.undeterminedReason]
            return [element.location, element.platform, state.icons, words] as [AnyHashable]
        }.map { $0[0] }
    }
}
