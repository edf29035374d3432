import AVFoundation
import ServiceSupport
import SwiftUI

private let airPlay: Service = Service("AirPlay", "its button is disabled")
private let floatingVideo: Service = Service("Picture in Picture", "it is not supported")

/// Unavailable: a disabled button.
open class AVRoutePickerView: UIView {
    public var activeTintColor: UIColor?
    public var prioritizesVideoDevices: Bool = false

    open override func didMoveToWindow() {
        let button = Button("AirPlay", systemImage: "airplayaudio") {}.labelStyle(.iconOnly).disabled(true)
        embeddedContent = AnyView(button.onAppear(perform: airPlay.report))
    }
}

/// Unavailable: none can be made.
open class AVPictureInPictureController: NSObject {
    public weak var delegate: (any AVPictureInPictureControllerDelegate)?
    public var canStartPictureInPictureAutomaticallyFromInline: Bool = false
    public let isPictureInPicturePossible: Bool = false
    public let isPictureInPictureActive: Bool = false

    public static func isPictureInPictureSupported() -> Bool { floatingVideo.answer(false) }

    public init?(playerLayer: AVPlayerLayer) {
        floatingVideo.report()
        return nil
    }

    open func startPictureInPicture() {}

    open func stopPictureInPicture() {}
}

/// Unavailable: hears nothing.
public protocol AVPictureInPictureControllerDelegate: NSObjectProtocol {}
