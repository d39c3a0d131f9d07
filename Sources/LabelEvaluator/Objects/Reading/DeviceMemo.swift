import LabelTree

/// What was worked out for some objects: once for all devices, or once for each where the device was asked for.
final class DeviceMemo<Content> {
    private var shared: [ObjectIdentifier: Content] = [:]
    private var byDevice: [Platform: [ObjectIdentifier: Content]] = [:]
    /// How often something was worked out.
    private(set) var count: Int = 0

    /// - Parameter meanwhile: The answer for work that comes back to the same object.
    func value(for object: AnyObject, by interpreter: Interpreter, meanwhile: Content? = nil, _ work: () -> Content)
        -> Content
    {
        let key = ObjectIdentifier(object)
        if let known = shared[key] { return known }
        if let known = byDevice[interpreter.device]?[key] {
            interpreter.inputs.readsDevice = true
            return known
        }
        shared[key] = meanwhile
        let (content, read) = interpreter.recording(work)
        shared[key] = read.readsDevice ? nil : content
        if read.readsDevice { byDevice[interpreter.device, default: [:]][key] = content }
        count += 1
        return content
    }
}
