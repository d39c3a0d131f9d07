/// A body that is worked out only when the resolver reaches it.
package final class DeferredBody {
    package let call: Origin?
    /// Equal for bodies that give the same result in the same environment. Without it no result is shared.
    package let identity: Fingerprint?
    /// Whether the body can test conditions that its caller tests too.
    package let sharesConditions: Bool
    package let expand: (ViewContext) -> (node: Node, inputs: BodyInputs)
    /// The `body` of the view's type, where it is that of a type in the project.
    package var definition: Origin?
    /// Gives the same view, with unknown values for the arguments that differ between the uses of its call.
    package var widened: (() -> Node)?

    package init(
        call: Origin? = nil, identity: Fingerprint? = nil, sharesConditions: Bool = true,
        expand: @escaping (ViewContext) -> (node: Node, inputs: BodyInputs)
    ) {
        (self.call, self.identity, self.sharesConditions, self.expand) = (call, identity, sharesConditions, expand)
    }
}

/// What some code read besides its arguments. Its result holds for as long as these stay the same.
package struct BodyInputs: Sendable {
    /// Whether it asked if the device is an iPhone or an iPad.
    package var readsDevice: Bool = false
    package var readsTypeSize: Bool = false
    /// Those whose declarations it ran or used.
    package private(set) var files: [FileID] = []

    package init() {}

    package mutating func add(_ file: FileID) { if !files.contains(file) { files.append(file) } }

    package mutating func add(_ other: BodyInputs) {
        (readsDevice, readsTypeSize) = (readsDevice || other.readsDevice, readsTypeSize || other.readsTypeSize)
        for file in other.files { add(file) }
    }
}
