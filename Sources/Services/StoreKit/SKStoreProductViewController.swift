import ServiceSupport
import ServiceViews
import UIKit

/// The parameter that names an app.
public let SKStoreProductParameterITunesItemIdentifier: String = "id"

/// Unavailable: hears that the page was closed.
@MainActor @preconcurrency
public protocol SKStoreProductViewControllerDelegate: NSObjectProtocol {
    func productViewControllerDidFinish(_ viewController: SKStoreProductViewController)
}

extension SKStoreProductViewControllerDelegate {
    public func productViewControllerDidFinish(_: SKStoreProductViewController) {}
}

/// Unavailable: a placeholder that can be closed.
open class SKStoreProductViewController: UIViewController {
    public weak var delegate: (any SKStoreProductViewControllerDelegate)?

    open func loadProduct(
        withParameters parameters: [String: Any], completionBlock block: ((Bool, (any Error)?) -> Void)? = nil
    ) {
        store.reply { block?(false, store.error(SKError.self, .unknown)) }
    }

    @discardableResult open func loadProduct(withParameters parameters: [String: Any]) async throws -> Bool {
        throw store.error(SKError.self, .unknown)
    }

    open override func loadView() {
        loadPlaceholder(for: store, systemImage: "bag") { [weak self] in
            guard let self else { return }
            delegate?.productViewControllerDidFinish(self)
            dismiss(animated: true)
        }
    }
}
