internal import CSDL
import Foundation
import SheenSupport

/// The kernel's input devices.
@MainActor
enum InputDevices {
    private static let folder: String = "/dev/input"
    private static var watches: [String: any DispatchSourceRead] = [:]

    /// Power buttons and barcode triggers have keys too, so it asks for a row of letters.
    static var hasKeyboard: Bool {
        let devices: [String] = (try? FileManager.default.contentsOfDirectory(atPath: "/sys/class/input")) ?? []
        return devices.contains { name in
            let bytes: [UInt8] = (try? fileContents(atPath: "/sys/class/input/\(name)/capabilities/key")) ?? []
            return hasLetters(keyMask: String(decoding: bytes, as: UTF8.self))
        }
    }

    /// The mask is words of hexadecimal, with the lowest keys last.
    nonisolated static func hasLetters(keyMask: String) -> Bool {
        let qToP: UInt64 = 0x3FF << 16
        return keyMask.split(whereSeparator: \.isWhitespace).last.flatMap { UInt64($0, radix: 16) }.map {
            $0 & qToP == qToP
        } ?? false
    }

    /// With no compositor SDL reads the devices itself, and offers nothing to wait on. Every reader of a device gets
    /// its own copy of the events, so these serve only to wake the loop.
    static func wakeLoopOnInput() {
        let changes: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        inotify_add_watch(changes, folder, UInt32(IN_CREATE | IN_ATTRIB))
        watch(changes, as: folder) { openDevices() }
        openDevices()
    }

    private static func openDevices() {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        for name in names where name.hasPrefix("event") && watches[name] == nil {
            watch(open("\(folder)/\(name)", O_RDONLY | O_NONBLOCK | O_CLOEXEC), as: name) {}
        }
        // SDL hears of a device from udev, a little later, and has to have opened it before its first touch.
        for delay in [0.2, 2] { DispatchQueue.main.asyncAfter(deadline: .now() + delay) { EventLoop.setNeedsTurn() } }
    }

    private static func watch(_ descriptor: Int32, as name: String, then action: @escaping @MainActor () -> Void) {
        guard descriptor >= 0 else { return }
        let source: any DispatchSourceRead = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .main)
        source.setEventHandler {
            var discarded = [UInt8](repeating: 0, count: 4096)
            while read(descriptor, &discarded, discarded.count) > 0 {}
            let isUnplugged: Bool = errno == ENODEV
            MainActor.assumeIsolated {
                if isUnplugged { watches.removeValue(forKey: name)?.cancel() }
                action()
                EventLoop.setNeedsTurn()
            }
        }
        source.setCancelHandler { close(descriptor) }
        source.activate()
        watches[name] = source
    }
}
