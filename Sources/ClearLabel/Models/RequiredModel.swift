import LabelTree

extension Environment where Value: AnyObject {
    /// The body of a view that lacks its model never runs, so only a read outside a screen can find none.
    init(requiring type: Value.Type) {
        self.init(reader: EnvironmentReader(requiring: type)) { values in
            guard let model = values.models[ObjectIdentifier(type)] as? Value else {
                preconditionFailure("\(type) was read from the environment outside the body of a view")
            }
            return model
        }
    }
}

extension View {
    func supplying<Model: AnyObject>(_ model: Model?) -> some View {
        wrapped { $0.changing { $0.models[ObjectIdentifier(Model.self)] = model } }
    }
}

extension EnvironmentValues {
    /// Where SwiftUI would stop the program, and with it all tests, a note stands for the view and the screen says why.
    func standIn(for owner: Any, ifModelsAreMissingFor readers: [EnvironmentReader]) -> Node? {
        let missing = readers.compactMap(\.requiredModel).filter { models[ObjectIdentifier($0)] == nil }
        guard let first = missing.first else { return nil }
        let problem: String = "\(type(of: owner)) was left out, since the environment holds no \(first)"
        problems.withLock { _ = $0.insert(problem) }
        return Text(verbatim: problem).node
    }
}
