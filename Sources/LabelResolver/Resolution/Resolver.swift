import LabelTree

/// Turns nodes into what is drawn and spoken. Every front end goes through it.
package final class Resolver {
    /// A place where a limit kept the resolver from reading on.
    package struct Cut: Hashable {
        package let place: Origin?
        package let message: String
    }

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

    /// Asked before each body. Once it holds, the result is of no use.
    package var shouldStop: () -> Bool = { false }

    private struct Expansion: Hashable {
        let identity: Fingerprint
        let context: ViewContext
    }

    private var expansions: [Expansion: Node] = [:]
    private var bodies: [Environment.Key: ResolvedBody] = [:]
    private var instanceCounts: [Origin: Int] = [:]
    private var depth = 0
    var styleReach = StyleReach()
    var isTryingOtherTypeSizes = false

    package init(context: ViewContext, strings: StringTables = .empty, language: String? = nil) {
        self.context = context
        self.strings = strings
        self.language = language
    }

    package func resolve(_ node: Node) -> Resolved { resolve(node, in: Environment(context: context)) }

    package func words(_ phrase: Phrase) -> Words {
        Words(phrase: phrase, string: strings.string(phrase, language: language))
    }

    func resolve(_ node: Node, in environment: Environment) -> Resolved {
        depth += 1
        defer { depth -= 1 }
        switch node {
        case .text(let phrase, let origin): return .text(phrase, environment.look, origin)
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
            let inner = environment.entering(container)
            if inner.labelStyles.top == nil { styleReach.doubt(environment.labelStyles) }
            let later = container == .depthStack ? inner.onBackground : inner
            var layers = children
            if container == .depthStack, children.count == 1, case .container(.group, let built, _) = children[0] {
                layers = built
            }
            return .container(container, layers.enumerated().map { resolve($1, in: $0 == 0 ? inner : later) }, origin)
        case .modified(let base, let modifier, let origin):
            return resolve(base, with: modifier, at: origin, in: environment)
        case .choice(let condition, let first, let second):
            return resolveChoice(condition, first, second, in: environment)
        case .repetition(let content): return .annotated(resolve(content, in: environment), .trace(.repeated))
        case .slot(let slot): return resolveSlot(slot, in: environment)
        case .deferred(let body): return trackingStyles(in: environment) { resolveBody(body, in: environment) }
        }
    }

    private func resolveChoice(_ condition: Condition, _ first: Node, _ second: Node, in outer: Environment) -> Resolved
    {
        func branch(_ node: Node, assuming assumed: Condition) -> Resolved? {
            guard let assumptions = outer.inherited.assumptions.adding(assumed) else { return nil }
            var inner = outer
            inner.inherited.assumptions = assumptions
            return resolve(node, in: inner)
        }
        let whenTrue = branch(first, assuming: condition)
        let whenFalse = branch(second, assuming: condition.negated)
        guard let whenTrue, let whenFalse else { return whenTrue ?? whenFalse ?? .empty }
        return .choice(condition, whenTrue, whenFalse)
    }

    private func resolveBody(_ body: DeferredBody, in outer: Environment) -> Resolved {
        if body.isSparable, !outer.inherited.isInsideElement { return .opaque(reason: "it was left unread") }
        if shouldStop() { return .opaque(reason: "the run was stopped") }
        var inner = outer
        inner.inherited.assumptions = body.sharesConditions ? outer.inherited.assumptions.mostRecent : Assumptions()
        let key = inner.key(for: body)
        if let key, let known = bodies[key] { return .body(known, call: body.call) }

        if let call = body.call {
            // The same call inside its own body draws nothing that the first does not.
            if outer.calls.contains(where: { $0 == call }) { return .opaque(reason: "its content is recursive") }
            inner.calls.push(call)
            instanceCounts[call, default: 0] += 1
            if instanceCounts[call, default: 0] > ResolverLimits.instancesPerCall, !isSlotContent(in: outer) {
                return cut(at: call, "this view has more than \(ResolverLimits.instancesPerCall) distinct uses")
            }
        }
        if depth > depthLimit {
            return cut(at: body.call ?? outer.calls.top, "views are nested more than \(depthLimit) deep")
        }
        resolvedBodyCount += 1
        let resolved = ResolvedBody(resolve(expand(body, in: inner), in: inner))
        if let key { bodies[key] = resolved }
        return .body(resolved, call: body.call)
    }

    /// A helper in a style's body is resolved once for each styled control, so it gets a wider allowance.
    private func isSlotContent(in environment: Environment) -> Bool {
        environment.styleDepth > 0 && resolvedBodyCount < ResolverLimits.instancesPerCall * 250
    }

    func expand(_ body: DeferredBody, in environment: Environment) -> Node {
        let context = environment.inherited.context
        guard let identity = body.identity else { return body.expand(context) }
        let key = Expansion(identity: identity, context: context)
        if let known = expansions[key] { return known }
        let node = body.expand(context)
        expansions[key] = node
        return node
    }

    private func cut(at place: Origin?, _ message: String) -> Resolved {
        cuts.insert(Cut(place: place, message: "\(message), which is the limit"))
        return .opaque(reason: message)
    }
}
