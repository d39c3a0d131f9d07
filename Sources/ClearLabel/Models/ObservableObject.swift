#if canImport(Combine)
// SwiftUI brings it too.
@_exported import Combine
#else
/// A model that views hold. A screen is one moment, so nothing is told of its changes.
public protocol ObservableObject: AnyObject {}

extension ObservableObject {
    public var objectWillChange: ObservableObjectPublisher { ObservableObjectPublisher() }
}

/// Stands in for Combine's publisher. It has no subscribers.
public struct ObservableObjectPublisher: Sendable {
    public init() {}

    public func send() {}
}

/// A plain stored property. Without Combine there is no `$` publisher.
@propertyWrapper
public struct Published<Value> {
    public var wrappedValue: Value

    public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

    public init(initialValue: Value) { wrappedValue = initialValue }
}
#endif

/// A model that the view is given.
@propertyWrapper
public struct ObservedObject<Model: ObservableObject>: DynamicProperty {
    /// Gives bindings to the model's properties.
    public typealias Wrapper = Bindable<Model>

    public var wrappedValue: Model

    public init(wrappedValue: Model) { self.wrappedValue = wrappedValue }

    public init(initialValue: Model) { wrappedValue = initialValue }

    public var projectedValue: Wrapper { Bindable(wrappedValue) }
}

/// A model that the view makes. It is made with the view.
@propertyWrapper
public struct StateObject<Model: ObservableObject>: DynamicProperty {
    public let wrappedValue: Model

    public init(wrappedValue: Model) { self.wrappedValue = wrappedValue }

    public var projectedValue: ObservedObject<Model>.Wrapper { Bindable(wrappedValue) }
}

/// A model that a view around this one passes with ``View/environmentObject(_:)``.
@propertyWrapper
public struct EnvironmentObject<Model: ObservableObject>: DynamicProperty {
    private let model: Environment<Model> = Environment(requiring: Model.self)

    public init() {}

    public var wrappedValue: Model { model.wrappedValue }

    public var projectedValue: ObservedObject<Model>.Wrapper { Bindable(wrappedValue) }
}

extension View {
    /// Passes a model to the views inside this one.
    public func environmentObject(_ object: some ObservableObject) -> some View { supplying(object) }
}
