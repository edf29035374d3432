@_exported import ServiceSupport
@_exported import UIKit

private let service: Service = Service("The photo library", "the app is denied it; PhotosPicker chooses files")

/// Why the library cannot be used.
public struct PHPhotosError: _CodedError {
    /// The cause.
    public enum Code: Int, _ErrorCode {
        public typealias _Error = PHPhotosError

        case internalError = -1
        case userCancelled = 3072
        case accessRestricted = 3310
        case accessUserDenied
    }

    public static let errorDomain: String = "PHPhotosErrorDomain"
    public static let internalError: Code = .internalError
    public static let userCancelled: Code = .userCancelled
    public static let accessRestricted: Code = .accessRestricted
    public static let accessUserDenied: Code = .accessUserDenied

    public let _details: _ErrorDetails<Code>

    public init(_details: _ErrorDetails<Code>) { self._details = _details }
}

/// What the user has allowed.
public enum PHAuthorizationStatus: Int, Sendable {
    case notDetermined, restricted, denied, authorized, limited
}

/// What the app asks for.
public enum PHAccessLevel: Int, Sendable {
    case addOnly = 1
    case readWrite
}

/// What an asset is.
public enum PHAssetMediaType: Int, Sendable {
    case unknown, image, video, audio
}

/// What a file is to an asset.
public enum PHAssetResourceType: Int, Sendable {
    case photo = 1
    case video, audio
}

/// How a picture fits a size.
public enum PHImageContentMode: Int, Sendable {
    case aspectFit, aspectFill

    public static var `default`: Self { .aspectFit }
}

/// How soon and how well.
public enum PHImageRequestOptionsDeliveryMode: Int, Sendable {
    case opportunistic, highQualityFormat, fastFormat
}

/// How exactly to a size.
public enum PHImageRequestOptionsResizeMode: Int, Sendable {
    case none, fast, exact
}

/// Unavailable: hears nothing.
public protocol PHPhotoLibraryChangeObserver: NSObjectProtocol {}

/// Unavailable: a change to the library.
public final class PHChange: NSObject {}

/// Unavailable: the app is denied it, so saving fails and no block of changes is run.
public final class PHPhotoLibrary: NSObject, Sendable {
    private var failure: PHPhotosError { service.error(PHPhotosError.self, .accessUserDenied) }

    public static func shared() -> PHPhotoLibrary { PHPhotoLibrary() }

    public static func authorizationStatus(for level: PHAccessLevel = .readWrite) -> PHAuthorizationStatus {
        service.answer(.denied)
    }

    public static func requestAuthorization(_ handler: @escaping (PHAuthorizationStatus) -> Void) {
        service.reply { handler(.denied) }
    }

    public static func requestAuthorization(
        for level: PHAccessLevel, handler: @escaping (PHAuthorizationStatus) -> Void
    ) { requestAuthorization(handler) }

    @discardableResult public static func requestAuthorization(for level: PHAccessLevel) async -> PHAuthorizationStatus
    { service.answer(.denied) }

    public func performChanges(
        _ changes: @escaping () -> Void, completionHandler: ((Bool, (any Error)?) -> Void)? = nil
    ) { service.reply { completionHandler?(false, self.failure) } }

    public func performChanges(_ changes: @escaping () -> Void) async throws { throw failure }

    public func performChangesAndWait(_ changes: @escaping () -> Void) throws { throw failure }

    public func register(_ observer: any PHPhotoLibraryChangeObserver) {}

    public func unregisterChangeObserver(_ observer: any PHPhotoLibraryChangeObserver) {}
}

/// Unavailable: a wish to save something.
public class PHAssetChangeRequest: NSObject {
    @discardableResult public static func creationRequestForAsset(from image: UIImage) -> PHAssetChangeRequest {
        PHAssetChangeRequest()
    }

    @discardableResult public static func creationRequestForAssetFromImage(atFileURL url: URL) -> PHAssetChangeRequest?
    { nil }

    @discardableResult public static func creationRequestForAssetFromVideo(atFileURL url: URL) -> PHAssetChangeRequest?
    { nil }
}

/// Unavailable: a wish to save something.
public final class PHAssetCreationRequest: PHAssetChangeRequest {
    public static func forAsset() -> PHAssetCreationRequest { PHAssetCreationRequest() }

    public func addResource(with type: PHAssetResourceType, data: Data, options: AnyObject?) {}

    public func addResource(with type: PHAssetResourceType, fileURL: URL, options: AnyObject?) {}
}

/// Unavailable: there are none.
public final class PHAsset: NSObject {
    public let localIdentifier: String
    public let mediaType: PHAssetMediaType
    public let pixelWidth: Int
    public let pixelHeight: Int
    public let creationDate: Date?
    public let duration: TimeInterval
    public let isFavorite: Bool

    init(_ never: Never) { switch never {} }

    public static func fetchAssets(with options: PHFetchOptions?) -> PHFetchResult<PHAsset> {
        service.answer(PHFetchResult())
    }

    public static func fetchAssets(with mediaType: PHAssetMediaType, options: PHFetchOptions?) -> PHFetchResult<PHAsset>
    { fetchAssets(with: options) }

    public static func fetchAssets(withLocalIdentifiers identifiers: [String], options: PHFetchOptions?)
        -> PHFetchResult<PHAsset>
    { fetchAssets(with: options) }
}

/// Unavailable: what to fetch.
public final class PHFetchOptions: NSObject {
    public var predicate: NSPredicate?
    public var sortDescriptors: [NSSortDescriptor]?
    public var fetchLimit: Int = 0
}

/// Unavailable: it is empty.
public final class PHFetchResult<Object: AnyObject>: NSObject {
    public let count: Int = 0
    public let firstObject: Object? = nil
    public let lastObject: Object? = nil

    public subscript(index: Int) -> Object { [][index] }

    public func object(at index: Int) -> Object { self[index] }

    public func enumerateObjects(_ block: (Object, Int, UnsafeMutablePointer<ObjCBool>) -> Void) {}
}

/// Unavailable: how to load a picture.
public final class PHImageRequestOptions: NSObject {
    public var deliveryMode: PHImageRequestOptionsDeliveryMode = .opportunistic
    public var resizeMode: PHImageRequestOptionsResizeMode = .fast
    public var isSynchronous: Bool = false
    public var isNetworkAccessAllowed: Bool = false
}

/// A request for a picture.
public typealias PHImageRequestID = Int32

/// The size that means "whole".
public let PHImageManagerMaximumSize: CGSize = CGSize(width: -1, height: -1)

/// Unavailable: there are no assets to load.
public class PHImageManager: NSObject {
    public static func `default`() -> PHImageManager { PHImageManager() }

    @discardableResult public func requestImage(
        for asset: PHAsset, targetSize: CGSize, contentMode: PHImageContentMode, options: PHImageRequestOptions?,
        resultHandler: @escaping (UIImage?, [AnyHashable: Any]?) -> Void
    ) -> PHImageRequestID { 0 }

    public func cancelImageRequest(_ request: PHImageRequestID) {}
}

/// Unavailable: there are no assets to load.
public final class PHCachingImageManager: PHImageManager {}
