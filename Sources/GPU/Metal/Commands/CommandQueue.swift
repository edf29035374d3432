import Synchronization

final class CommandQueue: MTLCommandQueue, DeviceObject {
    private struct Place {
        var id: Int
        /// Set once the command buffer has been committed.
        var job: GLThread.Job?
    }

    let identity: Identity
    /// Keeps a program that never waits from getting far ahead of the GPU.
    let vacancies: DispatchSemaphore
    private let places: Mutex<[Place]> = Mutex([])

    init(device: Device, capacity: Int) {
        (identity, vacancies) = (Identity(device), DispatchSemaphore(value: capacity))
    }

    func makeCommandBuffer() -> (any MTLCommandBuffer)? {
        vacancies.wait()
        return CommandBuffer(queue: self)
    }

    func reserve(_ id: Int) { places.withLock { $0.append(Place(id: id)) } }

    /// Runs `job` in the place reserved under `id`, once all before it have been committed.
    func fill(_ id: Int, with job: @escaping GLThread.Job) {
        places.withLock { places in
            if let index = places.firstIndex(where: { $0.id == id }) { places[index].job = job }
            while let job = places.first?.job {
                owner.thread.async(job)
                places.removeFirst()
            }
        }
    }
}
