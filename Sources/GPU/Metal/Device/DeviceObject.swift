import Synchronization

/// What each of a device's objects holds.
final class Identity: Sendable {
    private static let count: Atomic<Int> = Atomic(0)

    let device: Device
    /// Never used twice. The device's thread keeps the OpenGL object under it.
    let id: Int = Identity.count.add(1, ordering: .relaxed).newValue
    let label: Mutex<String?>

    init(_ device: Device, label: String? = nil) {
        self.device = device
        self.label = Mutex(label)
    }
}

/// Gives a class the members that most of Metal's protocols ask for.
protocol DeviceObject: AnyObject, Sendable {
    var identity: Identity { get }
}

extension DeviceObject {
    var device: any MTLDevice { identity.device }
    var owner: Device { identity.device }
    var id: Int { identity.id }

    var label: String? {
        get { identity.label.withLock { $0 } }
        set { identity.label.withLock { $0 = newValue } }
    }
}

/// Sheen's object behind one of Metal's protocols.
func unwrap<Object: DeviceObject>(_ object: AnyObject, on device: Device, as name: String) throws -> Object {
    guard let object = object as? Object, object.owner === device else {
        throw MTLCommandBufferError(.invalidResource, "the \(name) was not made by this device")
    }
    return object
}
