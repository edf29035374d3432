import SheenSupport
import SheenViews

extension UIDevice {
    /// Whether a battery is being charged.
    public enum BatteryState: Int, Sendable {
        case unknown, unplugged, charging, full
    }

    // Never posted.
    public nonisolated static let batteryLevelDidChangeNotification: Notification.Name = .init(
        "UIDeviceBatteryLevelDidChangeNotification")
    public nonisolated static let batteryStateDidChangeNotification: Notification.Name = .init(
        "UIDeviceBatteryStateDidChangeNotification")

    /// From 0 to 1; -1 with no battery, or while it is not monitored.
    public var batteryLevel: Float { battery("capacity").flatMap(Float.init).map { $0 / 100 } ?? -1 }

    /// Unknown with no battery, or while it is not monitored.
    public var batteryState: BatteryState {
        let states: [String?: BatteryState] = [
            "Discharging": .unplugged, "Charging": .charging, "Full": .full, "Not charging": .full,
        ]
        return states[battery("status")] ?? .unknown
    }

    /// A mouse has a battery too, whose scope is that device.
    private func battery(_ attribute: String) -> String? {
        let folder: String = "/sys/class/power_supply/"
        func read(_ supply: String, _ name: String) -> String? {
            try? fileText(atPath: "\(folder)\(supply)/\(name)").trimmingCharacters(in: .newlines)
        }
        guard isBatteryMonitoringEnabled, let supplies = try? FileManager.default.contentsOfDirectory(atPath: folder)
        else { return nil }
        return supplies.sorted().first { read($0, "type") == "Battery" && read($0, "scope") != "Device" }
            .flatMap { read($0, attribute) }
    }
}
