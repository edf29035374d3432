import CoreGraphics
import SheenDisplay

/// What a view tree needs from outside the pure core.
@MainActor
package struct HostServices {
    package var textShaper: (any TextShaper)?
    /// `nil` where the host runs no shader itself.
    package var shaders: (any ShaderPreparer)?
    package var clipboard: any Clipboard = PrivateClipboard()
    /// Whether views wait for what they would load in the background, so that every run draws the same frames.
    package var loadsSynchronously: Bool = true
    /// The size that geometry readers are told in a host that does no layout.
    package var nominalSize: CGSize = CGSize(width: 400, height: 400)

    package init(textShaper: (any TextShaper)? = nil, shaders: (any ShaderPreparer)? = nil) {
        self.textShaper = textShaper
        self.shaders = shaders
    }
}
