import AVFoundation
import AVKit
import ActivityKit
import AdSupport
import AppIntents
import AppTrackingTransparency
import AuthenticationServices
import BackgroundTasks
import CloudKit
import CoreHaptics
import CoreMotion
import EventKitUI
import HealthKit
import LocalAuthentication
import OSLog
import SheenSupport
import SheenTesting
import StoreKit
import SwiftUI
import Testing
import TipKit
import VisionKit
import WatchConnectivity
import WeatherKit
import WidgetKit

private struct Delivery: ActivityAttributes {
    struct ContentState: Codable, Hashable {}
}

private struct Doubling: AppIntent {
    static let title: LocalizedStringResource = "Double"
    static var parameterSummary: some ParameterSummary { Summary("Double \(\.$number)") { \.$note } }

    @Parameter(title: "Number", default: 4) var number: Int
    @Parameter(title: "Note") var note: String?

    func perform() async throws -> some IntentResult & ReturnsValue<Int> & ProvidesDialog {
        .result(value: number * 2, dialog: "Done \(note ?? "")")
    }
}

private struct Hint: Tip {
    @Parameter static var isReady: Bool = true

    var title: Text { Text("Hint") }
    var rules: [Rule] { #Rule(Self.$isReady) { $0 } }
}

@MainActor @Suite(.timeLimit(.minutes(15)))
struct UnavailableTests {
    @Test func aServiceSaysSoOnceByName() {
        let warnings = Log.recording {
            #expect(!AppStore.canMakePayments && !SKPaymentQueue.canMakePayments())
            #expect(!CMMotionManager().isDeviceMotionAvailable && !HKHealthStore.isHealthDataAvailable())
            #expect(AVCaptureDevice.default(for: .video) == nil)
            WidgetCenter.shared.reloadAllTimelines()
        }
        #expect(
            warnings.map { $0.components(separatedBy: " is unavailable on Linux: ")[0] } == [
                "The App Store", "Motion sensing", "Health data", "The camera", "WidgetKit",
            ])
    }

    @Test func nothingIsBoughtOrOwned() async throws {
        #expect(try await Product.products(for: ["gold"]).isEmpty)
        #expect(await StoreKit.Transaction.currentEntitlements.first { _ in true } == nil)
        await #expect(throws: StoreKitError.self) { try await AppStore.sync() }
    }

    @Test func nobodyIsAuthenticated() async throws {
        var error: NSError?
        #expect(!LAContext().canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: &error))
        #expect(try LAError.biometryNotAvailable ~= #require(error))
        await #expect(throws: LAError(.passcodeNotSet)) {
            try await LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "")
        }

        var result: Result<ASAuthorization, any Error>?
        let host = TestHost(SignInWithAppleButton(onRequest: { _ in }, onCompletion: { result = $0 }).frame(height: 44))
        try host.tap("Sign in with Apple")
        host.settle()
        try host.tap("OK")
        host.settle()
        #expect(throws: ASAuthorizationError(.unknown)) { try result?.get() }
    }

    @Test func requestsFailWithTheirFrameworksOwnErrors() async throws {
        #expect(throws: WCError(.sessionNotSupported)) { try WCSession.default.updateApplicationContext([:]) }
        #expect(await ATTrackingManager.requestTrackingAuthorization() == .denied)
        #expect(throws: CHHapticError(.notSupported)) { try CHHapticEngine() }
        #expect(throws: BGTaskScheduler.Error(.unavailable)) {
            try BGTaskScheduler.shared.submit(BGAppRefreshTaskRequest(identifier: ""))
        }
        #expect(throws: ActivityAuthorizationError.unsupported) {
            try Activity.request(attributes: Delivery(), contentState: .init())
        }
        await #expect(throws: WeatherError.permissionDenied) {
            try await WeatherService.shared.weather(for: CLLocation(), including: .hourly)
        }
        await #expect(throws: CKError(.notAuthenticated)) {
            try await CKContainer.default().privateCloudDatabase.save(CKRecord(recordType: "Note"))
        }
        await #expect(throws: CKError(.notAuthenticated)) {
            try await CKContainer.default().privateCloudDatabase.recordZoneChanges(inZoneWith: .default, since: nil)
        }
        #expect(try await CKContainer.default().accountStatus() == .noAccount)
        await #expect(throws: CKError(.notAuthenticated)) {
            try await withCheckedThrowingContinuation { (continuation: CheckedContinuation<Void, any Error>) in
                let operation = CKModifyRecordsOperation(recordsToSave: [CKRecord(recordType: "Note")])
                operation.modifyRecordsResultBlock = { continuation.resume(with: $0) }
                CKContainer.default().database(with: .public).add(operation)
            }
        }
    }

    @Test func aLocationDelegateHearsOfTheDenialLater() async throws {
        final class Listener: NSObject, CLLocationManagerDelegate {
            var heard: [String] = []

            func locationManagerDidChangeAuthorization(_ manager: CLLocationManager) {
                heard.append("\(manager.authorizationStatus)")
            }

            func locationManager(_ manager: CLLocationManager, didFailWithError error: any Error) {
                heard.append("\((error as? CLError)?.code == .denied)")
            }
        }
        let (manager, listener) = (CLLocationManager(), Listener())
        manager.delegate = listener
        manager.requestLocation()
        #expect(listener.heard == [])
        while listener.heard.count < 2 { try await Task.sleep(for: .milliseconds(5)) }
        #expect(listener.heard == ["denied", "true"] && manager.location == nil)
    }

    @Test func theAppCanPerformItsOwnIntents() async throws {
        let intent = Doubling()
        #expect(try await intent.perform().value == 8)
        intent.number = 5
        #expect(try await intent.perform().value == 10)
    }

    @Test func viewsSayWhatIsMissing() {
        let host = TestHost(
            VStack {
                TipView(Hint())
                SubscriptionStoreView(groupID: "plans") { Text("Go further") }
            })
        #expect(host.texts == ["Go further", "The App Store is unavailable on this device."])
    }

    @Test func theCalendarTheLogAndTheScannerAreClosed() async throws {
        let store = EKEventStore()
        #expect(
            try await !store.requestFullAccessToEvents() && EKEventStore.authorizationStatus(for: .event) == .denied)
        #expect(throws: EKError(.eventStoreNotAuthorized)) {
            try store.save(EKEvent(eventStore: store), span: .thisEvent)
        }
        #expect(throws: CocoaError.self) { try OSLogStore(scope: .currentProcessIdentifier) }
        #expect(ASIdentifierManager.shared().advertisingIdentifier.uuidString.allSatisfy("0-".contains))
        #expect(!VNDocumentCameraViewController.isSupported)
        #expect(AVPictureInPictureController(playerLayer: AVPlayerLayer()) == nil)
    }
}
