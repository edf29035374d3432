@_exported import ServiceSupport
import ServiceViews
import SwiftUI
@_exported import UIKit

private let documents: Service = Service("A preview of documents", "Quick Look shows only pictures")

/// A file to show.
public protocol QLPreviewItem {
    /// Where it is.
    var previewItemURL: URL? { get }
}

extension URL: QLPreviewItem {
    public var previewItemURL: URL? { self }
}

extension NSURL: QLPreviewItem {
    public var previewItemURL: URL? { URL(string: absoluteString) }
}

/// Gives a preview its files.
@MainActor @preconcurrency
public protocol QLPreviewControllerDataSource: AnyObject {
    /// How many there are.
    func numberOfPreviewItems(in controller: QLPreviewController) -> Int

    /// One of them.
    func previewController(_ controller: QLPreviewController, previewItemAt index: Int) -> any QLPreviewItem
}

/// Hears that a preview has gone.
@MainActor @preconcurrency
public protocol QLPreviewControllerDelegate: NSObjectProtocol {
    /// It has left the screen.
    func previewControllerDidDismiss(_ controller: QLPreviewController)
}

extension QLPreviewControllerDelegate {
    public func previewControllerDidDismiss(_: QLPreviewController) {}
}

/// Shows one of its files: a picture, or a placeholder with the name of any other.
open class QLPreviewController: UIViewController {
    public weak var dataSource: (any QLPreviewControllerDataSource)? { didSet { reloadData() } }
    public weak var delegate: (any QLPreviewControllerDelegate)?
    public var currentPreviewItemIndex: Int = 0 { didSet { reloadData() } }

    /// The file that it shows.
    public var currentPreviewItem: (any QLPreviewItem)? {
        guard let dataSource, (0..<max(dataSource.numberOfPreviewItems(in: self), 0)).contains(currentPreviewItemIndex)
        else { return nil }
        return dataSource.previewController(self, previewItemAt: currentPreviewItemIndex)
    }

    /// Whether the file is a picture.
    public static func canPreview(_ item: any QLPreviewItem) -> Bool { picture(at: item.previewItemURL) != nil }

    /// Asks for the file again.
    open func reloadData() {
        viewIfLoaded?.embeddedContent = AnyView(FilePreview(url: currentPreviewItem?.previewItemURL))
    }

    open override func loadView() { loadView { FilePreview(url: currentPreviewItem?.previewItemURL) } }

    open override func viewDidDisappear(_ animated: Bool) { delegate?.previewControllerDidDismiss(self) }
}

private func picture(at url: URL?) -> UIImage? { url.flatMap { $0.isFileURL ? UIImage(contentsOfFile: $0.path) : nil } }

private struct FilePreview: View {
    let url: URL?

    var body: some View {
        if let image = picture(at: url) {
            Image(uiImage: image).resizable().scaledToFit().accessibilityLabel(url?.lastPathComponent ?? "")
        } else {
            Placeholder(documents, systemImage: "doc", detail: url?.lastPathComponent)
        }
    }
}

extension View {
    /// Shows a file in a sheet while the binding has one.
    public func quickLookPreview(_ item: Binding<URL?>) -> some View {
        sheet(isPresented: Binding(get: { item.wrappedValue != nil }) { if !$0 { item.wrappedValue = nil } }) {
            NavigationStack {
                FilePreview(url: item.wrappedValue)
                    .navigationTitle(item.wrappedValue?.lastPathComponent ?? "").navigationBarTitleDisplayMode(.inline)
                    .toolbar { Button("Done") { item.wrappedValue = nil } }
            }
        }
    }

    /// The same. It does not page to the other items.
    public func quickLookPreview(_ selection: Binding<URL?>, in items: some RandomAccessCollection<URL>) -> some View {
        quickLookPreview(selection)
    }
}
