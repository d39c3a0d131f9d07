import LabelTree

/// Reads a value from the environment of the view, modifier or style that declares the property.
@propertyWrapper
public struct Environment<Value>: DynamicProperty {
    let reader: EnvironmentReader
    let read: (EnvironmentValues) -> Value

    public var wrappedValue: Value { read(reader.environment) }
}

extension Environment {
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
        self.init(reader: EnvironmentReader()) { $0[keyPath: keyPath] }
    }
}

/// A length that grows and shrinks with Dynamic Type.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    private let font: Font
    private let reader = EnvironmentReader()

    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
        font = .custom("", size: CGFloat(wrappedValue), relativeTo: textStyle)
    }

    public var wrappedValue: Value { Value(font.pointSize(in: reader.environment)) }
}

/// The identity of one property. A closure that runs in another view's body still reads its own view's environment.
final class EnvironmentReader: DynamicProperty {
    private struct Scope: @unchecked Sendable {
        let values: EnvironmentValues
    }

    /// Never leaves the thread that resolves the screen.
    @TaskLocal private static var scope: Scope?

    let requiredModel: Any.Type?

    init(requiring model: Any.Type? = nil) { requiredModel = model }

    var environment: EnvironmentValues {
        let current = Self.scope?.values ?? EnvironmentValues()
        return current.owners[ObjectIdentifier(self)]?.values ?? current
    }

    static func withValues<Result>(_ values: EnvironmentValues, _ body: () -> Result) -> Result {
        $scope.withValue(Scope(values: values), operation: body)
    }

    fileprivate static func all(in owner: Any) -> [EnvironmentReader] {
        Mirror(reflecting: owner).children.flatMap { child -> [EnvironmentReader] in
            if let reader = child.value as? EnvironmentReader { return [reader] }
            return child.value is any DynamicProperty ? all(in: child.value) : []
        }
    }
}

extension DeferredBody {
    /// Runs code of the library's user, with the `@Environment` properties of its owner filled in.
    convenience init(of owner: Any, _ body: @escaping () -> some View) {
        self.init { context in
            var values = EnvironmentValues(context)
            let own = values
            let readers: [EnvironmentReader] = EnvironmentReader.all(in: owner)
            if let standIn = values.standIn(for: owner, ifModelsAreMissingFor: readers) {
                return (standIn, BodyInputs())
            }
            for reader in readers { values.owners[ObjectIdentifier(reader)] = (reader, own) }
            let node: Node = EnvironmentReader.withValues(values) { body().node }
            return (node.with(.values(FrontEndValues(values))), BodyInputs())
        }
    }
}
