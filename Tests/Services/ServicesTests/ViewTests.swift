import FoundationModels
import MapKit
import PassKit
import PhotosUI
import QuickLook
import SafariServices
import SheenNetworking
import SheenTesting
import SwiftUI
import Testing
import WebKit

private struct Shown: UIViewRepresentable {
    let view: UIView

    func makeUIView(context: Context) -> UIView { view }

    func updateUIView(_ view: UIView, context: Context) {}
}

private final class Flag: MKAnnotationView {
    override init(annotation: (any MKAnnotation)?, reuseIdentifier: String?) {
        super.init(annotation: annotation, reuseIdentifier: reuseIdentifier)
        bounds.size = CGSize(width: 20, height: 20)
        backgroundColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
        canShowCallout = true
    }

    required init?(coder: NSCoder) { nil }
}

@MainActor
private final class Listener: NSObject, MKMapViewDelegate, WKNavigationDelegate, SFSafariViewControllerDelegate {
    var heard: [String] = []

    func mapView(_ mapView: MKMapView, didSelect view: MKAnnotationView) { heard.append(view.annotation?.title ?? "") }

    func mapView(_ mapView: MKMapView, rendererFor overlay: any MKOverlay) -> MKOverlayRenderer {
        let renderer = MKPolylineRenderer(overlay: overlay)
        renderer.strokeColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
        return renderer
    }

    func webView(
        _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error
    ) { heard.append("failed") }

    func safariViewControllerDidFinish(_ controller: SFSafariViewController) { heard.append("done") }
}

@Generable private struct Recipe {
    @Guide(description: "Its steps", .count(3)) var steps: [String]
}

@MainActor @Suite(.timeLimit(.minutes(15)))
struct ViewTests {
    private let listener = Listener()

    /// At the equator, 4° across 400 points is 100 points to the degree.
    @Test func aMapViewPlacesAndSelectsItsAnnotations() throws {
        let (map, annotation) = (MKMapView(), MKPointAnnotation())
        annotation.title = "Camp"
        annotation.coordinate.longitude = 1
        map.delegate = listener
        map.register(Flag.self, forAnnotationViewWithReuseIdentifier: MKMapViewDefaultAnnotationViewReuseIdentifier)
        map.region = MKCoordinateRegion(span: MKCoordinateSpan(latitudeDelta: 1, longitudeDelta: 4))
        map.addAnnotation(annotation)
        map.addOverlay(
            MKPolyline(coordinates: [CLLocationCoordinate2DMake(-1, -1), CLLocationCoordinate2DMake(-1, 1)], count: 2))
        let host = TestHost(Shown(view: map))
        #expect(try host.snapshot()[300, 150] == .init(red: 255, green: 0, blue: 0))
        #expect(try host.snapshot()[200, 250] == .init(red: 0, green: 0, blue: 255))

        annotation.coordinate.longitude = -1
        host.update()
        host.tap(at: CGPoint(x: 100, y: 150))
        #expect(listener.heard == ["Camp"] && host.contains("Camp"))
        host.drag(from: CGPoint(x: 350, y: 50), to: CGPoint(x: 250, y: 50))
        #expect(abs(map.centerCoordinate.longitude - 1) < 0.01)
    }

    @Test func aWebViewShowsItsAddressAndFailsOnce() async throws {
        let (view, request) = (WKWebView(), try URLRequest(url: #require(URL(string: "https://example.invalid/a"))))
        view.navigationDelegate = listener
        view.load(request)
        view.load(request)
        let host = TestHost(Shown(view: view))
        #expect(host.contains("https://example.invalid/a") && host.contains("Open in Browser"))
        await #expect(throws: WKError.self) { try await view.evaluateJavaScript("1") }
        await withCheckedContinuation { done in DispatchQueue.main.async { done.resume() } }
        #expect(listener.heard == ["failed"])
    }

    @Test func safariTellsItsDelegateWhenItIsDone() throws {
        let controller = try SFSafariViewController(url: #require(URL(string: "https://example.invalid/a")))
        controller.delegate = listener
        try TestHost(Shown(view: controller.view)).tap("Done")
        #expect(listener.heard == ["done"])
    }

    @Test func aPaymentButtonActsButNothingCanBePaid() {
        let button = PKPaymentButton(paymentButtonType: .buy, paymentButtonStyle: .black)
        button.addAction(
            UIAction { _ in listener.heard.append("\(PKPaymentAuthorizationController.canMakePayments())") },
            for: .touchUpInside)
        TestHost(Shown(view: button).frame(height: 44)).tap(at: CGPoint(x: 200, y: 150))
        #expect(listener.heard == ["false"])
    }

    @Test func aPhotosPickerLoadsTheChosenFile() async throws {
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        for name in ["cat.png", "film.mp4"] { try Data(name.utf8).write(to: folder.appending(path: name)) }
        var item: PhotosPickerItem?
        let host = TestHost(
            PhotosPicker("Choose", selection: Binding(get: { item }, set: { item = $0 }), matching: .images)
                .fileDialogDefaultDirectory(folder), size: CGSize(width: 800, height: 600))
        for label in ["Choose", "cat.png"] {
            try host.tap(label)
            host.settle()
        }
        #expect(try await item?.loadTransferable(type: Data.self) == Data("cat.png".utf8))
    }

    @Test func noModelGenerates() async {
        #expect(SystemLanguageModel.default.availability == .unavailable(.deviceNotEligible))
        await #expect(throws: LanguageModelSession.GenerationError.self) {
            for try await part in LanguageModelSession().streamResponse(to: "Soup", generating: Recipe.self) {
                _ = part.content.steps?.count
            }
        }
    }

    @Test func quickLookShowsAPictureUntilItIsClosed() throws {
        struct Sample: View {
            @State var file: URL?

            var body: some View { Text(file == nil ? "Closed" : "Open").quickLookPreview($file) }
        }
        let file = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString + ".png")
        defer { try? FileManager.default.removeItem(at: file) }
        let square = CGRect(x: 0, y: 0, width: 4, height: 4)
        try UIGraphicsImageRenderer(size: square.size).pngData {
            UIColor.red.setFill()
            $0.fill(square)
        }.write(to: file)
        let host = TestHost(Sample(file: file))
        host.settle()
        let pixel = try host.snapshot()[200, 180]
        #expect((pixel.red, pixel.green, pixel.blue) == (255, 0, 0))
        try host.tap("Done")
        host.settle()
        #expect(host.texts == ["Closed"])
    }
}
