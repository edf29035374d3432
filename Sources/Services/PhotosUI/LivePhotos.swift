import Photos
import ServiceSupport
import UIKit

private let service: Service = Service("Live Photos", "none can be made from files")

/// A request for a Live Photo.
public typealias PHLivePhotoRequestID = Int32

// The keys of a request's details.
public let PHLivePhotoInfoErrorKey: String = "PHLivePhotoInfoErrorKey"
public let PHLivePhotoInfoIsDegradedKey: String = "PHLivePhotoInfoIsDegradedKey"
public let PHLivePhotoInfoCancelledKey: String = "PHLivePhotoInfoCancelledKey"

/// Unavailable: every request fails.
public final class PHLivePhoto: NSObject, Sendable {
    public let size: CGSize

    init(_ never: Never) { switch never {} }

    @discardableResult public static func request(
        withResourceFileURLs fileURLs: [URL], placeholderImage image: UIImage?, targetSize: CGSize,
        contentMode: PHImageContentMode, resultHandler: @escaping (PHLivePhoto?, [AnyHashable: Any]) -> Void
    ) -> PHLivePhotoRequestID {
        let error: PHPhotosError = service.error(PHPhotosError.self, .internalError)
        service.reply { resultHandler(nil, [PHLivePhotoInfoErrorKey: error]) }
        return 0
    }
}

/// Unavailable: there is no Live Photo to show.
open class PHLivePhotoView: UIView {
    open var livePhoto: PHLivePhoto?
}
