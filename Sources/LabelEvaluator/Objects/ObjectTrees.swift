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

/// A tree for each control and text of UIKit and AppKit in one build.
struct ObjectTrees {
    private(set) var cuts: Set<Cut> = []
    private(set) var roots: [(number: Int, tree: Node, devices: [Platform])] = []
    /// The controls that each representable is.
    private(set) var wrapped: [Fingerprint: [(number: Int, tree: Node)]] = [:]

    init(
        source: any TemplateSource, candidates: ViewCandidates, objects sources: ObjectSources, build: Build,
        typeSize: TypeSize
    ) {
        guard sources.toolkits.contains(where: { file, all in all.contains { build.judges($0, in: file) } }) else {
            return
        }
        let framework = SwiftUIFramework(source: source, candidates: candidates, build: build, typeSize: typeSize)
        defer { withExtendedLifetime(framework) {} }
        let collector = Collector(code: ObjectCode(files: sources.files, index: framework.index))
        for (file, document) in sources.interfaces where build.holds(file) {
            InterfaceLoader.load(document, of: file, into: collector)
        }
        collector.collect()
        let reader = ObjectReader(
            collector, values: WriteReader(framework: framework), isNamedInObjectiveC: sources.isNamedInObjectiveC)
        let interpreter: Interpreter = framework.interpreter
        var homes = HomeFinder(reader)
        for object in collector.graph.objects {
            guard let origin = object.origin, let toolkit = object.known?.toolkit,
                build.judges(toolkit, in: origin.file)
            else { continue }
            var devices: ArraySlice<Platform> = build.devices(of: origin.file)[...]
            while let device = devices.first {
                let (tree, read) = interpreter.on(device) { interpreter.recording { reader.tree(of: object) } }
                let isShared: Bool = !read.readsDevice
                if let tree {
                    let home: ScreenMark = .object(homes.home(of: object, madeAt: origin))
                    roots.append(
                        (object.number, .modified(tree, .mark(home), nil), isShared ? Array(devices) : [device]))
                }
                devices = isShared ? [] : devices.dropFirst()
            }
        }
        let trees = Dictionary(roots.map { ($0.number, $0.tree) }) { first, _ in first }
        wrapped = collector.representables.mapValues { made in
            made.objects.filter { $0.control != nil && !reader.isText($0) }.compactMap { object in
                trees[object.number].map { (object.number, $0) }
            }
        }
        cuts = interpreter.cuts
        guard !collector.graph.isSettled, let file = sources.files.first else { return }
        let reason: String =
            "following this app's UIKit and AppKit objects takes more than \(EvaluatorLimits.objectSteps) steps"
        cuts.insert(Cut(at: Origin(file: file, span: .none), because: reason))
    }
}
