import AppInterface
import SwiftUI

@MainActor
extension Screen {
    /// The screen of a window. It has a safe area only if a device is named.
    package init(_ choice: DeviceChoice) throws {
        self.init(on: try choice.name.map(Device.init(named:)), isLandscape: choice.isLandscape)
    }

    /// The screen of a snapshot or a test. An app for iOS alone gets an iPhone, unless a size asks for a bare surface.
    package init(_ settings: SnapshotSettings) throws {
        let usual: Device? = BuiltProgram.isForPhone && settings.size == nil ? .standardPhone : nil
        let device: Device? = try settings.device.name.map(Device.init(named:)) ?? usual
        self.init(on: device, isLandscape: settings.device.isLandscape)
        if let asked = settings.size { size = settings.device.isLandscape ? asked.turned(toLandscape: true) : asked }
        traits.scale = settings.scale.map { CGFloat($0) } ?? device?.scale ?? 1
        traits.colorScheme = settings.isDark ? .dark : .light
        traits.typeSize = settings.typeSize.map { DynamicTypeSize.allCases[$0] }
    }

    /// The screen of a preview, whose own choice of device, orientation or size comes first.
    package init(of preview: LinkedPreview, on standard: Screen) {
        self = standard
        size = preview.proposedSize(screen: standard.size)
        traits.device = preview.device(otherwise: standard.device)
    }

    private init(on device: Device?, isLandscape: Bool) {
        let standard: CGSize = device?.size ?? Screen.launch.untracked.size
        self.init(
            size: isLandscape ? standard.turned(toLandscape: true) : standard, traits: SceneHost.Traits(device: device))
    }
}
