@_exported import ServiceSupport
import ServiceViews
@_exported import UIKit

private let scanner: Service = Service("Scanning with the camera", "it is not supported")

/// Unavailable: hears that scanning was cancelled.
@MainActor @preconcurrency
public protocol VNDocumentCameraViewControllerDelegate: NSObjectProtocol {
    func documentCameraViewControllerDidCancel(_ controller: VNDocumentCameraViewController)
}

extension VNDocumentCameraViewControllerDelegate {
    public func documentCameraViewControllerDidCancel(_ controller: VNDocumentCameraViewController) {
        controller.dismiss(animated: true)
    }
}

/// Unavailable: a placeholder that can be closed.
open class VNDocumentCameraViewController: UIViewController {
    public weak var delegate: (any VNDocumentCameraViewControllerDelegate)?

    public static var isSupported: Bool { scanner.answer(false) }

    open override func loadView() {
        loadPlaceholder(for: scanner, systemImage: "doc.viewfinder") { [weak self] in
            guard let self else { return }
            delegate?.documentCameraViewControllerDidCancel(self)
        }
    }
}

/// Unavailable: nothing makes one.
public final class VNDocumentCameraScan: NSObject {
    public let pageCount: Int
    public let title: String

    private let pages: [UIImage]

    init(_ never: Never) { switch never {} }

    public func imageOfPage(at index: Int) -> UIImage { pages[index] }
}
