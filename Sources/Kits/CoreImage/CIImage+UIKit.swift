import UIKit

extension CIImage {
    /// An image's pixels; `nil` if it has none.
    public convenience init?(image: UIImage) {
        guard let pixels = image.cgImage else { return nil }
        self.init(cgImage: pixels)
    }

    /// The picture in a file's bytes; `nil` if they hold none.
    public convenience init?(data: Data) {
        guard let image = UIImage(data: data) else { return nil }
        self.init(image: image)
    }

    /// The picture in a file; `nil` if it holds none.
    public convenience init?(contentsOf url: URL) {
        guard let image = UIImage(contentsOfFile: url.path) else { return nil }
        self.init(image: image)
    }
}

extension UIImage {
    /// Always `nil`: an image is rendered when it is made.
    public var ciImage: CIImage? { nil }

    /// Renders a picture's extent now. If that fails the image is empty, and the reason is on standard error.
    public convenience init(ciImage: CIImage) {
        if let pixels = CIContext().createCGImage(ciImage, from: ciImage.extent) {
            self.init(cgImage: pixels)
        } else {
            self.init()
        }
    }
}

extension CIColor {
    /// A colour of UIKit's.
    public convenience init(color: UIColor) { self.init(cgColor: color.cgColor) }
}
