import LabelTemplate
import LabelTree

/// Gives the trees that a project's view code builds.
///
/// Bodies in those trees call back into the evaluator, so it must outlive their resolution.
package final class Evaluator {
    private let swiftUI: SwiftUIFramework
    private let objects: ObjectTrees
    /// The objects that have joined a SwiftUI tree. They have no roots of their own.
    private var shownObjects: Set<Int> = []
    private var nextObject: Int = 0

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
            return makers.contains { files.contains($0.origin.file) } ? control(wrappedBy: type) : nil
        }
    }

    /// The next tree that the trees before it did not reach. Resolve each before asking for another.
    package func nextRoot() -> (tree: Node, devices: [Platform])? {
        if let tree = swiftUI.nextRoot() { return (tree, swiftUI.roots.devices) }
        guard let position = objects.roots[nextObject...].firstIndex(where: { !shownObjects.contains($0.number) })
        else { return nil }
        nextObject = position + 1
        return (objects.roots[position].tree, objects.roots[position].devices)
    }

    private func control(wrappedBy type: TypeInfo) -> Node? {
        guard let controls = objects.wrapped[type.id], !controls.isEmpty else { return nil }
        shownObjects.formUnion(controls.map(\.number))
        return .group(controls.map(\.tree))
    }

    package var cuts: Set<Cut> { swiftUI.interpreter.cuts.union(objects.cuts) }
    /// How many expressions were evaluated.
    package var stepCount: Int { swiftUI.interpreter.stepCount }
    /// The calls spelled like controls that were evaluated, with why such a call may be no element.
    package var evaluatedControls: [Origin: ControlCalls.Outcome] { swiftUI.evaluatedControls }
}
