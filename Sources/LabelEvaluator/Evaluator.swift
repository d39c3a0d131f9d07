import LabelTemplate
import LabelTree

/// Gives the trees that a project's view code builds.
///
/// Bodies in those trees call back into the evaluator, so it must outlive their resolution.
package final class Evaluator {
    private let swiftUI: SwiftUIFramework
    private let objects: ObjectTrees?
    /// Nil until the views of SwiftUI are done. The last comes first.
    private var objectRoots: [ObjectTrees.Root]?

    package init(
        source: any TemplateSource, candidates: ViewCandidates, objects sources: ObjectSources, build: Build,
        typeSize: TypeSize
    ) {
        objects = Timings.measure(.objects) {
            ObjectTrees(source: source, candidates: candidates, objects: sources, build: build, typeSize: typeSize)
        }
        swiftUI = SwiftUIFramework(source: source, candidates: candidates, build: build, typeSize: typeSize)
        swiftUI.wrappedControl = { [unowned self, files = Set(sources.files)] type in
            let makers: [Declaration] = SwiftUINames.representableMethods.flatMap { type.members[$0.make] ?? [] }
            guard makers.contains(where: { files.contains($0.origin.file) }) else { return nil }
            return Timings.measure(.objects) { objects?.content(ofRepresentable: type) }
        }
    }

    /// The next tree that the trees before it did not reach. Resolve each before asking for another.
    package func nextRoot() -> (tree: Node, devices: [Platform])? {
        if objectRoots == nil {
            if let tree = swiftUI.nextRoot() { return (tree, swiftUI.roots.devices) }
            objectRoots = Timings.measure(.objects) { objects?.roots().reversed() ?? [] }
        }
        return objectRoots?.popLast()
    }

    package var cuts: Set<Cut> { swiftUI.interpreter.cuts.union(objects?.cuts ?? []) }
    package var filesOfUnknownControls: Set<FileID> { objects?.filesOfUnknownControls ?? [] }
    /// How many expressions were evaluated.
    package var stepCount: Int { swiftUI.interpreter.stepCount }
    /// The calls spelled like controls that were evaluated, with why such a call may be no element.
    package var evaluatedControls: [Origin: ControlCalls.Outcome] { swiftUI.evaluatedControls }
}
