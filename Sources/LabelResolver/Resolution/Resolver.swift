import LabelStrings
import LabelTree

/// Turns nodes into what is drawn and spoken. Every front end goes through it.
package final class Resolver {
    package let context: ViewContext
    package let strings: StringTables
    package let language: String?
    /// Lower for a caller that cannot choose the size of its stack.
    package var depthLimit: Int = ResolverLimits.depth
    package private(set) var cuts: Set<Cut> = []
    /// How many bodies were resolved, not counting those that were recalled.
    package private(set) var resolvedBodyCount: Int = 0
    /// Whether a view set bounds to the type size, so that the size in it need not follow the context's.
    package internal(set) var hasBoundedTypeSize: Bool = false

    private struct KnownBody {
        let body: ResolvedBody
        let assumptions: Assumptions
        let testedSubjects: UInt64
    }

    private var expansions = Memo<Expansion, Node>()
    private var bodies = Memo<Environment.Key, KnownBody>()
    private var instanceCounts: [Fingerprint: Int] = [:]
    private var depth = 0
    /// How often a result has depended on whether the device is an iPhone or an iPad.
    var deviceReadCount = 0
    /// The subjects of the conditions that the current body has tested so far.
    private var testedSubjects: UInt64 = 0
    var styleReach = StyleReach()
    var isTryingOtherTypeSizes = false

    package init(context: ViewContext, strings: StringTables = .empty, language: String? = nil) {
        self.context = context
        self.strings = strings
        self.language = language
    }

    /// - Parameter platform: Another of the context's family, which shares all work that does not depend on the device.
    package func resolve(_ node: Node, on platform: Platform? = nil) -> Resolved {
        var context = context
        context.platform = platform ?? context.platform
        return resolve(node, in: Environment(context: context))
    }

    package var wording: Wording { Wording(strings: strings, language: language) }

    package func words(_ phrase: Phrase) -> Words { wording(phrase) }

    func resolve(_ node: Node, in environment: Environment) -> Resolved {
        depth += 1
        defer { depth -= 1 }
        switch node {
        case .text(let phrase, let origin):
            return .text(bound(phrase, to: environment.platform), environment.look, origin)
        case .image(let image, let origin): return .image(image, environment.look, origin)
        case .shape(let shape): return .shape(shape, environment.look)
        case .opaque(let reason):
            styleReach.doubt(environment.labelStyles)
            return .opaque(reason: reason)
        case .label(let title, let icon, let origin):
            return resolveLabel(title: title, icon: icon, origin: origin, in: environment)
        case .control(let control): return resolveControl(control, in: environment)
        case .container(let container, let children, let origin):
            if children.isEmpty { return .container(container, [], origin) }
            return .container(container, resolve(children, in: container, in: environment), origin)
        case .modified(let base, let modifier, let origin):
            return resolve(base, with: modifier, at: origin, in: environment)
        case .choice(let condition, let first, let second):
            return resolveChoice(condition, first, second, in: environment)
        case .repetition(let content): return .annotated(resolve(content, in: environment), .trace(.repeated))
        case .slot(let slot): return resolveSlot(slot, in: environment)
        case .deferred(let body):
            return trackingStyles(in: environment) { resolveBody(body, in: environment) }
        }
    }

    func bound(_ written: Phrase, to device: Platform) -> Phrase {
        let (phrase, variesByDevice) = strings.binding(written, to: device)
        if variesByDevice { deviceReadCount += 1 }
        return phrase
    }

    private func resolve(_ children: [Node], in container: Container, in outer: Environment) -> [Resolved] {
        switch container {
        case .group, .horizontalStack, .verticalStack:
            return children.map { resolve($0, in: outer) }
        case .depthStack:
            var layers = children
            if children.count == 1, case .container(.group, let built, _) = children[0] { layers = built }
            let later = outer.onBackground
            return layers.indices.map { $0 == 0 ? resolve(layers[0], in: outer) : resolve(layers[$0], in: later) }
        default:
            let inner = outer.entering(container)
            if inner.labelStyles.count == 0 { styleReach.doubt(outer.labelStyles) }
            return children.map { resolve($0, in: inner) }
        }
    }

    private func resolveChoice(_ condition: Condition, _ first: Node, _ second: Node, in outer: Environment) -> Resolved
    {
        testedSubjects |= condition.subjects
        var inner = outer
        func branch(_ node: Node, assuming assumed: Condition) -> Resolved? {
            if node.isEmpty { return outer.assumptions.allows(assumed) ? resolve(node, in: outer) : nil }
            guard let assumptions = outer.assumptions.adding(assumed) else { return nil }
            inner.assumptions = assumptions
            inner.inherited.isInCompactWidth = outer.inherited.isInCompactWidth || assumed.impliesCompactWidth
            return resolve(node, in: inner)
        }
        let whenTrue = branch(first, assuming: condition)
        let whenFalse = branch(second, assuming: condition.negated)
        guard let whenTrue, let whenFalse else { return whenTrue ?? whenFalse ?? .empty }
        return .choice(condition, whenTrue, whenFalse)
    }

    private func resolveBody(_ body: DeferredBody, in outer: Environment) -> Resolved {
        var inner = outer
        inner.assumptions = body.sharesConditions ? outer.assumptions.mostRecent : Assumptions()
        let key = inner.key(for: body)
        func fits(_ known: KnownBody) -> Bool {
            known.assumptions.agrees(with: inner.assumptions, on: known.testedSubjects)
        }
        if let key, let (known, varies) = bodies.value(for: key, on: outer.platform, where: fits) {
            if varies { deviceReadCount += 1 }
            if body.sharesConditions { testedSubjects |= known.testedSubjects }
            return .body(known.body, call: body.call)
        }

        if let call = body.call {
            // The same call inside its own body draws nothing that the first does not.
            if outer.calls.contains(where: { $0 == call }) {
                let stub = ResolvedBody(.opaque(reason: "its content is recursive"), definition: body.definition)
                return .body(stub, call: call)
            }
            inner.calls.push(call)
            let site = Fingerprint().adding(call).adding(outer.platform == context.platform ? 0 : 1)
            instanceCounts[site, default: 0] += 1
            if instanceCounts[site, default: 0] > ResolverLimits.instancesPerCall, !isSlotContent(in: outer) {
                return cut(at: call, "this view has more than \(ResolverLimits.instancesPerCall) distinct uses")
            }
        }
        if depth > depthLimit {
            return cut(at: body.call ?? outer.calls.top, "views are nested more than \(depthLimit) deep")
        }
        resolvedBodyCount += 1
        let (earlierReads, earlierSubjects) = (deviceReadCount, testedSubjects)
        testedSubjects = 0
        let resolved = ResolvedBody(resolve(expand(body, in: inner), in: inner), definition: body.definition)
        if let key {
            let known = KnownBody(body: resolved, assumptions: inner.assumptions, testedSubjects: testedSubjects)
            bodies.store(known, for: key, onlyOn: deviceReadCount == earlierReads ? nil : outer.platform)
        }
        testedSubjects = earlierSubjects | (body.sharesConditions ? testedSubjects : 0)
        return .body(resolved, call: body.call)
    }

    /// A helper in a style's body is resolved once for each styled control, so it gets a wider allowance.
    private func isSlotContent(in environment: Environment) -> Bool {
        environment.styleDepth > 0 && resolvedBodyCount < ResolverLimits.instancesPerCall * 100
    }

    func expand(_ body: DeferredBody, in environment: Environment) -> Node {
        let context = environment.inherited.context
        guard let identity = body.identity else { return body.expand(context) }
        let key = Expansion(identity: identity, typeSize: context.typeSize, values: context.values)
        if let known = expansions.value(for: key, on: context.platform) { return known.value }
        let node = body.expand(context)
        let varies = if case .modified(_, .variesWithDevice, _) = node { true } else { false }
        expansions.store(node, for: key, onlyOn: varies ? context.platform : nil)
        return node
    }

    private func cut(at place: Origin?, _ message: String) -> Resolved {
        cuts.insert(Cut(at: place, because: message))
        return .opaque(reason: message)
    }
}
