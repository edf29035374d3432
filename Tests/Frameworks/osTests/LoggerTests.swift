import OSLog
import Testing

struct LoggerTests {
    @Test func messagesAreLabelledAndPrivateValuesHidden() {
        let lines = OSAllocatedUnfairLock<[String]>(initialState: [])
        OSLog.$output.withValue({ line in lines.withLock { $0.append(line) } }) {
            let logger = Logger(subsystem: "app", category: "net")
            logger.error(
                "\("ann", privacy: .private) took \(1.234, format: .fixed(precision: 1)) of \(255, format: .hex)")
            os_log("%{public}@ has %d", type: .info, "it", 1200)
            os_log(.debug, "n \(3)")
            Logger(.disabled).fault("unseen")
        }
        #expect(
            lines.withLock { $0 } == ["[app:net] error: <private> took 1.2 of ff", "info: it has 1200", "debug: n 3"])
    }
}
