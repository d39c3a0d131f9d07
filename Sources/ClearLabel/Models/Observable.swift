// SwiftUI brings it too.
@_exported import Observation

/// Gives bindings to a model's properties.
@propertyWrapper @dynamicMemberLookup
public struct Bindable<Model: AnyObject> {
    public var wrappedValue: Model

    public init(wrappedValue: Model) { self.wrappedValue = wrappedValue }

    public init(_ wrappedValue: Model) { self.wrappedValue = wrappedValue }

    public init(projectedValue: Bindable<Model>) { self = projectedValue }

    public var projectedValue: Bindable<Model> { self }

    public subscript<Value>(dynamicMember keyPath: ReferenceWritableKeyPath<Model, Value>) -> Binding<Value> {
        Binding(get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
    }
}

@available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
extension Environment {
    /// Reads the model that a view around this one passes with `environment(_:)`.
    public init(_ type: Value.Type) where Value: AnyObject & Observable { self.init(requiring: type) }

    /// Reads the model, or nil if no view passes one.
    public init<Model: AnyObject & Observable>(_ type: Model.Type) where Value == Model? {
        self.init(reader: EnvironmentReader()) { $0.models[ObjectIdentifier(type)] as? Model }
    }
}

@available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
extension View {
    /// Passes a model to the views inside this one.
    public func environment<Model: AnyObject & Observable>(_ object: Model?) -> some View { supplying(object) }
}
