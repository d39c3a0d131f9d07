import LabelInterfaceBuilder
import LabelTemplate
import LabelTree

/// What an app has of UIKit, AppKit and Interface Builder.
package struct ObjectSources: Sendable {
    /// The Swift files that make or change such objects.
    package var files: [FileID] = []
    package var interfaces: [(file: FileID, document: InterfaceDocument)] = []
    /// The toolkits whose controls each file has.
    package var toolkits: [FileID: Set<Toolkit>] = [:]
    /// Whether Objective-C code gives a label or a title to something of a name.
    package var isNamedInObjectiveC: @Sendable (String) -> Bool = { _ in false }

    package init() {}
}

/// The screens of UIKit and AppKit in one build, and the views that none of them shows.
final class ObjectTrees {
    typealias Root = (tree: Node, devices: [Platform])

    private(set) var cuts: Set<Cut> = []
    private(set) var filesOfUnknownControls: Set<FileID> = []
    private let build: Build
    private let framework: SwiftUIFramework
    private let hierarchy: Hierarchy

    /// Nil where the build judges no such control.
    init?(
        source: any TemplateSource, candidates: ViewCandidates, objects sources: ObjectSources, build: Build,
        typeSize: TypeSize
    ) {
        guard sources.toolkits.contains(where: { file, all in all.contains { build.judges($0, in: file) } }) else {
            return nil
        }
        self.build = build
        framework = SwiftUIFramework(source: source, candidates: candidates, build: build, typeSize: typeSize)
        let collector = Collector(code: ObjectCode(files: sources.files, index: framework.index))
        for (file, document) in sources.interfaces where build.holds(file) {
            InterfaceLoader.load(document, of: file, into: collector)
        }
        collector.collect()
        Timings.count("objects", collector.graph.objects.count)
        let reader = ObjectReader(
            collector, values: WriteReader(framework: framework), isNamedInObjectiveC: sources.isNamedInObjectiveC)
        hierarchy = Hierarchy(reader, build: build)
        for object in collector.graph.objects where object.known?.use == .unknownControl && !object.wholes.isEmpty {
            if let file = object.origin?.file { filesOfUnknownControls.insert(file) }
        }
        cuts = collector.cuts
        guard !collector.graph.isSettled, let file = sources.files.first else { return }
        let reason: String =
            "following this app's UIKit and AppKit objects takes more than \(EvaluatorLimits.objectSteps) steps"
        cuts.insert(Cut(at: Origin(file: file, span: .none), because: reason))
    }

    /// What a representable shows. Nil where no element of it is known.
    func content(ofRepresentable type: TypeInfo) -> Node? { hierarchy.content(ofRepresentable: type) }

    /// Ask once all representables have been reached, since what they show has no root of its own.
    func roots() -> [Root] {
        let all: [Root] = hierarchy.roots()
        cuts.formUnion(framework.interpreter.cuts)
        return all
    }
}
