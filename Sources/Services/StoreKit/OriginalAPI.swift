/// Why a payment has failed.
public struct SKError: _CodedError {
    /// The cause.
    public enum Code: Int, _ErrorCode {
        public typealias _Error = SKError

        case unknown = 0
        case clientInvalid, paymentCancelled, paymentInvalid, paymentNotAllowed, storeProductNotAvailable,
            cloudServicePermissionDenied, cloudServiceNetworkConnectionFailed, cloudServiceRevoked
    }

    public static let errorDomain: String = "SKErrorDomain"
    public static let unknown: Code = .unknown
    public static let clientInvalid: Code = .clientInvalid
    public static let paymentCancelled: Code = .paymentCancelled
    public static let paymentInvalid: Code = .paymentInvalid
    public static let paymentNotAllowed: Code = .paymentNotAllowed
    public static let storeProductNotAvailable: Code = .storeProductNotAvailable

    public let _details: _ErrorDetails<Code>

    public init(_details: _ErrorDetails<Code>) { self._details = _details }
}

/// Unavailable: no review is asked for.
public final class SKStoreReviewController: NSObject {
    public static func requestReview() { store.report() }

    public static func requestReview(in scene: UIWindowScene) { store.report() }
}

/// Unavailable: the store knows no products.
public final class SKProduct: NSObject {
    public let productIdentifier: String
    public let localizedTitle: String
    public let localizedDescription: String
    public let price: NSDecimalNumber
    public let priceLocale: Locale

    init(_ never: Never) { switch never {} }
}

/// Unavailable: hears that a request is over.
public protocol SKRequestDelegate: NSObjectProtocol {
    func requestDidFinish(_ request: SKRequest)
    func request(_ request: SKRequest, didFailWithError error: any Error)
}

extension SKRequestDelegate {
    public func requestDidFinish(_ request: SKRequest) {}
    public func request(_ request: SKRequest, didFailWithError error: any Error) {}
}

/// Unavailable: hears that no product is known.
public protocol SKProductsRequestDelegate: SKRequestDelegate {
    func productsRequest(_ request: SKProductsRequest, didReceive response: SKProductsResponse)
}

/// Unavailable: a question for the store.
public class SKRequest: NSObject {
    public func cancel() {}
}

/// Unavailable: every identifier is invalid.
public final class SKProductsRequest: SKRequest {
    public weak var delegate: (any SKProductsRequestDelegate)?
    private let identifiers: Set<String>

    public init(productIdentifiers: Set<String>) { identifiers = productIdentifiers }

    public func start() {
        store.reply { [self] in
            delegate?.productsRequest(self, didReceive: SKProductsResponse(invalid: identifiers.sorted()))
            delegate?.requestDidFinish(self)
        }
    }
}

/// Unavailable: it holds no products.
public final class SKProductsResponse: NSObject {
    public let products: [SKProduct] = []
    public let invalidProductIdentifiers: [String]

    init(invalid: [String]) { invalidProductIdentifiers = invalid }
}

/// Unavailable: there is no product to make one for.
public class SKPayment: NSObject {
    public let productIdentifier: String
    public var quantity: Int = 1

    public init(product: SKProduct) { productIdentifier = product.productIdentifier }
}

/// Unavailable: there is no product to make one for.
public final class SKMutablePayment: SKPayment {}

/// How far a payment has got.
public enum SKPaymentTransactionState: Int, Sendable {
    case purchasing, purchased, failed, restored, deferred
}

/// Unavailable: there are no payments.
public final class SKPaymentTransaction: NSObject {
    public let payment: SKPayment
    public let transactionState: SKPaymentTransactionState
    public let transactionIdentifier: String?
    public let transactionDate: Date?
    public let original: SKPaymentTransaction?
    public let error: (any Error)?

    init(_ never: Never) { switch never {} }
}

/// Unavailable: hears only that restoring has failed.
public protocol SKPaymentTransactionObserver: NSObjectProtocol {
    func paymentQueue(_ queue: SKPaymentQueue, restoreCompletedTransactionsFailedWithError error: any Error)
}

extension SKPaymentTransactionObserver {
    public func paymentQueue(_ queue: SKPaymentQueue, restoreCompletedTransactionsFailedWithError error: any Error) {}
}

/// Unavailable: payments are not allowed.
public final class SKPaymentQueue: NSObject {
    private static let shared: SKPaymentQueue = SKPaymentQueue()

    public let transactions: [SKPaymentTransaction] = []
    private var observers: [() -> (any SKPaymentTransactionObserver)?] = []

    public static func `default`() -> SKPaymentQueue { shared }

    public static func canMakePayments() -> Bool { store.answer(false) }

    public func add(_ observer: any SKPaymentTransactionObserver) {
        store.reply { [weak observer] in self.observers.append { [weak observer] in observer } }
    }

    public func remove(_ observer: any SKPaymentTransactionObserver) {
        onMainQueue { [removed = ObjectIdentifier(observer)] in
            self.observers.removeAll { $0().map { ObjectIdentifier($0) == removed } ?? true }
        }
    }

    public func add(_ payment: SKPayment) { store.report() }

    public func finishTransaction(_ transaction: SKPaymentTransaction) {}

    public func restoreCompletedTransactions() {
        store.reply { [self] in
            for observer in observers {
                observer()?.paymentQueue(
                    self, restoreCompletedTransactionsFailedWithError: store.error(SKError.self, .paymentNotAllowed))
            }
        }
    }
}

/// Unavailable: no app is recommended.
public final class SKOverlay: NSObject {
    public enum Position: Int, Sendable {
        case bottom, bottomRaised
    }

    public class Configuration: NSObject {}

    public final class AppConfiguration: Configuration {
        public var userDismissible: Bool = true

        public init(appIdentifier: String, position: Position) {}
    }

    public final class AppClipConfiguration: Configuration {
        public init(position: Position) {}
    }

    public init(configuration: Configuration) {}

    public func present(in scene: UIWindowScene) { store.report() }

    public static func dismiss(in scene: UIWindowScene) {}
}

/// Unavailable: it fails.
public final class SKReceiptRefreshRequest: SKRequest {
    public weak var delegate: (any SKRequestDelegate)?

    public init(receiptProperties properties: [String: Any]? = nil) {}

    public func start() {
        store.reply { [self] in delegate?.request(self, didFailWithError: store.error(SKError.self, .unknown)) }
    }
}
